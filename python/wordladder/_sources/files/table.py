"""Finds the header, the words and the counts in rows of cells."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from ..._support.spelling import normalize
from ..._support.wording import quote
from .lines import SAMPLE, mostly
from .numbers import MISSING, is_number, parse_counts
from .pieces import Batch, Entries
from .refusal import Advice, Refusal

WORD_HEADERS = {"word", "words", "lemma", "term", "entry", "headword", "token", "spelling"}
WORD_HEADERS |= {"wort", "mot", "palabra", "parola", "woord", "слово", "단어", "単語"}
COUNT_HEADER = r"(?<![a-z])(?:counts?|n)\b|fr[eé]q|occurrence|commonness|score|zipf|anzahl|häufig"

Column = str | int | None
#: Reads a table's rows afresh.
Rows = Callable[[], Iterable[list[str]]]


class _Plan(NamedTuple):
    rows_above: int
    #: Joined exports repeat it.
    header: list[str] | None
    word_at: int
    count_at: int | None


def is_word_header(cell: str) -> bool:
    return normalize(cell) in WORD_HEADERS


def names_words_and_counts(cells: list[str]) -> bool:
    """Whether a row is surely a header."""
    return any(map(is_word_header, cells)) and any(
        re.search(COUNT_HEADER, cell.lower()) for cell in cells
    )


def entries_of(rows: Rows, column: Column, *, has_header: bool = False) -> Entries:
    top = list(islice(rows(), SAMPLE))
    if not any(top):
        return Entries([])
    return Entries(_batches(rows, _plan(top, column, has_header)))


def _plan(top: list[list[str]], column: Column, has_header: bool) -> _Plan:
    names_groups_of_columns = (
        len(top) > 2 and names_words_and_counts(top[1]) and not any(map(is_word_header, top[0]))
    )
    titles = 1 if names_groups_of_columns else 0
    top = top[titles:]
    width = max(map(len, top))
    if width > SAMPLE:
        raise Refusal(f"a row has {width:,} cells. Save the list with one word on each line")
    columns = [[cell.strip() for cell in cells] for cells in zip_longest(*top, fillvalue="")]
    first = [cells[0] for cells in columns]
    has_header = has_header or isinstance(column, str) or _has_header(columns)
    headers = 1 if has_header else 0
    names = [normalize(cell) for cell in first] if has_header else []
    samples = [list(filter(None, cells[headers:])) for cells in columns]
    word_at = _word_column(column, names, first, samples)
    header = top[0] if has_header and width > 1 else None
    return _Plan(titles + headers, header, word_at, _count_column(word_at, names, samples))


def _batches(rows: Rows, plan: _Plan) -> Iterator[Batch]:
    body = _body(rows, plan)
    batch = list(islice(body, 4096))
    while batch:
        following = list(islice(body, 4096))
        if not following and _is_total(batch[-1], rows, plan):
            del batch[-1]
        words = [row[plan.word_at] for row in batch]
        yield Batch(words, None if plan.count_at is None else [_count(row, plan) for row in batch])
        batch = following


def _body(rows: Rows, plan: _Plan) -> Iterator[list[str]]:
    word_at, header = plan.word_at, plan.header
    below = islice(rows(), plan.rows_above, None)
    return (row for row in below if word_at < len(row) and row != header)


def _count(row: list[str], plan: _Plan) -> str:
    return row[plan.count_at] if plan.count_at is not None and plan.count_at < len(row) else ""


def _is_total(last: list[str], rows: Rows, plan: _Plan) -> bool:
    """The label is a word too, so its count has to be the sum."""
    if normalize(last[plan.word_at]) not in ("total", "sum", "grand total"):
        return False
    cells = Counter(_count(row, plan) for row in _body(rows, plan))
    values = {cell: value for cell, value in parse_counts(cells).items() if math.isfinite(value)}
    total = values.get(_count(last, plan))
    if total is None or cells.total() < 3:
        return False
    everything = sum(value * cells[cell] for cell, value in values.items())
    return math.isclose(everything - total, total, rel_tol=1e-4)


def _count_column(word_at: int, names: list[str], samples: list[list[str]]) -> int | None:
    numeric = [at for at, cells in enumerate(samples) if at != word_at and _is_numeric(cells)]
    if not names:
        counts = [at for at in numeric if not _are_labels(samples[at])]
        return counts[0] if len(counts) == 1 else None
    named = [at for at in numeric if re.search(COUNT_HEADER, names[at])]
    # A lemma's frequency is that of all its forms together, and is the word's only by default.
    wants_lemma = "lem" in names[word_at]
    own = [at for at in named if ("lem" in names[at]) == wants_lemma]
    return next(iter(own + named), None)


def _is_numeric(cells: list[str]) -> bool:
    return mostly(is_number, [cell for cell in cells if cell.lower() not in MISSING])


def _are_labels(cells: list[str]) -> bool:
    """Whether numbers name their rows, as row numbers and dice rolls do, and count nothing."""
    if len(cells) < 2 or not all(re.fullmatch("[0-9]{1,18}", cell) for cell in cells):
        return False
    gaps = {int(after) - int(before) for before, after in pairwise(cells)}
    are_row_numbers = gaps == {1} and (int(cells[0]) <= 1 or len(cells) > 9)
    dice = len(cells[0])
    are_rolls = all(len(cell) == dice and not cell.strip("123456") for cell in cells)
    return are_row_numbers or (are_rolls and min(gaps) > 0 and (dice > 3 or len(cells) > 9))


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
    for candidates in (plainest, named, textual, alone, weakly_named, beside_definitions):
        if len(candidates) == 1:
            return candidates[0]
    index = next(iter(textual), 0)
    advice = Advice("column", first[index] if names else index, "Pass one, as in {}")
    raise Refusal(
        f"it is not clear which column holds the words: {found}", advice, near=first[index]
    )
