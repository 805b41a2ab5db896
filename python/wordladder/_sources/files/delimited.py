"""Lines whose cells are parted by tabs, semicolons, commas or bars."""

import csv
from collections.abc import Iterable, Iterator

from ..._support.wording import quote
from . import spaced
from .lines import Lines, mostly
from .refusal import Advice, Refusal
from .table import Column, is_word_header

_DELIMITERS = "\t;,|"
_MOST_LINES_IN_A_CELL = 100


def usual_delimiter(lines: list[str]) -> str | None:
    return next((mark for mark in _DELIMITERS if _parts_cells(mark, lines)), None)


def _parts_cells(mark: str, lines: list[str]) -> bool:
    if not mostly(lambda line: mark in (line.strip() if mark == "\t" else line), lines):
        return False
    # In "COLD low in heat, chilly" and "cold 9,5", the comma is part of the text.
    starts = [line.partition(mark)[0] for line in lines[:100]]
    return mark == "\t" or not any(mostly(form, starts) for form in spaced.FORMS)


def rare_delimiter(lines: Lines, column: Column) -> str | None:
    """A delimiter on a few lines of a plain list. It is refused if it may hide other words."""
    for mark in (mark for mark in _DELIMITERS if mark in lines.text):
        top = lines.excerpt[0]
        has_header = mark in top and any(map(is_word_header, top.split(mark)))
        is_used = False
        for line in _lines_with(mark, lines):
            is_used = True
            if mark in line.rstrip(mark) and column is None and not has_header:
                advice = Advice("column", 0, "If each line starts with its word, pass {}")
                reason = f"{quote(line)} has several cells, and most lines have one"
                raise Refusal(reason, advice, near=line)
        if is_used:
            return mark
    return None


def _lines_with(mark: str, lines: Lines) -> Iterator[str]:
    for block in (block for block in lines.blocks() if mark in block):
        yield from (line for line in map(str.strip, block.split("\n")) if mark in line)


def rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return filter(any, _tsv_rows(lines) if delimiter == "\t" else _csv_rows(lines, delimiter))


def _csv_rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    line = ""

    def remembered() -> Iterator[str]:
        nonlocal line
        for line in lines:
            yield line.rstrip() + "\n"

    try:
        yield from csv.reader(remembered(), delimiter=delimiter, skipinitialspace=True, strict=True)
    except csv.Error as error:
        raise Refusal(f"the quotes or cells are not valid CSV ({error})", near=line) from None


def _tsv_rows(lines: Iterable[str]) -> Iterator[list[str]]:
    """TSV has no quoting: a tab always parts cells, and a quotation mark may be an entry.

    Spreadsheets and R do wrap whole cells in quotes, some of them over several lines.
    """
    held: list[str] = []
    for line in lines:
        if not held and '"' not in line:
            yield line.rstrip().split("\t")
            continue
        if held and _closes_a_cell(line):
            line, held = "\n".join([*held, line]), []
        elif held and ("\t" in line or len(held) > _MOST_LINES_IN_A_CELL):
            yield from map(_tsv_cells, held)
            held = []
        if held or _leaves_a_cell_open(line):
            held.append(line)
        else:
            yield _tsv_cells(line)
    yield from map(_tsv_cells, held)


def _leaves_a_cell_open(line: str) -> bool:
    _, tab, last = line.rpartition("\t")
    return bool(tab) and len(last) > 1 and last[0] == '"' and last.count('"') % 2 == 1


def _closes_a_cell(line: str) -> bool:
    first = line.partition("\t")[0].rstrip()
    return len(first) > 1 and first[-1] == '"' and first.count('"') % 2 == 1


def _tsv_cells(line: str) -> list[str]:
    return [
        cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
        for cell in map(str.strip, line.rstrip().split("\t"))
    ]
