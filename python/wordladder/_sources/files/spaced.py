"""Lines in which only spaces separate the word from its count or its definition."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from ..._support.wording import quote
from . import word_table
from .lines import SAMPLE, Lines, has_space, mostly
from .reading import SHEETS, Entries, Reading, as_lines
from .refusal import USE_COLUMN, USE_PATTERN, Refusal

_COUNT_LAST = re.compile(r"[^\t;,|]*\s[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?\s*$")
_COUNT_FIRST = re.compile(r"\s*\d[\d.,]* ")
_DEFINED = re.compile(r"([^\t;,|]{1,60}?)(?::| [-–—=:]) ")
_GLOSSED = re.compile(r"\S+ +[(\[]|\S+ .*[.\])]$")
# As in "bass(2) B EY1 S", the second way to say it.
_PRONOUNCED = re.compile(r"(\S{1,99}?)(?:\(\d+\))? {1,9}(?:[A-Z]{1,2}\d? ){0,99}[A-Z]{1,2}\d?\s*$")
_HEADWORD = re.compile(rf"(?![A-Z]{{1,3}}\d? ){_PRONOUNCED.pattern}")


def _is_capitalised(line: str) -> bool:
    parts = line.split(maxsplit=1)
    return len(parts) == 2 and parts[0].isupper() and parts[0].isalpha() and not parts[1].isupper()


#: Each tells whether a line has that form.
FORMS = (_COUNT_LAST.match, _COUNT_FIRST.match, _DEFINED.match, _is_capitalised)


def entries_of(lines: Lines, reading: Reading, *, has_header: bool) -> Entries | None:
    """`None` if each line is one entry, spaces and all."""
    column, excerpt = reading.column, list(map(str.strip, lines.excerpt))

    def as_table(rows: Callable[[], Iterable[list[str]]]) -> Entries:
        return word_table.entries_of(word_table.Rows(rows, lines.text, " "), reading)

    is_count_first = mostly(_COUNT_FIRST.match, excerpt)
    is_count_last = mostly(_COUNT_LAST.match, excerpt)
    if not column and mostly(_PRONOUNCED.match, excerpt):
        return Entries(as_lines(_head(_PRONOUNCED, line.strip()) for line in lines))
    if has_header and not any(mostly(form, excerpt) for form in (*FORMS, _GLOSSED.match)):
        return None
    if column is not None or (is_count_first and is_count_last):
        return as_table(lambda: map(str.split, lines))
    if is_count_first:
        return as_table(lambda: (line.split(maxsplit=1) for line in lines))
    if mostly(_DEFINED.match, excerpt):
        return Entries(as_lines(_head(_DEFINED, line.strip()) for line in lines))
    if is_count_last:
        # With more cells than a word and its count, the rest are columns, not a phrase.
        cuts = -1 if mostly(lambda line: len(line.split()) > 2, excerpt) else 1
        return as_table(lambda: (line.rsplit(maxsplit=cuts) for line in lines))
    if mostly(_is_capitalised, excerpt) or mostly(_GLOSSED.match, excerpt):
        return Entries(as_lines(line.split(maxsplit=1)[0] for line in lines))
    if _are_phrases(excerpt) or reading.suffix in SHEETS:
        return None
    example = next(filter(has_space, excerpt))
    reason = f"{quote(example)} may be one entry, several words, or a word and its definition"
    raise Refusal(reason, USE_COLUMN, near=example)


def of_spaced_letters(lines: Lines) -> Entries:
    """Where spaces separate letters, they cannot also end a word, before its count or spelling."""
    for form in (_COUNT_FIRST.match, _COUNT_LAST.match, _HEADWORD.match):
        if mostly(form, lines.excerpt):
            example = next(filter(form, lines.excerpt))
            reason = f"{quote(example)} seems to hold more than the letters of one word"
            raise Refusal(reason, USE_PATTERN, near=example)
    return Entries(lines.text)


def _head(form: re.Pattern[str], line: str) -> str:
    return match[1] if (match := form.match(line)) else line


def _are_phrases(lines: list[str]) -> bool:
    """As in Vietnamese: a few syllables each, and the same one starts many. In a glossary, each
    line starts with a word of its own. In a tagged list, few words end the lines."""
    rows = [line.split() for line in lines[: 3 * SAMPLE]]
    firsts, lasts = Counter(row[0] for row in rows), Counter(row[-1] for row in rows)
    return (
        len(lasts) >= len(firsts) / 2
        and mostly(lambda line: firsts[line.split()[0]] > 1, lines)
        and mostly(lambda line: len(line.split()) <= 4, lines)
        and any(len(row) == 1 for row in rows)
    )
