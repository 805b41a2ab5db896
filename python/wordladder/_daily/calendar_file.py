"""A calendar's file: how it is written, and how it is read once an editor has changed it."""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import zip_longest
from typing import Any, NamedTuple, TextIO

from .._render.records import write_records
from .._results.puzzle import COLUMNS, DETAILS, Puzzle
from .._sources.table_file import DELIMITERS, TableFile
from .._support.wording import quote
from .dates import DateCell, dates_of

_REQUIRED = ("date", "begin", "end")
_OURS = ("date", *COLUMNS, *DETAILS)
# We put it before a cell that a spreadsheet would run as a formula.
_GUARD = re.compile("^'(?=[=+\\-@＝＋－＠])")

#: A row's place, and its values by the names of their columns.
_Record = tuple[str, dict[str, Any]]


class Day(NamedTuple):
    place: str
    #: `None` if the editor has cleared both, so that the day is to be filled again.
    ends: tuple[str, str] | None
    steps: int | None
    solution: str | list[str]
    #: The editor's own columns.
    notes: dict[str, Any]


class CalendarFile(NamedTuple):
    days: dict[date, Day]
    format: str
    has_details: bool


NO_FILE = CalendarFile({}, "text", has_details=False)


def write_calendar(
    file: TextIO, days: Mapping[date, Puzzle], kept: CalendarFile, format: str, with_details: bool
) -> None:
    """The editor's own columns in `kept` follow ours."""
    notes = {when: day.notes for when, day in kept.days.items()}
    own_columns = dict.fromkeys(name for cells in notes.values() for name in cells)
    header = ["date", *COLUMNS, *(DETAILS if with_details else ()), *own_columns]
    records = (
        {"date": str(when), **puzzle.to_dict(with_details), **notes.get(when, {})}
        for when, puzzle in days.items()
    )
    write_records(file, format, header, records)


def read_calendar(path: str) -> CalendarFile:
    file = TableFile(path)
    is_json = next(filter(str.strip, file.lines), "").lstrip().startswith("{")
    records = list(_json_records(file) if is_json else _csv_records(file))
    dates = dates_of([DateCell(place, _text(place, row, "date")) for place, row in records])
    days: dict[date, Day] = {}
    for when, (place, row) in zip(dates, records, strict=True):
        if when in days:
            other = days[when].place.rpartition(", ")[2]
            raise ValueError(f"{place}: {when} is also the date of {other}. Delete one of them")
        days[when] = _day(place, row)
    has_details = any(name in row for _, row in records for name in DETAILS)
    return CalendarFile(dict(sorted(days.items())), "jsonl" if is_json else "csv", has_details)


def _json_records(file: TableFile) -> Iterator[_Record]:
    for number, line in enumerate(file.lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise ValueError(f"{file.place(number)}: this is not one whole JSON object")
        yield file.place(number), {_column_name(name): value for name, value in row.items()}


def _csv_records(file: TableFile) -> Iterator[_Record]:
    delimiter, lines_above = _header_of(file)
    header, *rows = file.rows(delimiter, lines_above)
    names = list(map(_column_name, header.cells))
    for name in filter(None, names):
        if names.count(name) > 1:
            raise ValueError(f"{header.place}: two columns are headed {quote(name)}")
    for place, cells in rows:
        if cells != header.cells:  # Joined files repeat it.
            columns = enumerate(zip_longest(names, cells, fillvalue=""), 1)
            yield (
                place,
                {name or f"column {at}": cell for at, (name, cell) in columns if name or cell},
            )


def _header_of(file: TableFile) -> tuple[str, int]:
    """Its delimiter, and the lines above it, such as a title."""
    for lines_above, line in enumerate(file.lines):
        for delimiter in DELIMITERS:
            names = {_column_name(cell.strip(' "')) for cell in line.split(delimiter)}
            if names.issuperset(_REQUIRED):
                return delimiter, lines_above
    raise ValueError(
        f"{file.place(1)}: there is no header with the columns date, begin and end. "
        "A calendar is written with --format csv or jsonl"
    )


def _column_name(heading: str) -> str:
    plain = heading.strip().lower()
    return plain if plain in _OURS else heading


def _day(place: str, row: dict[str, Any]) -> Day:
    begin, end = _text(place, row, "begin"), _text(place, row, "end")
    if bool(begin) != bool(end):
        missing = "end" if begin else "begin"
        raise ValueError(f"{place}: {missing} is empty. Give both words, or clear both")
    steps = re.match(r"\d{1,9}", str(row.get("steps")))
    solution = row.get("solution") or ""
    if not (isinstance(solution, list) and all(isinstance(word, str) for word in solution)):
        solution = _GUARD.sub("", str(solution))
    notes = {name: value for name, value in row.items() if name not in _OURS}
    ends = (begin, end) if begin else None
    return Day(place, ends, int(steps[0]) if steps else None, solution, notes)


def _text(place: str, row: dict[str, Any], name: str) -> str:
    if not isinstance(row.get(name), str):
        raise ValueError(f"{place}: there is no text for {quote(name)}")
    return _GUARD.sub("", row[name])
