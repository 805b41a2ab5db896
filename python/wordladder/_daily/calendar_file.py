"""A calendar's file: how it is read once an editor has changed it, and how it is written back.

The file is held as its entries, which add up to the whole of it. Writing it back changes only
the cells that it must, and adds entries for new days, so nothing that was typed can be lost.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from .._render.records import Verbatim, as_cell, as_json, json_members
from .._results.puzzle import COLUMNS
from .._sources.files.edited import (
    SAVE_AS_CSV,
    SAVE_AS_CSV_OR_WORKBOOK,
    EditedFile,
    Limits,
    Record,
    Table,
    heading,
    plain,
    quoted,
    unquoted,
)
from .._support.remarks import Remarks
from .._support.wording import quote
from . import clock
from .dates import DateCell, dates_of, is_a_date, written_like

#: The most days, with room for titles, notes and empty rows.
LIMITS = Limits(mebibytes=32, lines=200_000)
REQUIRED = ("date", "begin", "end")
_OURS = ("date", *COLUMNS)
# We put it before a cell that a spreadsheet would run as a formula.
_GUARD = re.compile("^'(?=[=+\\-@＝＋－＠])")

#: By the names of their columns.
Cells = dict[str, Any]


class Entry(NamedTuple):
    """A row, a title, a header or an empty line."""

    line: int
    #: As it stands in the file, up to its line ending.
    text: str
    ending: str
    #: Empty for a header.
    cells: Cells
    #: Above a header, a row that is no day is a title.
    may_be_a_title: bool = False


class Day(NamedTuple):
    place: str
    entry: Entry
    #: It has been published, and so is never rewritten and never an error.
    is_past: bool
    #: `None` if the editor has cleared them, so that the day is to be filled again.
    ends: tuple[str, str] | None
    steps: int | None
    solution: str | list[str]

    def notes(self) -> Cells:
        """The editor's own columns."""
        return {name: value for name, value in self.entry.cells.items() if name not in _OURS}


class _Form(ABC):
    """How a file spells its entries."""

    format: str
    entries: list[Entry]
    #: Those of our columns that it has.
    columns: list[str]

    @abstractmethod
    def text_of(self, entry: Entry | None, changes: Cells) -> str:
        """With no line ending. `None` is a new entry."""


class CalendarFile(NamedTuple):
    days: dict[date, Day]
    #: Those that have something in them, but are neither a day nor a header.
    other_entries: list[Entry]
    file: EditedFile
    form: _Form
    #: That on which it was read, which says what is past.
    today: date

    def rewritten(self, changes: Mapping[date, Cells]) -> bytes:
        """`changes` has the cells to write, for its own days and for new ones."""
        form = self.form
        usual_ending = form.entries[0].ending or "\n"
        texts = {entry.line: entry.text for entry in form.entries}
        wanted = {
            when: {name: value for name, value in cells.items() if name in form.columns}
            for when, cells in changes.items()
        }
        for when, day in self.days.items():
            if cells := wanted.get(when):
                texts[day.entry.line] = form.text_of(day.entry, cells)

        new_dates = sorted(changes.keys() - self.days.keys())
        column = {when: _text(day.entry, "date") for when, day in self.days.items()}
        spelled = dict(zip(new_dates, written_like(column, new_dates, self.today), strict=True))
        placed = [((entry.line, 0), texts[entry.line], entry.ending) for entry in form.entries]
        for when, position in self._positions_of(new_dates).items():
            cells = {"date": Verbatim(spelled[when]), **wanted[when]}
            placed.append((position, form.text_of(None, cells), usual_ending))
        *above, (_, last_text, last_ending) = sorted(placed)
        ended = (text + (ending or usual_ending) for _, text, ending in above)
        return self.file.encoded("".join(ended) + last_text + last_ending)

    def _positions_of(self, new_dates: list[date]) -> dict[date, tuple[int, int]]:
        """A line, and a rank before or after it. A new day goes next to the days around it."""
        lines_by_date = [day.entry.line for day in self.days.values()]
        goes_down = [later > earlier for earlier, later in pairwise(lines_by_date)]
        is_latest_first = sum(goes_down) < len(goes_down) / 4
        past_the_end = self.form.entries[-1].line + 1
        line = min(lines_by_date) if is_latest_first else past_the_end
        last_date, positions = max(self.days, default=date.max), {}
        for rank, when in enumerate(sorted([*self.days, *new_dates], reverse=True), 1):
            if when in self.days:
                line = self.days[when].entry.line
            elif not is_latest_first:  # Above the next day.
                positions[when] = line, -rank
            elif when > last_date:  # Above them all.
                positions[when] = line, rank - len(new_dates) - 1
            else:  # Below the next day.
                positions[when] = line, rank
        return positions


