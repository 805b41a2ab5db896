"""The puzzle of a day whose ends are fixed, recomputed for the current dictionary."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import _native
from .._native import Graph
from .._results.ladder import ladder_in
from .._results.puzzle import Puzzle
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.wording import quote
from . import reasons
from .check import check
from .word_sets import Choice


class Solved(NamedTuple):
    """What a calendar's row says of its day."""

    solution: list[str]
    steps: int


#: A puzzle, or its two ends.
Kept = Puzzle | Solved | Sequence[str]


def settled(graph: Graph, place: str, kept: Kept, common: Choice) -> Puzzle:
    """Recomputes par, total and fairness. Keeps a solution that is still valid, unless par changed.

    Errors name `place`.
    """
    begin, end = _ends(graph, place, kept)
    par = par_of(graph, place, begin, end)
    columns = _native.chosen_puzzle(graph, begin, end, common, is_required=True)
    [puzzle] = map(Puzzle, *columns)
    if isinstance(kept, Puzzle | Solved) and kept.steps == par:
        verdict = check(graph, kept.solution, begin, end)
        if verdict.valid:
            puzzle.solution = ladder_in(graph, verdict.words)
    return puzzle


def par_of(graph: Graph, place: str, begin: str, end: str) -> int:
    """Raises a `ValueError` that names `place` if the pair is not a puzzle."""
    par = _native.distance(graph, begin, end)
    if par is None:
        raise ValueError(f"{place}: there is no ladder: {reasons.for_pair(graph, begin, end)}")
    if par == 0:
        raise ValueError(f"{place}: both ends are {quote(begin)}")
    return par


def _ends(graph: Graph, place: str, kept: Kept) -> tuple[str, str]:
    wanted = "a Puzzle or a (begin, end) pair"
    if isinstance(kept, set | frozenset | dict):
        raise wrong_type(place, kept, wanted)
    if isinstance(kept, Puzzle | Solved):
        ends = [kept.solution[0], kept.solution[-1]]
    else:
        ends = listed(place, kept, wanted)
    if len(ends) != 2:
        raise ValueError(f"{place} must be {wanted}")
    spell = graph.spell
    return spell(ends[0], f"{place}[0]"), spell(ends[1], f"{place}[1]")
