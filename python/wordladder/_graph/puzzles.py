"""Puzzles from a seed's sequence, or from a chosen pair."""

import gc
from collections.abc import Iterable

from .. import _native
from .._native import Graph
from .._results.puzzle import Puzzle
from .._support.arguments import integer
from .._support.light_typing import Any
from .._support.seeds import seed_key
from .._support.wording import quote
from . import reasons
from .filters import FEWER_STEPS, Filters
from .word_sets import choice

# Beyond any graph's pairs, and within Rust's integers.
_MANY_PAIRS = 2**62


def draw(filters: Filters, seed: int | str | None, start: int, count: int) -> list[Puzzle]:
    count = min(integer("count", count, 0), _MANY_PAIRS)
    start = min(integer("start", start, 0), _MANY_PAIRS)
    graph = filters.graph
    try:
        return _built(_native.puzzles(graph, filters, seed_key(seed), start, start + count))
    except _native.TooFewPuzzlesError as error:
        if error.available or not filters.has_usual_steps:
            raise
    return draw(filters.with_steps(FEWER_STEPS), seed, start, count)


def _built(columns: tuple[list[Any], ...]) -> list[Puzzle]:
    """Garbage collections would take a fifth of a large batch's time, and could free none of it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return list(map(Puzzle, *columns))
    finally:
        if was_collecting:
            gc.enable()


def chosen(graph: Graph, begin: str, end: str, common: Iterable[str] | int | None) -> Puzzle:
    usable = choice(graph, "common", common)
    columns = _native.chosen_puzzle(graph, begin, end, usable, is_required=False)
    if found := next(map(Puzzle, *columns), None):
        return found
    if _native.distance(graph, begin, end) is None:
        raise ValueError(f"there is no ladder: {reasons.for_pair(graph, begin, end)}")
    pair = f"{quote(graph.spell(begin, 'begin'))} to {quote(graph.spell(end, 'end'))}"
    raise ValueError(f"every ladder from {pair} has a word that puzzles do not show")
