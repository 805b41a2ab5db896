"""What the judge made of an answer."""

from .._support.light_typing import Any
from .._support.wording import amount
from .ladder import spelling_of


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

    def __init__(
        self,
        words: list[str],
        par: int | None,
        position: int | None,
        reason: str | None,
        fault: str | None = None,
        progress: float | None = None,
    ) -> None:
        """The first release pickled only the first four arguments."""
        valid, steps = position is None, len(words) - 1 if words else 0
        self.words: list[str] = words
        self.valid: bool = valid
        self.steps: int = steps
        self.par: int | None = par
        self.shortest: bool = valid and steps == par
        self.score: float = 0.0 if not valid or par is None else par / steps if steps else 1.0
        self.position: int | None = position
        self.reason: str | None = reason
        self.fault: str | None = fault
        self.progress: float | None = 1.0 if valid else progress

    def __bool__(self) -> bool:
        return self.valid

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash((self.steps, self.par, self.reason))

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, (*self._facts(), self.fault, self.progress)

    def _facts(self) -> tuple[Any, ...]:
        return self.words, self.par, self.position, self.reason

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
