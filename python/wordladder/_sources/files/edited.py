"""A table that a person edits. Its records keep every character, so that none need be lost."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..._support.wording import printable, quote
from . import decode, unpack
from .refusal import Refusal

#: What spreadsheets put between cells.
DELIMITERS = "\t;,|"
#: No text has it, so with this as the delimiter a record is one cell.
NO_DELIMITER = "\0"
_SAVE_AS = "Save it as CSV, in UTF-8"
_LINE_ENDING = r"\r\n?|\n"
_QUOTED = r' *"[^"]*(?:""[^"]*)*" *'
_MOST_CELLS_TO_NAME = 30


class Record(NamedTuple):
    line: int
    #: Each cell as it stands in the file, quotes and all. The `csv` module cannot give that.
    typed: list[str]
    #: What each says, without the space around it.
    cells: list[str]
    ending: str

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class TableFile:
    def __init__(self, path: str) -> None:
        self.name = printable(path)
        try:
            with open(path, "rb") as file:
                data = unpack.read_limited(file)
            text = decode.decoded(data, None)
        except Refusal as refusal:
            place = self.place(refusal.line) if refusal.line else self.name
            reason = str(refusal).partition(". ")[0]  # Its advice is for word lists.
            raise ValueError(f"{place}: {reason}. {_SAVE_AS}") from None
        self._marked_encoding = decode.marked_encoding(data)
        self.text = text.removeprefix("\ufeff")
        self.lines = decode.tidied(text).split("\n")

    def place(self, line_number: int) -> str:
        return f"{self.name}, line {line_number}"

    def encoded(self, text: str) -> bytes:
        """As this file is, with a byte order mark if it has one."""
        encoding = self._marked_encoding
        return f"\ufeff{text}".encode(encoding) if encoding else text.encode()

    def records(self, delimiter: str, *, has_quoting: bool = True) -> Iterator[Record]:
        """Empty ones too. Their typed cells, delimiters and endings add up to the text."""
        mark = re.escape(delimiter)
        quoted = rf"{_QUOTED}(?![^{mark}\r\n])|" if has_quoting else ""
        line, typed = 1, []
        for found in re.finditer(rf"({quoted}[^{mark}\r\n]*)({mark}|{_LINE_ENDING}|\Z)", self.text):
            cell, after = found.groups()
            typed.append(cell)
            if after == delimiter:
                continue
            if after or typed != [""]:
                yield Record(line, typed, [plain(unquoted(cell)) for cell in typed], after)
            line += 1 + len(re.findall(_LINE_ENDING, delimiter.join(typed)))
            typed = []

    def check_quotes(self, record: Record) -> None:
        """To a spreadsheet, a quote that is left open swallows the rows below it."""
        if any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in record.typed):
            raise ValueError(f"{self.place(record.line)}: the quotes or cells are not valid CSV")


def plain(text: str) -> str:
    return decode.tidied(text).strip()


def is_quoted(cell: str) -> bool:
    return '"' in cell and bool(re.fullmatch(_QUOTED, cell))


def unquoted(cell: str) -> str:
    return cell.strip(" ")[1:-1].replace('""', '"') if is_quoted(cell) else cell


def named(cells: Iterable[tuple[int, str]]) -> str:
    """Texts with their lines, as in `"easy" (line 2), "hard" (line 3)`."""
    names = [f"{quote(text)} (line {line})" for line, text in cells]
    others = len(names) - _MOST_CELLS_TO_NAME
    return ", ".join(names[:_MOST_CELLS_TO_NAME]) + (f" and {others:,} more" if others > 0 else "")
