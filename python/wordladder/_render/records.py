"""JSON and CSV."""

from collections.abc import Iterable, Mapping, Sequence

from .._support.light_typing import TextIO
from .._support.wording import digits
from .terminal import spreadsheet_cell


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
    """`format` is "csv" or "jsonl". A record need not have every column of `header`."""
    if format == "csv":
        write_csv(file, header, ([record.get(name, "") for name in header] for record in records))
        return
    for record in records:
        file.write(f"{{{json_members(record)}}}\n")


def write_csv(file: TextIO, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    import csv

    # Text-mode output already turns a newline into the platform's line end.
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> str:
    if isinstance(value, list):
        return spreadsheet_cell(" -> ".join(map(str, value)))
    return digits(value) if type(value) is int else spreadsheet_cell(str(value))
