"""A file that a person edits, such as a teacher's clues or a calendar.

Its records keep every character and their line, so that a cell can be named or written back.
"""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..._support.spelling import normalize
from ..._support.wording import printable, quote
from . import decode, tables, unpack
from .refusal import Refusal

SAVE_AS_CSV = 'Save it as "CSV UTF-8"'
SAVE_AS_CSV_OR_WORKBOOK = f"{SAVE_AS_CSV}, or as an .xlsx workbook"
_QUOTED = re.compile(r' *"[^"]*(?:""[^"]*)*" *')
_MOST_CELLS_IN_A_ROW = 1000
_MOST_CELLS_TO_NAME, _MOST_COLUMNS_TO_NAME = 30, 12


class Limits(NamedTuple):
    mebibytes: int
    lines: int


class Record(NamedTuple):
    line: int
    #: Each cell as it stands in the file, with its quotes.
    typed: list[str]
    #: The text of each cell, without the space around it.
    cells: list[str]
    ending: str

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class EditedFile:
    """Its lines, or the rows of a workbook."""

    def __init__(self, path: str, limits: Limits, advice: str = SAVE_AS_CSV_OR_WORKBOOK) -> None:
        """`advice` says what to do if it cannot be decoded."""
        self.name = printable(path)
        self.sheet: unpack.Sheet | None = None
        text, most_bytes = "", limits.mebibytes * 2**20
        try:
            with open(path, "rb") as file:
                data = unpack.read_limited(file, most_bytes=most_bytes)
            self.sheet = unpack.workbook(data, most_bytes)
        except Refusal as refusal:
            raise ValueError(f"{self.name}: {refusal}") from None
        try:
            text = decode.decoded(data, None) if self.sheet is None else ""
        except Refusal as refusal:
            place = self.place(refusal.line) if refusal.line else self.name
            reason = str(refusal).partition(". ")[0]  # Its own advice is for word lists.
            raise ValueError(f"{place}: {reason}. {advice}") from None
        self.marked_encoding = decode.marked_encoding(data)
        lines = io.StringIO(text.removeprefix("\ufeff"), newline="")
        #: With their endings.
        self.lines = list(islice(lines, limits.lines + 1))
        if len(self.sheet or self.lines) > limits.lines:
            raise ValueError(f"{self.name}: it has more than {limits.lines:,} lines, the limit")

    def place(self, line_number: int) -> str:
        return f"{self.name}, line {line_number}"

    def encoded(self, text: str) -> bytes:
        """As this file is, with a byte order mark if it has one."""
        encoding = self.marked_encoding
        return f"\ufeff{text}".encode(encoding) if encoding else text.encode()


class Table:
    def __init__(self, file: EditedFile, is_header: tables.IsHeader) -> None:
        self.file, self.delimiter = file, ","
        if file.sheet is None:
            lines = [decode.tidied(line).rstrip("\n") for line in file.lines]
            self.delimiter = tables.delimiter_of(list(filter(str.strip, lines)), is_header) or ","
        #: Empty ones too. Their typed cells, delimiters and endings add up to the file's text.
        self.records = list(self._parsed() if file.sheet is None else _records_of(file.sheet))
        filled = [record for record in self.records if record.filled()]
        #: Sorting a table may put it anywhere, and joining two repeats it.
        self.header = next((record for record in filled if is_header(record.cells)), None)
        #: Those that have something in them, apart from the header.
        self.rows = [record for record in filled if not self.is_header(record)]
        #: The first of `rows`, above those that have several cells.
        self.titles = self.rows[: tables.count_titles(row.cells for row in filled)]
        if self.titles == filled:
            self.titles = []

    def is_header(self, record: Record) -> bool:
        return self.header is not None and record.cells == self.header.cells

    def text_of(self, record: Record) -> str:
        return self.delimiter.join(record.typed)

    def columns(self) -> dict[int, list[str]]:
        """The filled cells below the titles, by the index of their column."""
        found: dict[int, list[str]] = {}
        for row in ([self.header] if self.header else []) + self.rows[len(self.titles) :]:
            for at, cell in enumerate(row.cells):
                if cell:
                    found.setdefault(at, []).append(cell)
        return dict(sorted(found.items()))

    def columns_described(self) -> str:
        """As in `The columns are 1 ("Question", "a bed") and 2 ("Answer", "cot")`."""
        columns = self.columns()
        *others, last = (
            f"{at + 1} ({', '.join(map(quote, cells[:2]))})"
            for at, cells in islice(columns.items(), _MOST_COLUMNS_TO_NAME)
        )
        if len(columns) > _MOST_COLUMNS_TO_NAME:
            others, last = [*others, last], f"{len(columns) - _MOST_COLUMNS_TO_NAME:,} more"
        if not others:
            return f"The one column is {last}"
        return f"The columns are {', '.join(others)} and {last}"

    def _parsed(self) -> Iterator[Record]:
        lines, start = self.file.lines, 0
        try:
            for values, end in tables.rows(lines, self.delimiter, strict=False):
                whole = "".join(lines[start:end])
                text = whole.rstrip("\r\n")
                if len(values) - values.count("") > _MOST_CELLS_IN_A_ROW:
                    raise Refusal(f"it has more than {_MOST_CELLS_IN_A_ROW:,} cells, the limit")
                typed = _typed_cells(text, values, self.delimiter)
                if '"' in text and any(map(_is_left_open, typed)):
                    raise Refusal("the quotes are not valid CSV: one is left open")
                cells = [plain(unquoted(cell)) for cell in typed]
                yield Record(start + 1, typed, cells, whole[len(text) :])
                start = end
        except Refusal as refusal:
            raise ValueError(f"{self.file.place(start + 1)}: {refusal}") from None


def _typed_cells(text: str, values: list[str], delimiter: str) -> list[str]:
    """The `csv` module drops a cell's quotes but none of its delimiters, so those locate it."""
    pieces = iter(text.split(delimiter))
    return [delimiter.join(islice(pieces, value.count(delimiter) + 1)) for value in values or [""]]


def _is_left_open(cell: str) -> bool:
    """Such a quote swallows the rows below it."""
    if not cell.lstrip(" ").startswith('"') or is_quoted(cell):
        return False
    return cell.count('"') % 2 == 1 or "\n" in cell or "\r" in cell


def _records_of(sheet: unpack.Sheet) -> Iterator[Record]:
    for number, cells in enumerate(sheet, 1):
        yield Record(number, list(map(quoted, cells)), list(map(plain, cells)), "\n")


def heading(cell: str) -> str:
    """A cell as it is compared with the headings that we know."""
    return normalize(cell.rstrip(" :\xa0"))


def plain(text: str) -> str:
    return (text if text.isascii() and "\r" not in text else decode.tidied(text)).strip()


def is_quoted(cell: str) -> bool:
    return '"' in cell and bool(_QUOTED.fullmatch(cell))


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquoted(cell: str) -> str:
    return cell.strip(" ")[1:-1].replace('""', '"') if is_quoted(cell) else cell


def named(cells: Iterable[tuple[int, str]]) -> str:
    """Texts with their lines, as in `"easy" (line 2), "hard" (line 3)`."""
    every = list(cells)
    names = [f"{quote(text)} (line {line})" for line, text in every[:_MOST_CELLS_TO_NAME]]
    others = len(every) - len(names)
    return ", ".join(names) + (f" and {others:,} more" if others else "")
