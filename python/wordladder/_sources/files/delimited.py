"""What is particular to the tables of word lists: delimiters that are text, and stray quotes."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ..._support.wording import quote
from . import spaced, tables
from .lines import Lines, mostly
from .reading import Column
from .refusal import USE_COLUMN, Refusal
from .tables import DELIMITERS, without_quoted_cells
from .word_table import Rows, is_word_header

_MARKDOWN_RULE = re.compile(r"(?m)^ {0,9}\|? ?:?---[-:| ]*$")


def delimiter_of(lines: list[str], column: Column = None) -> str | None:
    """Only the top line of a word list may be its header."""
    top = without_quoted_cells("\n".join(lines[:100])).split("\n")
    return tables.delimiter_of(
        lines,
        lambda cells: place_of_words(cells, column) is not None,
        header_within=1,
        among=[mark for mark in DELIMITERS if not _is_text(mark, top)],
    )


def _is_text(mark: str, lines: list[str]) -> bool:
    """As the comma is in "COLD low in heat, chilly" and in "cold 9,5"."""
    if mark == "\t" or not any(mark in line for line in lines):
        return False
    starts = [line.partition(mark)[0] for line in lines]
    return any(mostly(form, starts) for form in spaced.FORMS)


def is_header(line: str, column: Column) -> bool:
    """Whether it has several cells, and one of them names the words."""
    splits = (tables.headings(line, mark) for mark in DELIMITERS if mark in line)
    return any(place_of_words(cells, column) is not None for cells in splits)


def place_of_words(headings: list[str], column: Column) -> int | None:
    return next((at for at, cell in enumerate(headings) if is_word_header(cell, column)), None)


def rare_delimiter(lines: Lines, column: Column) -> str | None:
    """A delimiter on a few lines of a plain list. It is refused if it may hide other words."""
    for mark in (mark for mark in DELIMITERS if mark in lines.text):
        marked = [line for line in map(str.strip, lines) if mark in line]
        if lines.is_long():  # It may have an entry such as "2,4-d".
            marked = [line for line in marked if mark in re.sub(r"\d,(?=\d)", "", line)]
        with_cells = [line for line in marked if mark in without_quoted_cells(line).rstrip(mark)]
        if with_cells and column is None:
            reason = f"{quote(with_cells[0])} has several cells, and most lines have one"
            raise Refusal(reason, USE_COLUMN, near=with_cells[0])
        if marked:
            return mark
    return None


def rows_of(lines: Lines, mark: str) -> Rows:
    if mark == "|":
        lines = Lines(_MARKDOWN_RULE.sub("", lines.text))
    if mark == "\t" and '"' not in lines.text:
        return Rows(lambda: (line.rstrip().split("\t") for line in lines), lines.text, mark)
    if mark == "\t" and _has_stray_quotes(lines):
        return Rows(lambda: ([unquoted(c.strip()) for c in line.split("\t")] for line in lines))
    return Rows(lambda: csv_rows(lines, mark), lines.text, mark)


def csv_rows(lines: Iterable[str], mark: str) -> Iterator[list[str]]:
    ended = (line.rstrip() + "\n" for line in lines)
    try:
        yield from (row for row, _ in tables.rows(ended, mark) if "".join(row).strip())
    except Refusal as refusal:  # Blank lines are gone, so the line is known by its text.
        raise Refusal(str(refusal), near=next(islice(lines, refusal.line - 1, None), "")) from None


def _has_stray_quotes(lines: Lines) -> bool:
    """Spreadsheets and R quote as in CSV. In a corpus's list, a quotation mark is only text."""
    try:
        return any("\t" in cell and "\n" in cell for row in csv_rows(lines, "\t") for cell in row)
    except Refusal:
        return True


def unquoted(cell: str, marks: str = '"') -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in marks else cell