class _JsonLines(_Form):
    format = "jsonl"

    def __init__(self, file: EditedFile) -> None:
        self._objects: dict[int, dict[str, Any]] = {}
        self.entries = []
        for line, whole in enumerate(file.lines, 1):
            text = whole.rstrip("\r\n")
            members = _json_object(file.place(line), text) if plain(text) else {}
            self._objects[line] = members
            cells = {_column_name(key): _as_read(value) for key, value in members.items()}
            self.entries.append(Entry(line, text, whole[len(text) :], cells))
        keys = dict.fromkeys(key for members in self._objects.values() for key in members)
        #: As the file first spells each.
        self._keys = {_column_name(key): key for key in reversed(keys)}
        self.columns = [name for name in dict.fromkeys(map(_column_name, keys)) if name in _OURS]
        if missing := [name for name in REQUIRED if name not in self.columns]:
            raise ValueError(f"{file.place(1)}: there is no text for {quote(missing[0])}")

    def text_of(self, entry: Entry | None, changes: Cells) -> str:
        members = dict(self._objects[entry.line]) if entry else {}
        keys = self._keys | {_column_name(key): key for key in members}
        members |= {keys.get(name, name): changes[name] for name in self.columns if name in changes}
        if entry and not entry.text.isascii():
            return json.dumps(members, ensure_ascii=False)
        return f"{{{json_members(members)}}}"


class _Csv(_Form):
    format = "csv"

    def __init__(self, file: EditedFile) -> None:
        table = Table(file, _names_our_columns)
        if table.header is None:
            raise ValueError(
                f"{file.place(1)}: there is no header with the columns date, begin and end. "
                "A calendar is written with --format csv or jsonl"
            )
        self._delimiter, self._header = table.delimiter, table.header
        self._records = {record.line: record for record in table.records}
        self._names = list(map(_column_name, self._header.cells))
        for name in filter(None, self._names):
            if self._names.count(name) > 1:
                place = file.place(self._header.line)
                raise ValueError(f"{place}: two columns are headed {quote(name)}")
        self.columns = [name for name in self._names if name in _OURS]
        self.entries = []
        for line, record in self._records.items():
            text = table.text_of(record)
            cells = {} if table.is_header(record) else self._cells_of(record)
            may_be_a_title = line < self._header.line
            self.entries.append(Entry(line, text, record.ending, cells, may_be_a_title))

    def _cells_of(self, record: Record) -> Cells:
        cells: Cells = dict.fromkeys(filter(None, self._names), "")
        for at, typed in enumerate(record.typed):
            name = self._names[at] if at < len(self._names) else ""
            if name or record.cells[at]:
                cells[name or f"column {at + 1}"] = _as_read(unquoted(typed))
        return cells

    def text_of(self, entry: Entry | None, changes: Cells) -> str:
        typed = list(self._records[entry.line].typed) if entry else []
        typed += [""] * (len(self._names) - len(typed))
        for name, value in changes.items():
            text = as_cell(value)
            if self._delimiter in text or '"' in text:
                text = quoted(text)
            typed[self._names.index(name)] = text
        return self._delimiter.join(typed)


