"""Says which demand of `wordladder solve` could not be met."""

from argparse import Namespace
from typing import Any

from .. import Ladder, SearchLimitError, WordGraph
from .._support.wording import amount, quote, steps_between
from . import dictionary


def why(graph: WordGraph, options: Namespace) -> str:
    """Adds the demands one at a time, until no ladder is left."""
    begin, end = options.begin, options.end
    if graph.distance(begin, end) is None:
        return graph.explain(begin, end)
    met: dict[str, Any] = {}
    shortest: Ladder | None = None
    try:
        for demand, complaint in _demands(options):
            shortest = graph.find_ladder(begin, end, **(met := met | demand))
            if shortest is None:
                return complaint
    except SearchLimitError:
        return "none meets all these demands"
    low, high = options.steps
    such = "such a ladder" if any(met.values()) else "a ladder"
    if shortest and (fewest := fewest_steps(graph, shortest, met)) > high:
        return f"--steps is too few: {such} takes at least {amount(fewest, 'step')}"
    wanted = steps_between(low, high)
    return f"--steps cannot be met: there is not {such} of {wanted}, with no word repeated"


def fewest_steps(graph: WordGraph, ladder: Ladder, demands: dict[str, Any], least: int = 0) -> int:
    """`find_ladder` may have taken more, to get round a word that puzzles never show."""
    steps = ladder.steps
    while steps > least:
        shorter = graph.find_ladder(ladder[0], ladder[-1], steps=(least, steps - 1), **demands)
        if not shorter:
            break
        steps = shorter.steps
    return steps


def _demands(options: Namespace) -> list[tuple[dict[str, Any], str]]:
    demands: list[tuple[dict[str, Any], str]] = [
        ({"avoid": options.avoid}, "every ladder has a word of --avoid"),
        (
            {"common": dictionary.common(options)},
            f"the words of --common {options.common} give no ladder",
        ),
    ]
    for count, word in enumerate(options.via, 1):
        after = f" after {quote(options.via[count - 2])}" if count > 1 else ""
        complaint = f"--via cannot be met: no ladder can pass through {quote(word)}{after}"
        demands.append(({"via": options.via[:count]}, complaint))
    return demands
