"""Finds the header, the words and the counts in rows of cells."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from ..._support.spelling import normalize
from ..._support.wording import quote
from .numbers import MISSING, is_number, parse_counts
from .refusal import Refusal

#: The rows that decide a file's layout.
SAMPLE = 1000

WORD_HEADERS = {"word", "words", "lemma", "term", "entry", "headword", "token", "spelling"}
WORD_HEADERS |= {"wort", "mot", "palabra", "parola", "woord", "слово", "단어", "単語"}
COUNT_HEADER = r"(?<![a-z])(?:counts?|n)\b|fr[eé]q|occurrence|commonness|score|zipf|anzahl|häufig"

Column = str | int | None


class Entries(NamedTuple):
    words: list[str]
    #: A cell for each word, if there is a column of counts.
    counts: list[str] | None = None


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    sample = cells[:: len(cells) // SAMPLE + 1]
    return 2 * sum(bool(test(cell)) for cell in sample) > len(sample)


def is_word_header(cell: str) -> bool:
    return normalize(cell) in WORD_HEADERS


def names_words_and_counts(cells: list[str]) -> bool:
    """Whether a row is surely a header."""
    return any(map(is_word_header, cells)) and any(
        re.search(COUNT_HEADER, cell.lower()) for cell in cells
    )


def entries_of(rows: Iterable[list[str]], column: Column, *, has_header: bool = False) -> Entries:
    rows = iter(rows)
    top = list(islice(rows, SAMPLE))
    if not any(top):
        return Entries([])
    if len(top) > 2 and names_words_and_counts(top[1]) and not any(map(is_word_header, top[0])):
        del top[0]  # It names groups of columns.
    width = max(map(len, top))
    if width > SAMPLE:
        raise Refusal(f"a row has {width:,} cells. Save the list with one word on each line")
    columns = [[cell.strip() for cell in cells] for cells in zip_longest(*top, fillvalue="")]
    first = [cells[0] for cells in columns]
    has_header = has_header or isinstance(column, str) or _has_header(columns)
    names = [normalize(cell) for cell in first] if has_header else []
    samples = [list(filter(None, cells[has_header:])) for cells in columns]
    word_at, count_at = _word_column(column, names, first, samples), None
    numeric = [at for at, cells in enumerate(samples) if at != word_at and _is_numeric(cells)]
    if has_header:
        count_at = next((at for at in numeric if re.search(COUNT_HEADER, names[at])), None)
    elif len(numeric := [at for at in numeric if not _is_numbering(samples[at])]) == 1:
        count_at = numeric[0]

    # Rows are not kept: the garbage collector would walk them again and again.
    words, counts = [], []
    repeated_header = top[0] if has_header and width > 1 else None  # From joined exports.
    for row in chain(top[has_header:], rows):
        if word_at < len(row) and row != repeated_header:
            words.append(row[word_at])
            if count_at is not None:
                counts.append(row[count_at] if count_at < len(row) else "")
    if counts and _is_total(words[-1], counts):
        del words[-1], counts[-1]
    return Entries(words, counts)


def _is_total(label: str, counts: list[str]) -> bool:
    """The label is a word too, so its count has to be the sum."""
    if normalize(label) not in ("total", "sum", "grand total") or len(counts) < 3:
        return False
    *parts, last = parse_counts(counts)
    return math.isclose(sum(filter(math.isfinite, parts)), last, rel_tol=1e-4)


def _is_numeric(cells: list[str]) -> bool:
    return mostly(is_number, [cell for cell in cells if cell.lower() not in MISSING])


def _is_numbering(cells: list[str]) -> bool:
    if not all(cell.isascii() and cell.isdigit() and len(cell) < 19 for cell in cells):
        return False
    return (
        len(cells) > 1
        and int(cells[0]) <= 1
        and all(int(b) == int(a) + 1 for a, b in pairwise(cells))
    )


def _has_header(columns: list[list[str]]) -> bool:
    """Whether the first row is unlike those below it, or names a column of words."""
    filled = [(top, below) for top, *rest in columns if (below := list(filter(None, rest)))]
    tops = [cells[0] for cells in columns if cells[0]]
    for top, below in filled:
        is_name = not re.search(r"\d|^#.|^inf", top) and top.lower() not in MISSING
        if is_name and _is_numeric(below):
            return True
    if any(map(is_number, tops)):
        # pandas heads a column with no name "0".
        return any(top == "0" and not _is_numeric(below) for top, below in filled)
    is_unlike = any(
        re.search(r"[\d_]", top) and all(map(str.isalpha, below)) for top, below in filled
    )
    return is_unlike or (len(tops) > 1 and any(map(is_word_header, tops)))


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
    alone = [0] if len(samples) == 1 else []
    for candidates in (plainest, named, textual, alone, single if single == textual[:1] else []):
        if len(candidates) == 1:
            return candidates[0]
    index = next(iter(textual), 0)
    example = first[index] if names else index
    raise Refusal(
        f"it is not clear which column holds the words: {found}",
        advice=("column", example, "Pass one, as in {}"),
        near=first[index],
    )
