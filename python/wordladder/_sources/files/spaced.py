"""Lines in which only spaces part the word from its count or its definition."""

import re

from ..._support.wording import quote
from . import table
from .refusal import Refusal
from .table import Column, Entries, mostly

_COUNT_LAST = re.compile(r"[^\t;,|]*\s[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?\s*$")
_COUNT_FIRST = re.compile(r"\s*\d[\d.,]* ")
_DEFINED = re.compile(r"([^\t;,|]{1,60}?)(?::| [-–—=:]) ")
_GLOSSED = re.compile(r"\S+ +[(\[]|\S+ .*[.\])]$")


def has_space(line: str) -> bool:
    return len(line.split(maxsplit=1)) > 1


def _is_capitalised(line: str) -> bool:
    parts = line.split(maxsplit=1)
    return len(parts) == 2 and parts[0].isupper() and parts[0].isalpha() and not parts[1].isupper()


#: Each tells whether a line has that form.
FORMS = (_COUNT_LAST.match, _COUNT_FIRST.match, _DEFINED.match, _is_capitalised)


def entries_of(lines: list[str], column: Column) -> Entries:
    lines = list(map(str.strip, lines))
    is_count_first, is_count_last = (
        mostly(form.match, lines) for form in (_COUNT_FIRST, _COUNT_LAST)
    )
    if column is not None or (is_count_first and is_count_last):
        return table.entries_of(map(str.split, lines), column)
    if is_count_first:
        return table.entries_of((line.split(maxsplit=1) for line in lines), None)
    if mostly(_DEFINED.match, lines):
        return Entries([match[1] if (match := _DEFINED.match(line)) else line for line in lines])
    if is_count_last:
        # With more cells than a word and its count, the rest are columns, not a phrase.
        cuts = -1 if mostly(lambda line: len(line.split()) > 2, lines) else 1
        return table.entries_of((line.rsplit(maxsplit=cuts) for line in lines), None)
    if mostly(_is_capitalised, lines) or mostly(_GLOSSED.match, lines):
        return Entries([line.split(maxsplit=1)[0] for line in lines])
    example = next(filter(has_space, lines))
    raise Refusal(
        f"{quote(example)} may be one entry, several words, or a word and its definition. Pass "
        "column=0 to take the first word of each line, or save the list as a JSON array",
        near=example,
    )
