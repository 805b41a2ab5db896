"""Says which demand of `wordladder solve` could not be met."""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import Ladder, SearchLimitError, WordGraph
from .._support.wording import amount, quote, steps_between
from . import dictionary


class Demands(NamedTuple):
    """All but the steps."""

    avoid: Sequence[str] = ()
    common: Iterable[str] | int | None = None
    via: Sequence[str] = ()

    def find(
        self, graph: WordGraph, begin: str, end: str, steps: tuple[int, int] | None = None
    ) -> Ladder | None:
        return graph.find_ladder(begin, end, steps=steps, **self._asdict())


def why(graph: WordGraph, options: Namespace) -> str:
    """Adds the demands one at a time, until no ladder is left."""
    begin, end = options.begin, options.end
    if graph.distance(begin, end) is None:
        return graph.explain(begin, end)
    demands, shortest = Demands(), None
    try:
        for demands, complaint in _one_more_at_a_time(options):
            shortest = demands.find(graph, begin, end)
            if shortest is None:
                return complaint
    except SearchLimitError:
        return "none meets all these demands"
    low, high = options.steps
    such = "such a ladder" if any(demands) else "a ladder"
    if shortest and (fewest := fewest_steps(graph, shortest, demands)) > high:
        return f"--steps is too few: {such} takes at least {amount(fewest, 'step')}"
    wanted = steps_between(low, high)
    return f"--steps cannot be met: there is not {such} of {wanted}, with no word repeated"


def fewest_steps(graph: WordGraph, ladder: Ladder, demands: Demands, least: int = 0) -> int:
    """`find_ladder` may have taken more, to get round a word that puzzles never show."""
    steps = ladder.steps
    while steps > least:
        shorter = demands.find(graph, ladder[0], ladder[-1], (least, steps - 1))
        if not shorter:
            break
        steps = shorter.steps
    return steps


def _one_more_at_a_time(options: Namespace) -> Iterator[tuple[Demands, str]]:
    """Each comes with what to say if it is the first that no ladder meets."""
    demands = Demands(avoid=options.avoid)
    yield demands, "every ladder has a word of --avoid"
    demands = demands._replace(common=dictionary.common(options))
    yield demands, f"the words of --common {options.common} give no ladder"
    for count, word in enumerate(options.via, 1):
        after = f" after {quote(options.via[count - 2])}" if count > 1 else ""
        complaint = f"--via cannot be met: no ladder can pass through {quote(word)}{after}"
        yield demands._replace(via=options.via[:count]), complaint
