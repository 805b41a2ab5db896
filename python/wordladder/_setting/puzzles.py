"""Puzzles from a seed's sequence, or from a chosen pair."""

from collections.abc import Iterable

from .. import _native
from .._engine.engine import Engine
from .._judge import reasons
from .._results.puzzle import Puzzle
from .._support.arguments import integer
from .._support.seeds import seed_key
from .._support.wording import quote
from .filters import Filters
from .hints import way_to_show

# Beyond any graph's pairs, and within Rust's integers.
_MANY_PAIRS = 2**62


def draw(filters: Filters, seed: int | str | None, start: int, count: int) -> list[Puzzle]:
    count = min(integer("count", count, 0), _MANY_PAIRS)
    start = min(integer("start", start, 0), _MANY_PAIRS)
    found = _native.puzzles(filters.engine.native, filters, seed_key(seed), start, start + count)
    return [Puzzle(solution, total) for solution, total in found]


def chosen(engine: Engine, begin: str, end: str, common: Iterable[str] | None) -> Puzzle:
    graph, usable = engine.native, engine.common_to_show(common)
    shortest = _native.shortest_ladders(graph, begin, end, "begin")
    if not shortest:
        raise ValueError(f"there is no ladder: {reasons.for_pair(engine, begin, end)}")
    in_common_words = _native.shortest_ladders(graph, begin, end, "begin", usable)
    solution = (
        in_common_words.most_familiar()
        if in_common_words
        else way_to_show(engine, begin, end, None)
    )
    if not solution:
        pair = f"{quote(graph.spell(begin, 'begin'))} to {quote(graph.spell(end, 'end'))}"
        raise ValueError(f"every ladder from {pair} has a word that puzzles do not show")
    is_fair = in_common_words is not None and solution.steps == shortest.steps()
    return Puzzle(solution, shortest.total(), shortest.steps(), is_fair)
