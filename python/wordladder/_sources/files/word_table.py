"""Finds the header, the words and the counts in rows of cells."""

import re
from collections.abc import Callable, Iterable
from itertools import islice, zip_longest
from typing import NamedTuple

from ..._native import Counts, table_columns
from ..._support.spelling import normalize
from ..._support.wording import quote
from .headers import WORD_HEADERS
from .lines import SAMPLE, mostly
from .numbers import are_dice_rolls, are_rising, are_row_numbers, is_number
from .reading import Column, Entries, Reading, as_lines
from .refusal import Advice, Refusal

COUNT_HEADER = r"(?<![a-z])(?:counts?|n)\b|fr[eé]q|occurrence|commonness|score|zipf|anzahl|häufig"
_TOTALS = ("total", "sum", "grand total")
_NO_COUNT = r"rank|id\b|index|len|year|level|week|grade|syll|page|^n[or]\b|number|^#?$"


class Rows(NamedTuple):
    #: Returns the rows from the start. This is the definition that the fast path must match.
    read: Callable[[], Iterable[list[str]]]
    #: If the rows are this text split at this delimiter, Rust can usually read them faster.
    text: str = ""
    delimiter: str = ""


class Layout(NamedTuple):
    width: int
    rows_above: int
    #: The header row. A file made by joining exports repeats it further down.
    header: list[str] | None
    word_at: int
    count_at: int | None


def is_word_header(cell: str, column: Column = None) -> bool:
    names = {normalize(column)} if isinstance(column, str) else WORD_HEADERS
    return len(cell) < 999 and normalize(cell) in names


def names_counts(cells: Iterable[str]) -> bool:
    return any(re.search(COUNT_HEADER, cell.lower()) for cell in cells)


def _names_words_and_counts(row: list[str]) -> bool:
    return names_counts(row) and any(map(is_word_header, row)) and not any(map(is_number, row))


def entries_of(rows: Rows, reading: Reading, *, has_header: bool = False) -> Entries:
    top = list(islice(rows.read(), SAMPLE))
    if not any(top):
        return Entries("")
    # A row may name groups of columns, above the header.
    is_second = len(top) > 2 and _names_words_and_counts(top[1])
    above = 1 if is_second and not any(map(is_word_header, top[0])) else 0
    if (width := max(map(len, top))) > SAMPLE:
        raise Refusal(f"a row has {width:,} cells. Save the list with one word on each line")
    columns = [list(map(str.strip, cells)) for cells in zip_longest(*top[above:], fillvalue="")]
    first = [cells[0] for cells in columns]
    has_header = has_header or isinstance(reading.column, str) or _has_header(columns)
    names = list(map(normalize, first)) if has_header else []
    samples = [list(filter(None, cells[1:] if has_header else cells)) for cells in columns]
    word_at = _word_column(reading.column, names, first, samples)
    count_at = _count_column(word_at, names, samples, reading)
    header = [cell.strip() for cell in top[above]] if has_header and width > 1 else None
    layout = Layout(width, above + 1 if has_header else above, header, word_at, count_at)
    read_in_rust = rows.text and table_columns(rows.text, rows.delimiter, layout)
    words, counts = read_in_rust or _columns(rows, layout)
    last_word = normalize(words[len(_without_last_line(words)) :])
    if last_word in _TOTALS and Counts(counts).ends_with_their_sum():
        words, counts = _without_last_line(words), _without_last_line(counts)
    has_other_columns = sum(map(bool, samples)) > 1
    return Entries(words, counts=counts, column=word_at if has_other_columns else None)


def _columns(rows: Rows, layout: Layout) -> tuple[str, str]:
    """The words and the counts, with a line for each row."""
    below, words, counts = islice(rows.read(), layout.rows_above, None), [], []
    body = (row for row in below if list(map(str.strip, row)) != layout.header)
    while batch := list(islice(body, 512)):
        words.append(as_lines(_cells_at(layout.word_at, batch)))
        counts.append(as_lines(_cells_at(layout.count_at, batch)))
    return "".join(words), "".join(counts)


