"""What the steps of the general reader share: the request, and the entries that they find."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ..._native import Spelling
from ..._support.wording import quote
from .refusal import USE_PATTERN, Refusal

Column = str | int | None
SHEETS = (".csv", ".tsv", ".xlsx")


class Reading(NamedTuple):
    column: Column
    pattern: str | re.Pattern[str] | None
    spelling: Spelling
    with_counts: bool
    #: Why counts were not used. The words are right all the same, so each is only a warning.
    unused_counts: list[Refusal]
    #: Of the file's name, once it is unpacked.
    suffix: str = ""


class Entries(NamedTuple):
    #: One on each line.
    text: str
    #: The file said, in a syntax with no doubt in it, that these strings are its words.
    are_certain: bool = False
    #: A line for each entry, or empty.
    counts: str = ""
    #: That of the words, in a table of several.
    column: int | None = None


def as_lines(cells: Iterable[str]) -> str:
    """They are joined a few at a time, so that memory stays low."""
    source, parts = iter(cells), []
    while batch := list(islice(source, 512)):
        part = "\n".join(batch) + "\n"
        if part.count("\n") > len(batch):
            part = "".join(map(_as_line, batch))
        parts.append(part)
    return "".join(parts)


def _as_line(cell: str) -> str:
    if "\n" in (cell := cell.strip()):
        raise Refusal(f"the entry {quote(cell)} has a line break in it", USE_PATTERN)
    return cell + "\n"
