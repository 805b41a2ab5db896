"""The judges' problems: their names, their limits and their right answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple

from .._shortest import shortest_ladders
from .._solve import ladder_length
from .._support.arguments import wrong_type
from .._support.wording import quote

_MOST_WORDS_IN_AN_ANSWER = 100_000


class Input(NamedTuple):
    """What a solution is called with."""

    begin: str
    end: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Case:
    """An input to a problem, with its right answer.

    >>> case = cases("leetcode-127", 1)[0]
    >>> case.expected == ladder_length(case.begin, case.end, case.words)
    True
    """

    __module__ = "wordladder"

    begin: str
    end: str
    words: list[str]
    expected: int | list[list[str]]

    def to_dict(self) -> dict[str, Any]:
        """The four fields, ready for JSON.

        >>> list(cases("leetcode-127", 1)[0].to_dict())
        ['begin', 'end', 'words', 'expected']
        """
        fields = {"begin": self.begin, "end": self.end, "words": list(self.words)}
        return fields | {"expected": self.expected}


class Judge(NamedTuple):
    """How a site runs a solution, as far as that decides a verdict."""

    name: str
    #: Whether the common parts of the standard library are there without an import.
    preloads: bool
    #: Whether it runs every case in one process, so that globals last from one to the next.
    keeps_state: bool


LEETCODE = Judge("LeetCode", preloads=True, keeps_state=True)
GEEKSFORGEEKS = Judge("GeeksforGeeks", preloads=True, keeps_state=True)
PROGRAMMERS = Judge("Programmers", preloads=False, keeps_state=False)


@dataclass(frozen=True)
class Problem:
    name: str
    function: str
    parameters: tuple[str, str, str]
    asks_for: Literal["ladders", "words", "steps"]
    #: The answer when there is no ladder.
    none: int | list[list[str]]
    #: The letters that a word may have, and the words that a list may have.
    lengths: range
    sizes: range
    alphabet: str = ascii_lowercase
    judge: Judge = LEETCODE

    def answer(self, given: Input) -> int | list[list[str]]:
        if self.asks_for == "ladders":
            return [list(ladder) for ladder in shortest_ladders(*given)]
        if length := ladder_length(*given):
            return length if self.asks_for == "words" else length - 1
        return self.none

    def case(self, given: Input) -> Case:
        return Case(given.begin, given.end, list(given.words), self.answer(given))

    def allows(self, given: Input) -> bool:
        """Every input that we make has the problem's letters, and words of one length."""
        return (
            given.begin != given.end
            and len(given.begin) in self.lengths
            and len(given.words) in self.sizes
            and len(set(given.words)) == len(given.words)
            and (self.asks_for != "ladders" or _answer_size(given) <= _MOST_WORDS_IN_AN_ANSWER)
        )

    def accepts(self, given: Input, got: object) -> bool:
        expected = self.answer(given)
        if isinstance(expected, list) and isinstance(got, list):
            return sorted(got, key=repr) == sorted(expected, key=repr)
        return got == expected


def _answer_size(given: Input) -> int:
    return shortest_ladders(*given).total * ladder_length(*given)


_LEETCODE_127 = Problem(
    name="leetcode-127",
    function="ladderLength",
    parameters=("beginWord", "endWord", "wordList"),
    asks_for="words",
    none=0,
    lengths=range(1, 11),
    sizes=range(1, 5001),
)
_LEETCODE_126 = replace(
    _LEETCODE_127,
    name="leetcode-126",
    function="findLadders",
    asks_for="ladders",
    none=[],
    lengths=range(1, 6),
    sizes=range(1, 501),
)
_LEETCODE_433 = Problem(
    name="leetcode-433",
    function="minMutation",
    parameters=("startGene", "endGene", "bank"),
    asks_for="steps",
    none=-1,
    lengths=range(8, 9),
    sizes=range(11),
    alphabet="ACGT",
)
_GFG_1 = replace(
    _LEETCODE_127,
    name="gfg-word-ladder-1",
    function="wordLadderLength",
    parameters=("startWord", "targetWord", "wordList"),
    sizes=range(1, 101),
    judge=GEEKSFORGEEKS,
)
_GFG_2 = replace(
    _GFG_1, name="gfg-word-ladder-2", function="findSequences", asks_for="ladders", none=[]
)
_PROGRAMMERS_43163 = Problem(
    name="programmers-43163",
    function="solution",
    parameters=("begin", "target", "words"),
    asks_for="steps",
    none=0,
    lengths=range(3, 11),
    sizes=range(3, 51),
    judge=PROGRAMMERS,
)

#: In the order that their names are looked for: a solution to 126 may call one to 127.
PROBLEMS: Sequence[Problem] = (
    _LEETCODE_126,
    _GFG_2,
    _LEETCODE_127,
    _GFG_1,
    _LEETCODE_433,
    _PROGRAMMERS_43163,
)


def problem_named(name: object) -> Problem:
    if not isinstance(name, str):
        raise wrong_type("problem", name, "str")
    for problem in PROBLEMS:
        if problem.name == name:
            return problem
    names = ", ".join(problem.name for problem in PROBLEMS)
    raise ValueError(f"problem must be one of {names}, not {quote(name)}")
