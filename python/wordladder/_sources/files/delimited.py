"""Lines whose cells are parted by tabs, semicolons, commas or bars."""

import csv
from collections.abc import Iterator

from ..._support.wording import quote
from . import spaced
from .refusal import Refusal
from .table import Column, is_word_header, mostly

_DELIMITERS = "\t;,|"


def usual_delimiter(lines: list[str]) -> str | None:
    return next((mark for mark in _DELIMITERS if _parts_cells(mark, lines)), None)


def _parts_cells(mark: str, lines: list[str]) -> bool:
    if not mostly(lambda line: mark in (line.strip() if mark == "\t" else line), lines):
        return False
    # In "COLD low in heat, chilly" and "cold 9,5", the comma is part of the text.
    starts = [line.partition(mark)[0] for line in lines[:100]]
    return mark == "\t" or not any(mostly(form, starts) for form in spaced.FORMS)


def rare_delimiter(lines: list[str], column: Column) -> str | None:
    """A delimiter on a few lines of a plain list. It is refused if it may hide other words."""
    everything = "".join(lines)
    for mark in (mark for mark in _DELIMITERS if mark in everything):
        marked = [line for line in lines if mark in line.strip()]
        several = next((line for line in marked if mark in line.strip().rstrip(mark)), None)
        has_header = any(map(is_word_header, lines[0].split(mark))) and mark in lines[0]
        if several and column is None and not has_header:
            raise Refusal(
                f"{quote(several.strip())} has several cells, and most lines have one. "
                "Pass column=0 to take the first of each",
                near=several,
            )
        if marked:
            return mark
    return None


def rows(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(
        (line.rstrip() + "\n" for line in lines),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
    )
    try:
        yield from filter(any, reader)
    except csv.Error as error:
        near = lines[reader.line_num - 1]
        raise Refusal(f"the quotes or cells are not valid CSV ({error})", near=near) from None
