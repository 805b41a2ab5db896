"""Draws puzzles from a seed's sequence."""

from collections.abc import Iterable

from .. import _native
from .._engine.engine import Engine
from .._results.puzzle import Puzzle
from .._support import arguments
from .._support.arguments import MANY_STEPS, integer
from .._support.seeds import seed_key

# Beyond any graph's pairs, and within Rust's integers.
_MANY_PAIRS = 2**62


class Filters:
    """Which pairs qualify as puzzles: checked, and as the native module reads them."""

    def __init__(
        self,
        engine: Engine,
        *,
        length: int | None = None,
        steps: int | tuple[int, int] | None = None,
        common: Iterable[str] | None = None,
        endpoints: Iterable[str] | None = None,
        max_solutions: int | None = None,
    ) -> None:
        self.common = engine.default_common() if common is None else engine.mask(common, "common")
        self.endpoints = (
            engine.default_endpoints() if endpoints is None else engine.mask(endpoints, "endpoints")
        )
        self.length = arguments.length(length)
        self.fewest_steps, self.most_steps = (
            (1, MANY_STEPS) if steps is None else arguments.span("steps", steps, 1)
        )
        self.max_solutions = (
            None if max_solutions is None else integer("max_solutions", max_solutions, 1, 2**63)
        )


def draw(
    engine: Engine, filters: Filters, seed: int | str | None, start: int, count: int
) -> list[Puzzle]:
    count = min(integer("count", count, 0), _MANY_PAIRS)
    start = min(integer("start", start, 0), _MANY_PAIRS)
    found = _native.puzzles(engine.native, filters, seed_key(seed), start, start + count)
    return [Puzzle(solution, total) for solution, total in found]
