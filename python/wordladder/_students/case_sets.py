"""Deals the shapes into a set of cases."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from random import Random

from .._support.arguments import integer
from .._support.seeds import seed_key
from . import shapes
from .fixed_cases import fixed_inputs
from .problems import Case, Input, Problem, problem_named
from .sketch import NoRoom

_MOST_CASES = 1_000_000
# A shape that fails so often has no new input left, as happens to the smallest.
_TRIES = 200


def cases(problem: str, count: int, *, seed: int | str = 0) -> list[Case]:
    """Cases for an autograder, best first. The first 100 cover every shape and every limit.

    `problem` is "leetcode-127", "leetcode-126", "leetcode-433", "programmers-43163",
    "gfg-word-ladder-1" or "gfg-word-ladder-2". A seed gives the same cases within a release.

    >>> [case.expected for case in cases("leetcode-433", 3)[1:]]
    [-1, -1]
    """
    chosen = problem_named(problem)
    count = integer("count", count, 0, _MOST_CASES)
    return [chosen.case(given) for given in islice(inputs(chosen, seed), count)]


def inputs(problem: Problem, seed: int | str) -> Iterator[Input]:
    """Without end, and each different."""
    return _drawn(problem, Random(seed_key(seed)))


def _drawn(problem: Problem, chance: Random) -> Iterator[Input]:
    fixed = fixed_inputs(problem)
    seen = set(fixed)

    def one_of_each(some: Iterable[shapes.Shape]) -> Iterator[Input]:
        for shape in some:
            for _ in range(_TRIES):
                with suppress(NoRoom):
                    if (given := shape(problem, chance)) not in seen and problem.allows(given):
                        seen.add(given)
                        yield given
                        break

    yield from one_of_each([*shapes.SMALL, *shapes.heavy(problem)])
    yield from fixed
    yield from one_of_each(cycle([shapes.few_letters] * 50 + [*shapes.SMALL]))
