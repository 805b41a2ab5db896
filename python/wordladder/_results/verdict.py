"""What the judge made of an answer."""

from .._support.light_typing import Any
from .._support.wording import amount
from .ladder import spelling_of

#: The words, par, position, reason, fault and progress, from which the rest follows.
Facts = tuple[list[str], int | None, int | None, str | None, str | None, float | None]


class Verdict:
    """What `WordGraph.check` made of an answer. It is true when the answer is `valid`.

    `words` is what was judged, and `steps` counts its moves. `par` counts those of a shortest
    ladder, or is `None` if there is none. `shortest` says that the answer is valid and meets par.
    `score` is `par / steps`, or 0 if the answer is not valid. Then `position` is the index of the
    first word at fault, `fault` is the kind of fault and `reason` words it; else they are `None`.
    `progress` is partial credit: 1 if valid, or the share of the way that its legal start covers.

    >>> verdict = WordGraph(["cat", "cut", "cot", "cog"]).check("cat, cut, cot, cog")
    >>> verdict.valid, verdict.shortest, verdict.steps, verdict.par, round(verdict.score, 2)
    (True, False, 3, 2, 0.67)
    """

    __module__ = "wordladder"
    __slots__ = (
        "fault",
        "par",
        "position",
        "progress",
        "reason",
        "score",
        "shortest",
        "steps",
        "valid",
        "words",
    )

    words: list[str]
    valid: bool
    steps: int
    par: int | None
    shortest: bool
    score: float
    position: int | None
    reason: str | None
    fault: str | None
    progress: float | None

    def __init__(self, *stored: Any) -> None:
        """Only an older pickle calls the class. Get a verdict from `WordGraph.check`."""
        from .._support import migrations

        self.__setstate__(migrations.verdict_state(*stored))

    def __bool__(self) -> bool:
        return self.valid

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.steps, self.par, self.reason))

    def __getstate__(self) -> Facts:
        return self.words, self.par, self.position, self.reason, self.fault, self.progress

    def __setstate__(self, facts: Facts) -> None:
        words, par, position, self.reason, self.fault, self.progress = facts
        valid, steps = position is None, len(words) - 1 if words else 0
        self.words, self.par, self.position = words, par, position
        self.valid, self.steps, self.shortest = valid, steps, valid and steps == par
        self.score = 0.0 if not valid or par is None else par / steps if steps else 1.0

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
