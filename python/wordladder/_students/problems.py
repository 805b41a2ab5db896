"""The judges' problems: their names, their limits and their right answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, Literal, NamedTuple

from .. import ladder_length, shortest_ladders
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


_LEETCODE = "beginWord", "endWord", "wordList"
_GENES = "startGene", "endGene", "bank"
_PROGRAMMERS = "begin", "target", "words"

#: In the order that their names are looked for: a solution to 126 may call one to 127.
PROBLEMS: Sequence[Problem] = (
    Problem("leetcode-126", "findLadders", _LEETCODE, "ladders", [], range(1, 6), range(1, 501)),
    Problem("leetcode-127", "ladderLength", _LEETCODE, "words", 0, range(1, 11), range(1, 5001)),
    Problem("leetcode-433", "minMutation", _GENES, "steps", -1, range(8, 9), range(11), "ACGT"),
    Problem("programmers-43163", "solution", _PROGRAMMERS, "steps", 0, range(3, 11), range(3, 51)),
)


def problem_named(name: object) -> Problem:
    if not isinstance(name, str):
        raise wrong_type("problem", name, "str")
    for problem in PROBLEMS:
        if problem.name == name:
            return problem
    names = ", ".join(problem.name for problem in PROBLEMS)
    raise ValueError(f"problem must be one of {names}, not {quote(name)}")
