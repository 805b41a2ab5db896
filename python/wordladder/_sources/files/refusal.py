"""What is wrong with a file, before its name and the line are added."""

from typing import NamedTuple, TypeVar

from ..._support.errors import WordListProblem
from ..._support.spelling import normalize
from .pieces import pieces

_Problem = TypeVar("_Problem", bound=WordListProblem)


class Advice(NamedTuple):
    option: str
    value: str | int | None
    #: With braces where the option goes.
    sentence: str


USE_PATTERN = Advice("pattern", None, "Pass {}, a regular expression that finds each line's word")


class Refusal(Exception):
    """It is raised to refuse a file, or handed over as a doubt about one."""

    def __init__(
        self,
        reason: str,
        advice: Advice | None = None,
        *,
        line: int | None = None,
        near: str | list[str] | None = None,
    ) -> None:
        """`near` is text on the line at fault, which saves numbering the lines of a good file."""
        super().__init__(reason)
        self.advice = advice
        self._line = line
        self._near = [near] if isinstance(near, str) else near

    def as_problem(self, kind: type[_Problem], path: str, text: str) -> _Problem:
        problem = kind(str(self))
        problem.path, problem.line = path, self._line or self._first_line_near(text)
        if self.advice:
            problem.option, problem.value, problem._advice = self.advice
        return problem

    def _first_line_near(self, text: str) -> int | None:
        if not self._near:
            return None
        wanted, lines_before = list(map(normalize, self._near)), 0
        for piece in pieces(text):
            if _has_all(piece, wanted):
                for number, line in enumerate(piece.split("\n"), lines_before + 1):
                    if _has_all(line, wanted):
                        return number
            lines_before += piece.count("\n")
        return None


def _has_all(text: str, parts: list[str]) -> bool:
    text = normalize(text)
    return all(part in text for part in parts)
