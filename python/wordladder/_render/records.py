"""JSON and CSV."""

import os
from collections.abc import Iterable, Mapping, Sequence

from .._support.light_typing import TextIO
from .._support.wording import digits, printable
from .terminal import spreadsheet_cell


class Verbatim(str):
    """A cell of a person's own file, which goes back to them as it came."""

    __slots__ = ()


def as_json(value: object) -> str:
    import json

    return json.dumps(value)  # In ASCII, so it holds no control character.


def json_members(fields: Mapping[str, object]) -> str:
    """An object without its braces. `json` itself refuses a total of thousands of digits."""
    return ", ".join(
        f"{as_json(name)}: {digits(value) if type(value) is int else as_json(value)}"
        for name, value in fields.items()
    )


def write_records(
    file: TextIO, format: str, header: Sequence[str], records: Iterable[Mapping[str, object]]
) -> None:
    """`format` is "jsonl", "csv" or "excel". A record need not have every column of `header`."""
    if format == "excel":
        file.write("\ufeff")  # Without a byte order mark, Excel does not take a file for UTF-8.
    if format != "jsonl":
        write_csv(file, header, ([record.get(name, "") for name in header] for record in records))
        return
    for record in records:
        file.write(f"{{{json_members(record)}}}\n")


def write_csv(file: TextIO, header: Sequence[str] | None, rows: Iterable[Iterable[object]]) -> None:
    import csv

    # Text-mode output already turns a newline into the platform's line end.
    writer = csv.writer(file, lineterminator="\n")
    cell = _cell_for_a_terminal if file.isatty() else as_cell
    if header is not None:
        writer.writerow(cell(Verbatim(name)) for name in header)
    writer.writerows(map(cell, row) for row in rows)


def _cell_for_a_terminal(value: object) -> str:
    return printable(as_cell(value))


def as_cell(value: object) -> str:
    if isinstance(value, Verbatim):
        return value.replace(os.linesep, "\n")
    if isinstance(value, list):
        return spreadsheet_cell(" -> ".join(map(str, value)))
    return digits(value) if type(value) is int else spreadsheet_cell(str(value))
