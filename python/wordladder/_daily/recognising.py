"""The files of a calendar: its rows, and beside them the record of its options."""

import os
import re
from contextlib import suppress

from .._sources.files.decode import marked_encoding
from .calendar_file import LIMITS, REQUIRED

_RECORD_SUFFIX = ".options.txt"
_DAY = re.compile(r"\d{4}-\d\d-\d\d\W")


def record_of(calendar: str) -> str:
    """A workbook shares the record of the CSV file that it was saved from."""
    path = os.path.realpath(calendar) if os.path.islink(calendar) else calendar
    return re.sub(r"(?i)\.xlsx$", ".csv", path) + _RECORD_SUFFIX


def is_part_of_a_calendar(path: str) -> bool:
    """Even of one that cannot be read, such as one with a mistyped date or another encoding."""
    if path.endswith(_RECORD_SUFFIX) or os.path.exists(record_of(path)):
        return True
    data = b""
    with suppress(PermissionError), open(path, "rb") as file:
        data = file.read(LIMITS.mebibytes * 2**20)
    text = data.decode(marked_encoding(data) or "ascii", "ignore").lstrip("\ufeff").lower()
    if text.startswith("<!doctype html"):
        return False
    return any(map(_is_a_header_or_a_day, text.splitlines()))


def _is_a_header_or_a_day(line: str) -> bool:
    """In JSON Lines, "date" must be a key, since it may also be a word of a puzzle."""
    if line.startswith("{"):
        return all(re.search(f'"{name}" *:', line) for name in REQUIRED)
    if "date" in line and {cell.strip(' ":') for cell in re.split("[\t;,|]", line)} >= set(
        REQUIRED
    ):
        return True
    return " -> " in line and bool(_DAY.search(line))
