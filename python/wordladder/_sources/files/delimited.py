"""Text whose cells are separated by tabs, semicolons, commas or bars becomes rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ..._support.wording import quote
from . import spaced
from .lines import QUOTED_CELL, Lines, mostly
from .reading import Column
from .refusal import USE_COLUMN, Refusal
from .word_table import Rows, is_word_header

_DELIMITERS = "\t;,|"
_MARKDOWN_RULE = re.compile(r"(?m)^ {0,9}\|? ?:?---[-:| ]*$")


def usual_delimiter(lines: list[str], column: Column = None) -> str | None:
    """Of those that most lines have outside quotes, the header's, or else the first."""
    records = without_quoted_cells("\n".join(lines)).split("\n")
    usual = [mark for mark in _DELIMITERS if _separates_cells(mark, records)]
    in_header = [mark for mark in usual if place_of_words(lines[0], mark, column) is not None]
    return next(iter(in_header + usual), None)


def without_quoted_cells(text: str) -> str:
    return re.sub(QUOTED_CELL, '""', text)


def _separates_cells(mark: str, lines: list[str]) -> bool:
    if not mostly(lambda line: mark in (line.strip() if mark == "\t" else line), lines):
        return False
    # In "COLD low in heat, chilly" and "cold 9,5", the comma is part of the text.
    starts = [line.partition(mark)[0] for line in lines[:100]]
    return mark == "\t" or not any(mostly(form, starts) for form in spaced.FORMS)


def header_delimiter(top: str, column: Column) -> str | None:
    return next(
        (mark for mark in _DELIMITERS if place_of_words(top, mark, column) is not None), None
    )


def place_of_words(top: str, mark: str, column: Column) -> int | None:
    """The place of the cell that names the words, if `top` is a header with several."""
    cells = [cell.strip(' "') for cell in top.split(mark, 99)] if mark in top else []
    return next((at for at, cell in enumerate(cells) if is_word_header(cell, column)), None)


def rare_delimiter(lines: Lines, column: Column) -> str | None:
    """A delimiter on a few lines of a plain list. It is refused if it may hide other words."""
    for mark in (mark for mark in _DELIMITERS if mark in lines.text):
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
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        yield from (row for row in reader if "".join(row).strip())
    except csv.Error as error:
        near = next(islice(lines, reader.line_num - 1, None), "")
        raise Refusal(f"the quotes or cells are not valid CSV ({error})", near=near) from None


def _has_stray_quotes(lines: Lines) -> bool:
    """Spreadsheets and R quote as in CSV. In a corpus's list, a quotation mark is only text."""
    try:
        return any("\t" in cell and "\n" in cell for row in csv_rows(lines, "\t") for cell in row)
    except Refusal:
        return True


def unquoted(cell: str, marks: str = '"') -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in marks else cell
