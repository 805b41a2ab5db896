"""What the judge made of an answer."""

from .._support.light_typing import Any
from .._support.wording import amount
from .ladder import spelling_of

#: The words, par, position, reason, fault and progress, from which the rest follows.
Facts = tuple[list[str], int | None, int | None, str | None, str | None, float | None]


class Verdict:
    """What `WordGraph.check` made of an answer. It is true when the answer is `valid`.

    `words` is what was judged. `par` is the number of steps in a shortest ladder, or `None` if
    there is none. `progress` is partial credit: 1 if the answer is valid, or else a measure of how
    near its legal moves came to the end. For an invalid answer, `position` is the index of the
    first wrong word, `fault` is the kind of fault and `reason` describes it. Otherwise they are
    `None`.

    >>> verdict = WordGraph(["cat", "cut", "cot", "cog"]).check("cat, cut, cot, cog")
    >>> verdict.valid, verdict.shortest, verdict.steps, verdict.par, round(verdict.score, 2)
    (True, False, 3, 2, 0.67)
    """

    __module__ = "wordladder"
    __slots__ = ("fault", "par", "position", "progress", "reason", "words")

    words: list[str]
    par: int | None
    position: int | None
    reason: str | None
    fault: str | None
    progress: float | None

    def __init__(self, *stored: Any) -> None:
        """Only an older pickle calls the class. Get a verdict from `WordGraph.check`."""
        from .._support import migrations

        self.__setstate__(migrations.verdict_state(*stored))

    @property
    def valid(self) -> bool:
        """Whether the answer is a ladder between its ends.

        >>> WordGraph(["cot", "cog"]).check("cat, cut").valid
        False
        """
        return self.position is None

    @property
    def steps(self) -> int:
        """The number of moves in `words`.

        >>> WordGraph(["cot", "cog"]).check("cat, cot, cog").steps
        2
        """
        return len(self.words) - 1 if self.words else 0

    @property
    def shortest(self) -> bool:
        """Whether the answer is valid and meets par.

        >>> WordGraph(["cot", "cog"]).check("cat, cot, cog").shortest
        True
        """
        return self.valid and self.steps == self.par

    @property
    def score(self) -> float:
        """`par / steps`, or 0 if the answer is not valid.

        >>> WordGraph(["cot", "cog"]).check("cat, cot, cog, cot, cog").score
        0.5
        """
        if self.position is not None or self.par is None:
            return 0.0
        steps = len(self.words) - 1
        return self.par / steps if steps else 1.0

    def __bool__(self) -> bool:
        return self.position is None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.steps, self.par, self.reason))

    def __getstate__(self) -> Facts:
        return self.words, self.par, self.position, self.reason, self.fault, self.progress

    def __setstate__(self, facts: Facts) -> None:
        self.words, self.par, self.position, self.reason, self.fault, self.progress = facts

    def __str__(self) -> str:
        if not self.valid:
            return f"invalid: {self.reason}"
        steps = amount(self.steps, "step")
        return f"valid: {steps}, " + ("the shortest" if self.shortest else f"and par is {self.par}")

    def __repr__(self) -> str:
        return f"<Verdict {self}>"

    def _repr_html_(self) -> str:
        from .._render import notebook, rungs, tiles

        shown = rungs.abridged(
            self.words, spelling_of(self.words), tiles.MAX_ROWS, keep=self.position
        )
        return notebook.verdict(str(self), shown, self.position)
