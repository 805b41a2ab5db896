"""A puzzle, and the request for some."""

from __future__ import annotations

import operator
import os
from typing import Any, NamedTuple

from .._render import html as _html
from .._support import arguments as _arguments
from .._support.arguments import integer, wrong_type
from .._support.wording import amount, quote
from .ladders import Ladder

# Beyond any graph's pairs and steps, and within Rust's integers.
_MANY_PAIRS, _MANY_STEPS = 2**62, 2**31


class Puzzle:
    """Get from `begin` to `end` in `steps` moves. `WordGraph.puzzles` makes them.

    `solution` is one answer, in common words. `total` counts all the shortest ladders.

    >>> [puzzle] = WordGraph(["cat", "cot", "cog"]).puzzles(1, steps=2)
    >>> sorted([puzzle.begin, puzzle.end]), puzzle.steps, puzzle.solution[1], puzzle.total
    (['cat', 'cog'], 2, 'cot', 1)
    """

    __module__ = "wordladder"
    __slots__ = ("begin", "end", "solution", "steps", "total")

    def __init__(self, solution: Ladder, total: int) -> None:
        self.begin: str = solution[0]
        self.end: str = solution[-1]
        self.steps: int = len(solution) - 1
        self.solution: Ladder = solution
        self.total: int = total

    def to_dict(self) -> dict[str, Any]:
        """The five fields as plain values, for JSON, pandas or a dataset.

        >>> list(WordGraph.english().puzzles(1)[0].to_dict())
        ['begin', 'end', 'steps', 'solution', 'total']
        """
        return {
            "begin": self.begin,
            "end": self.end,
            "steps": self.steps,
            "solution": list(self.solution),
            "total": self.total,
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return (self.solution, self.total) == (other.solution, other.total)

    def __hash__(self) -> int:
        return hash((self.begin, self.end))

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self.solution, self.total)

    def __repr__(self) -> str:
        return f"<Puzzle: {quote(self.begin)} to {quote(self.end)} in {amount(self.steps, 'step')}>"

    def _repr_html_(self) -> str:
        return _html.puzzle(self.solution, self.total)


class Request(NamedTuple):
    """The arguments of `WordGraph.puzzles`, checked, as the native module reads them."""

    common: bytes
    endpoints: bytes
    length: int | None
    steps: tuple[int, int]
    max_solutions: int | None
    seed: int
    start: int
    stop: int


def request(
    count: int,
    *,
    length: int | None,
    steps: int | tuple[int, int] | None,
    seed: int | str | None,
    start: int,
    common: bytes,
    endpoints: bytes,
    max_solutions: int | None,
) -> Request:
    count = min(integer("count", count, 0), _MANY_PAIRS)
    start = min(integer("start", start, 0), _MANY_PAIRS)
    if max_solutions is not None:
        max_solutions = integer("max_solutions", max_solutions, 1, 2**63)
    length, key = _arguments.length(length), _key(seed)
    return Request(
        common, endpoints, length, _span(steps), max_solutions, key, start, start + count
    )


def _span(steps: int | tuple[int, int] | None) -> tuple[int, int]:
    if steps is None:
        return 1, _MANY_STEPS
    if not isinstance(steps, tuple | list):
        low = high = integer("steps", steps, 1)
    elif len(steps) == 2:
        low = integer("steps[0]", steps[0], 1)
        high = integer("steps[1]", steps[1], low)
    else:
        raise ValueError("steps must be one number or a (low, high) pair")
    return min(low, _MANY_STEPS), min(high, _MANY_STEPS)


def _key(seed: int | str | None) -> int:
    """Hashing makes near seeds unrelated. Every sequence depends on this: never change it."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "big")
    if isinstance(seed, str):
        name = f"str:{seed}"
    elif hasattr(seed, "__index__") and not isinstance(seed, bool):
        name = f"int:{operator.index(seed):x}"
    else:
        raise wrong_type("seed", seed, "int or str")
    import hashlib

    return int.from_bytes(hashlib.sha256(name.encode("utf-8", "surrogatepass")).digest()[:8], "big")
