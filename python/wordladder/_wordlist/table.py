"""Finds the header, the words and the counts in rows of cells."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from .._text import normalize, quote
from .numbers import MISSING, is_number
from .refusal import Refusal

#: The rows that decide a file's layout.
SAMPLE = 1000

WORD_HEADERS = {"word", "words", "lemma", "term", "entry", "headword", "token", "spelling"}
WORD_HEADERS |= {"wort", "mot", "palabra", "parola", "woord", "слово", "단어", "単語"}
COUNT_HEADERS = ("count", "freq", "occurrence", "commonness", "score", "zipf", "anzahl", "häufig")

Column = str | int | None


class Entries(NamedTuple):
    words: list[str]
    #: A cell for each word, if there is a column of counts.
    counts: list[str] | None = None


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    sample = cells[:: len(cells) // SAMPLE + 1]
    return 2 * sum(bool(test(cell)) for cell in sample) > len(sample)


def entries_of(rows: list[list[str]], column: Column, *, has_header: bool = False) -> Entries:
    if not rows:
        return Entries([])
    width = max(map(len, rows))
    if width > SAMPLE:
        raise Refusal(f"a row has {width:,} cells. Save the list with one word on each line")
    first = [cell.strip() for cell in rows[0]] + [""] * (width - len(rows[0]))
    body = rows[1 :: len(rows) // SAMPLE + 1] or rows
    samples = [[cell for cell in _cells(body, index) if cell] for index in range(width)]
    has_header = has_header or isinstance(column, str) or _is_header(first, samples)
    names = [normalize(cell) for cell in first] if has_header else []
    if not has_header:
        samples = [
            [*filter(None, [cell]), *rest] for cell, rest in zip(first, samples, strict=True)
        ]
    elif width > 1:
        rows = [row for row in rows if row != rows[0]]  # Joined exports repeat their header.
    else:
        rows = rows[1:]

    chosen = _word_column(column, names, first, samples)
    numeric = [i for i, cells in enumerate(samples) if i != chosen and _is_numeric(cells)]
    if has_header:
        numeric = [i for i in numeric if any(name in names[i] for name in COUNT_HEADERS)][:1]
    else:
        numeric = [i for i in numeric if not _is_numbering(_cells(rows[:SAMPLE], i))]
    return Entries(_cells(rows, chosen), _cells(rows, numeric[0]) if len(numeric) == 1 else None)


def _cells(rows: list[list[str]], index: int) -> list[str]:
    return [row[index].strip() if index < len(row) else "" for row in rows]


def _is_numeric(cells: list[str]) -> bool:
    return mostly(is_number, [cell for cell in cells if cell.lower() not in MISSING])


def _is_numbering(cells: list[str]) -> bool:
    if not all(cell.isascii() and cell.isdigit() and len(cell) < 19 for cell in cells):
        return False
    return int(cells[0]) <= 1 and all(int(b) == int(a) + 1 for a, b in pairwise(cells))


def _is_header(first: list[str], samples: list[list[str]]) -> bool:
    for cell, below in zip(first, samples, strict=True):
        if cell.lower() in MISSING or not below:
            continue
        if _is_numeric(below):
            if not is_number(cell):
                return True
        elif any(c.isdigit() or c == "_" for c in cell) and all(map(str.isalpha, below)):
            return True
    is_named = any(normalize(cell) in WORD_HEADERS for cell in first)
    return is_named and sum(map(bool, samples)) > 1 and not any(map(is_number, first))


def _word_column(
    column: Column, names: list[str], first: list[str], samples: list[list[str]]
) -> int:
    found = ", ".join(map(quote, first[:8])) + ", …" * (len(first) > 8)
    if isinstance(column, str):
        if names.count(normalize(column)) != 1:
            raise Refusal(f"column {quote(column)} must name exactly one of {found}")
        return names.index(normalize(column))
    if column is not None:
        if column >= len(first):
            raise Refusal(f"column must be from 0 to {len(first) - 1}, for {found}")
        return column
    filled = [index for index, cells in enumerate(samples) if cells]
    named = [index for index, name in enumerate(names) if name in WORD_HEADERS]
    textual = [index for index in filled if not _is_numeric(samples[index])]
    single = [index for index in textual if not mostly(lambda cell: " " in cell, samples[index])]
    plainest = [index for index in named if names[index] == "word"]
    for candidates in (plainest, named, filled, textual, single if single == textual[:1] else []):
        if len(candidates) == 1:
            return candidates[0]
    index = next(iter(textual), 0)
    example = quote(first[index]) if names else index
    raise Refusal(
        f"it is not clear which column holds the words: {found}. Pass one, as in column={example}",
        near=first[index],
    )
