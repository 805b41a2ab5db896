"""What the judge made of an answer."""

from .._support.hints import Any
from .._support.spelling import EXACT
from .._support.wording import amount


class Verdict:
    """What `WordGraph.check` made of an answer. It is true when the answer is `valid`.

    `steps` counts the answer's moves and `par` those of a shortest ladder, or is `None` if there
    is no ladder. `shortest` says that the answer is valid and meets par. `score` is `par / steps`,
    or 0 if the answer is not valid; then `position` is the index of the first word at fault and
    `reason` says what is wrong. Otherwise those two are `None`.

    >>> verdict = WordGraph(["cat", "cut", "cot", "cog"]).check("cat, cut, cot, cog")
    >>> verdict.valid, verdict.shortest, verdict.steps, verdict.par, round(verdict.score, 2)
    (True, False, 3, 2, 0.67)
    """

    __module__ = "wordladder"
    __slots__ = ("_words", "par", "position", "reason", "score", "shortest", "steps", "valid")

    def __init__(
        self, words: list[str], par: int | None, position: int | None, reason: str | None
    ) -> None:
        self._words = words
        self.valid: bool = position is None
        self.steps: int = max(len(words) - 1, 0)
        self.par: int | None = par
        self.shortest: bool = self.valid and self.steps == par
        self.score: float = 0.0
        if self.valid and par is not None:
            self.score = par / self.steps if self.steps else 1.0
        self.position: int | None = position
        self.reason: str | None = reason

    def __bool__(self) -> bool:
        return self.valid

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.steps, self.par, self.reason))

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, (self._words, self.par, self.position, self.reason)

    def __str__(self) -> str:
        if not self.valid:
            return f"invalid: {self.reason}"
        steps = amount(self.steps, "step")
        return f"valid: {steps}, " + ("the shortest" if self.shortest else f"and par is {self.par}")

    def __repr__(self) -> str:
        return f"<Verdict {self}>"

    def _repr_html_(self) -> str:
        from .._render import notebook, rungs, tiles

        shown = rungs.abridged(self._words, EXACT, tiles.MAX_ROWS, keep=self.position)
        return notebook.verdict(str(self), shown, self.position)
