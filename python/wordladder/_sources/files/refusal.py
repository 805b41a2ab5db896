"""Why a file cannot be read, and what to do about it."""

from ..._support.errors import WordListProblem

SAVE_AS = "Save it as CSV or plain text, in UTF-8"


class Advice:
    def __init__(self, sentence: str, option: str, *values: str | int) -> None:
        """`sentence` has braces where the option goes. Its value is the first that works."""
        self.sentence, self.option, self.values = sentence, option, values


_PATTERN = 'a regular expression that finds the word in each line, or ".+" for whole lines'
USE_PATTERN = Advice(f"Pass {{}}, {_PATTERN}", "pattern")
USE_COLUMN = Advice("If the words are one column, pass {}, or else a pattern", "column", *range(8))


class Refusal(Exception):
    def __init__(self, reason: str, advice: Advice | None = None, *, line: int = 0, near: str = ""):
        """`near` is text on the line at fault, which saves numbering the lines of a good file."""
        super().__init__(reason)
        self.advice, self.line, self.near = advice, line, near

    def as_problem(self, kind: type[WordListProblem], path: str) -> WordListProblem:
        problem = kind(str(self))
        problem.path, problem.line = path, self.line or None
        if advice := self.advice:
            problem.option, problem._advice = advice.option, advice.sentence
            problem.value = next(iter(advice.values), None)
        return problem
