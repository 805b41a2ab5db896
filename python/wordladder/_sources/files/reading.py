"""What the steps of reading a file share: the request, the entries, and what is wrong with them."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from ..._native import Spelling
from ..._support.errors import WordListProblem
from ..._support.spelling import normalize
from .lines import pieces

Column = str | int | None
SHEETS = (".csv", ".tsv", ".xlsx")
_Item = TypeVar("_Item")
_Problem = TypeVar("_Problem", bound=WordListProblem)


class Advice(NamedTuple):
    option: str
    value: str | int | None
    #: With braces where the option goes.
    sentence: str
    #: Values to try if `value` does not work.
    others: tuple[str | int, ...] = ()


SAVE_AS = "Save it as CSV or plain text, in UTF-8"
USE_PATTERN = Advice("pattern", None, "Pass {}, a regular expression that finds each line's word")
USE_COLUMN = Advice(
    "column", 0, "If the words are one column, pass {}, and otherwise a pattern", tuple(range(1, 8))
)


class Refusal(Exception):
    """It is raised to refuse a file, or handed over as a doubt about one."""

    def __init__(self, reason: str, advice: Advice | None = None, *, line: int = 0, near: str = ""):
        """`near` is text on the line at fault, which saves numbering the lines of a good file."""
        super().__init__(reason)
        self.advice, self.line, self._near = advice, line, normalize(near)

    def as_problem(self, kind: type[_Problem], path: str, text: str) -> _Problem:
        problem = kind(str(self))
        problem.path, problem.line = path, self.line or self._first_line_near(text)
        if self.advice:
            problem.option, problem.value, problem._advice, _ = self.advice
        return problem

    def _first_line_near(self, text: str) -> int | None:
        lines_before = 0
        for piece in pieces(text) if self._near else ():
            # The mark keeps blank lines at the start from being stripped.
            above, found, _ = normalize(f"\0{piece}").partition(self._near)
            if found:
                return lines_before + above.count("\n") + 1
            lines_before += piece.count("\n")
        return None


class Reading(NamedTuple):
    column: Column
    pattern: re.Pattern[str] | None
    spelling: Spelling
    names: bool
    with_counts: bool
    #: Each step adds its own. The first of each wording becomes a warning.
    doubts: list[Refusal]
    #: Of the file's name, once it is unpacked.
    suffix: str = ""

    def doubt(self, reason: str, near: str = "", advice: Advice | None = None) -> None:
        self.doubts.append(Refusal(reason, advice, near=near))


class Entries(NamedTuple):
    #: A few at a time, so that memory stays low and Ctrl-C gets in: a list, or whole lines.
    batches: Iterable[list[str] | str]
    #: The file said, in a syntax with no doubt in it, that these strings are its words.
    are_certain: bool = False
    #: A cell for each entry, if counts are wanted. It may fill only as the batches are read.
    counts: list[str] | None = None


def batched(items: Iterable[_Item]) -> Iterator[list[_Item]]:
    source = iter(items)
    return iter(lambda: list(islice(source, 512)), [])