def read_calendar(path: str, remarks: Remarks, *, is_rewritten: bool = False) -> CalendarFile:
    """One that `is_rewritten` must be text."""
    today = clock.today()
    file = EditedFile(path, LIMITS, SAVE_AS_CSV if is_rewritten else SAVE_AS_CSV_OR_WORKBOOK)
    if is_rewritten and file.sheet is not None:
        raise ValueError(f"{file.name}: this is a workbook, which we cannot write. {SAVE_AS_CSV}")
    is_json = next(filter(str.strip, file.lines), "").lstrip().startswith("{")
    form = _JsonLines(file) if is_json else _Csv(file)
    filled = [entry for entry in form.entries if any(map(is_filled, entry.cells.values()))]
    is_sorted_with_its_header = any(entry.may_be_a_title and _is_whole(entry) for entry in filled)
    rows = [entry for entry in filled if _is_a_day(entry, is_sorted_with_its_header)]
    dates = dates_of([DateCell(file.place(row.line), _text(row, "date")) for row in rows], today)
    days: dict[date, Day] = {}
    for when, row in zip(dates, rows, strict=True):
        place = file.place(row.line)
        if when not in days:
            days[when] = _day(place, row, is_past=when < today)
            continue
        problem = f"{place}: {when} is also the date of line {days[when].entry.line}"
        if when >= today:
            raise ValueError(f"{problem}. Delete one of them")
        remarks.warn(f"{problem}, which is the one that counts")
    lines_of_days = {day.entry.line for day in days.values()}
    others = [entry for entry in filled if entry.line not in lines_of_days]
    for entry in others:
        has_ends = all(map(str.isalpha, _ends_of(entry)))
        if is_sorted_with_its_header and entry.may_be_a_title and has_ends:
            remarks.warn(f"{file.place(entry.line)}: this has no date, and is treated as a title")
    return CalendarFile(dict(sorted(days.items())), others, file, form, today)


def is_filled(value: object) -> bool:
    return value not in (None, []) and not (isinstance(value, str) and not value.strip())


def as_text(value: object) -> str:
    return value if isinstance(value, str) else as_json(value)


def _is_a_day(entry: Entry, is_sorted_with_its_header: bool) -> bool:
    """A row with neither a date nor an end is a note."""
    if entry.may_be_a_title:
        return is_sorted_with_its_header and is_a_date(_text(entry, "date"))
    return any(_ends_of(entry)) or is_a_date(_text(entry, "date"))


def _is_whole(entry: Entry) -> bool:
    return all(_ends_of(entry)) and is_a_date(_text(entry, "date"))


def _day(place: str, entry: Entry, *, is_past: bool) -> Day:
    begin, end = _ends_of(entry)
    for name in () if is_past else ("begin", "end"):
        if not isinstance(entry.cells.get(name) or "", str):
            raise ValueError(f"{place}: there is no text for {quote(name)}")
        if (begin or end) and not _text(entry, name):
            raise ValueError(f"{place}: {name} is empty. Give both words, or clear both")
    steps = re.match(r"\d{1,9}", _text(entry, "steps"))
    solution = entry.cells.get("solution")
    if not (isinstance(solution, list) and all(isinstance(word, str) for word in solution)):
        solution = _text(entry, "solution")
    ends = (begin, end) if begin and end else None
    return Day(place, entry, is_past, ends, int(steps[0]) if steps else None, solution)


def _ends_of(entry: Entry) -> Sequence[str]:
    return _text(entry, "begin"), _text(entry, "end")


def _text(entry: Entry, name: str) -> str:
    value = entry.cells.get(name)
    return _GUARD.sub("", plain(as_text(value))) if is_filled(value) else ""


def _as_read(value: object) -> object:
    return Verbatim(value) if isinstance(value, str) else value


def _column_name(cell: str) -> str:
    name = heading(cell)
    return name if name in _OURS else cell


def _names_our_columns(cells: list[str]) -> bool:
    return set(map(_column_name, cells)).issuperset(REQUIRED)


def _json_object(place: str, text: str) -> dict[str, Any]:
    try:
        members = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        members = None
    if not isinstance(members, dict):
        raise ValueError(f"{place}: this is not one whole JSON object")
    return members