def _cells_at(at: int | None, rows: Iterable[list[str]]) -> list[str]:
    return [] if at is None else [row[at] if at < len(row) else "" for row in rows]


def _without_last_line(text: str) -> str:
    return text[: text.rfind("\n", 0, -1) + 1]


def _count_column(
    word_at: int, names: list[str], samples: list[list[str]], reading: Reading
) -> int | None:
    numeric = [at for at, cells in enumerate(samples) if at != word_at and _is_numeric(cells)]
    if names:
        named = [at for at in numeric if re.search(COUNT_HEADER, names[at])]
        # A lemma's frequency is that of all its forms together, and is the word's only by default.
        own = [at for at in named if ("lem" in names[at]) == ("lem" in names[word_at])]
        chosen = (own + named)[:1]
        possible = [at for at in numeric if not re.search(_NO_COUNT, names[at])]
    else:
        row_numbers = [at for at in numeric if are_row_numbers(samples[at])]
        labels = row_numbers + [at for at in numeric if are_dice_rolls(samples[at])]
        possible = [at for at in numeric if at > word_at or at not in labels]
        chosen = [at for at in possible if at not in row_numbers]
        if len(chosen) == 2 and chosen[0] < word_at and are_rising(samples[chosen[0]]):
            del chosen[0]  # Row numbers with gaps.
    if len(chosen) == 1:
        return chosen[0]
    if possible and reading.with_counts:
        cell = samples[possible[-1]][0]
        advice = 'To use them, give their column the header "count"'
        reason = f"numbers such as {quote(cell)} are not used. {advice}"
        reading.unused_counts.append(Refusal(reason, near=cell))
    return None


def _is_numeric(cells: list[str]) -> bool:
    return mostly(is_number, [cell for cell in cells if cell.lower() not in Counts.MISSING])


def _has_header(columns: list[list[str]]) -> bool:
    """Whether the first row is unlike those below it, or names a column of words."""
    filled = [(top, below) for top, *rest in columns if (below := list(filter(None, rest)))]
    tops = [cells[0] for cells in columns if cells[0]]
    for top, below in filled:
        is_name = not re.search(r"\d|^#.|^inf", top) and top.lower() not in Counts.MISSING
        if is_name and _is_numeric(below):
            return True
    if any(is_number(top.removeprefix("#")) for top in tops):
        # pandas heads a column with no name "0".
        return any(top == "0" and not _is_numeric(below) for top, below in filled)
    above_words = [top for top, below in filled if all(map(str.isalpha, below))]
    is_unlike = any(re.search(r"[\d_]", top) for top in above_words)
    return is_unlike or (len(tops) > 1 and any(map(is_word_header, tops)))


def _word_column(
    column: Column, names: list[str], first: list[str], samples: list[list[str]]
) -> int:
    found = ", ".join(map(quote, first[:8])) + (", …" if len(first) > 8 else "")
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
    weakly_named = [index for index in single if names and names[index] in ("text", "ortho")]
    beside_definitions = single if single == textual[:1] else []
    # "Entry" may head the row numbers, or words that are made of digits.
    names_numbers = len(named) == 1 and _is_numeric(samples[named[0]])
    is_in_doubt = names_numbers and bool(textual) and not plainest
    for candidates in (plainest, named, textual, alone, weakly_named, beside_definitions):
        if len(candidates) == 1 and not is_in_doubt:
            return candidates[0]
    index, *others = textual[:8] or [0]
    # Suggest the name if the top row looks like a header. An index would make that row a word.
    is_headed = names or (first[index].isascii() and not any(map(str.isascii, samples[index][1:])))
    values: list[str | int] = [first[at] if is_headed else at for at in (index, *others)]
    advice = Advice("Pass {}, or another of them", "column", *values)
    raise Refusal(f"it is not clear which column has the words: {found}", advice, near=first[index])
