"""A file's text, and its rows of cells."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from .._support.wording import printable
from .files import decode, unpack
from .files.reading import Refusal

#: What spreadsheets put between cells.
DELIMITERS = "\t;,|"
_SAVE_AS = "Save it as CSV, in UTF-8"


class Row(NamedTuple):
    #: As in "days.csv, line 12".
    place: str
    cells: list[str]


class TableFile:
    def __init__(self, path: str) -> None:
        self.name = printable(path)
        try:
            with open(path, "rb") as file:
                self.lines = decode.text_of(unpack.read_limited(file), None).split("\n")
        except Refusal as refusal:
            place = self.place(refusal.line) if refusal.line else self.name
            reason = str(refusal).partition(". ")[0]  # Its advice is for word lists.
            raise ValueError(f"{place}: {reason}. {_SAVE_AS}") from None

    def place(self, line_number: int) -> str:
        return f"{self.name}, line {line_number}"

    def rows(self, delimiter: str, skipped_lines: int = 0) -> Iterator[Row]:
        """Those that are not empty, with their cells stripped."""
        lines = (line.rstrip(" ") + "\n" for line in self.lines[skipped_lines:])
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        place = self.place(skipped_lines + 1)
        try:
            for cells in reader:
                if any(stripped := [cell.strip() for cell in cells]):
                    yield Row(place, stripped)
                place = self.place(skipped_lines + reader.line_num + 1)
        except csv.Error as error:
            raise ValueError(f"{place}: the quotes or cells are not valid CSV ({error})") from None
