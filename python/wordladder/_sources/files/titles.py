"""Distinguishes the titles above a list from its first entries."""

import re
from itertools import filterfalse, takewhile

from ..._support.wording import quote
from . import delimited, spaced, tables
from .lines import SAMPLE, Lines, has_space, mostly
from .reading import SHEETS, Reading
from .refusal import Advice, Refusal
from .word_table import is_word_header

MOST_LINES = 20
_PROSE = re.compile(r"(?i)[\d():©]|\.$|\b(?:words|list|dictionary)\b")
_NO_ENTRY = re.compile(r"(?i)[():©=]|\d{4}|\b(?:words|list|dictionary)\b|^\W+$|^(?:\S+\s+){4}")
_EVERY_LINE = Advice(
    "If it is a title, put a # before it. If every line is an entry, pass {}", "pattern", ".+"
)


def below(lines: Lines, reading: Reading) -> Lines:
    """Drops the top lines that are prose or a horizontal rule, if the list below them is not."""
    excerpt, start = lines.excerpt, lines.text[:9999].strip()
    top = [line.strip() for line in excerpt[: min(MOST_LINES, len(excerpt) - 1)]]
    body = excerpt[min(MOST_LINES, len(excerpt) // 2) :][:SAMPLE]
    set_apart = [line for line in top if f"{line}\n\n" in start and start.count("\n\n") < 3]
    mark, is_spaced = delimited.delimiter_of(body), mostly(has_space, body)
    is_headed = any(delimited.is_header(line, reading.column) for line in top[1:])

    def is_title(line: str) -> bool:
        if not mark and is_spaced:
            return _is_spaced_title(line, body)
        if not mark:
            return line != reading.column and _is_list_title(line, body, set_apart)
        # Over a header, the comma of "Spelling, week 3" is prose.
        table_has_spaces = f"{mark} " in tables.without_quoted_cells(body[-1])
        is_prose = line.count(mark) == line.count(f"{mark} ") and not table_has_spaces
        cells, _ = next(tables.rows([line[:9999]], mark, strict=False))
        if is_headed and is_prose:
            cells = [line]
        is_left_open = line[0] == '"' and line.count('"') % 2 == 1
        return tables.is_title(cells, reading.column) and not is_left_open

    titles = list(takewhile(is_title, top))
    if not is_headed and not is_word_header(excerpt[len(titles)]) and not lines.is_long():
        for line in filterfalse(_NO_ENTRY.search, titles):
            if line.istitle() or line not in set_apart:
                raise Refusal(f"{quote(line)} may be a title or an entry", _EVERY_LINE, near=line)
    return lines.after(len(titles))


def _is_spaced_title(line: str, body: list[str]) -> bool:
    forms, cells = [form for form in spaced.FORMS if mostly(form, body)], line.split()
    names_a_list = bool(re.match(r"[A-Z].* (?:[Ww]ords|[Ll]ist|\d{4}-)\b", line))
    if not forms:
        return names_a_list and mostly(lambda other: len(other.split()) < min(len(cells), 4), body)
    is_header = len(cells) == len(body[0].split()) and any(map(is_word_header, cells))
    is_entry = any(form(line) for form in forms) or line.isalpha()
    return (names_a_list or not is_header) and not is_entry


def _is_list_title(line: str, body: list[str], set_apart: list[str]) -> bool:
    if not any(map(str.isalnum, line)):
        return len(line) > 2 and mostly(lambda other: any(map(str.isalnum, other)), body)
    if not has_space(line):
        return line.endswith(":")
    has_capitals = any(other.strip().istitle() for other in body)
    is_mixed_case = line not in (line.lower(), line.upper()) and not has_capitals
    return is_mixed_case or line in set_apart or bool(_PROSE.search(line))


def has_lone_header(lines: list[str], reading: Reading) -> bool:
    """A "word" above one column is a header if the file is a table, or if its case stands out."""
    first = lines[0].strip().strip('",;')
    if len(lines) < 2 or not is_word_header(first, reading.column):
        return False
    case = (first.islower(), first.isupper())
    cased = [line for line in lines[1:SAMPLE] if line.lower() != line.upper()]
    stands_out = all((line.islower(), line.isupper()) != case for line in cased)
    return reading.suffix in SHEETS or stands_out or reading.column is not None
