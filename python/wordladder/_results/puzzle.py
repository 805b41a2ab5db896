"""A puzzle."""

from .._native import TooFewPuzzlesError
from .._support.light_typing import Any, Callable
from .._support.wording import amount, quote
from .ladder import Ladder, spelling_of

#: The keys of `to_dict`.
COLUMNS = ("begin", "end", "steps", "solution", "total", "fair", "detour")


class Puzzle:
    """Get from `begin` to `end` in `steps` moves. `WordGraph.puzzles` makes them.

    `solution` is one answer, in common words. `total` counts all the shortest ladders. A puzzle is
    `fair` if common words reach par, which is always so for `WordGraph.puzzles`. Otherwise its
    `solution` is longer than par, or has words that are not common. `detour` is `steps` minus the
    number of places in which the ends differ.

    >>> [puzzle] = WordGraph(["cat", "cot", "cog"]).puzzles(1, steps=2)
    >>> sorted([puzzle.begin, puzzle.end]), puzzle.steps, puzzle.solution[1], puzzle.total
    (['cat', 'cog'], 2, 'cot', 1)
    """

    __module__ = "wordladder"
    __slots__ = ("begin", "detour", "end", "fair", "solution", "steps", "total")

    def __init__(
        self,
        solution: Ladder,
        total: int,
        steps: int | None = None,
        fair: bool = True,
        detour: int | None = None,
    ) -> None:
        """Get a puzzle from a `WordGraph`. Older pickles pass two, four or five arguments."""
        self.solution = solution
        self.begin = solution[0]
        self.end = solution[-1]
        self.steps = len(solution) - 1 if steps is None else steps
        self.total = total
        self.fair = fair
        self.detour = detour

    def to_dict(self) -> dict[str, Any]:
        """Plain values, for JSON, pandas or a dataset.

        >>> list(WordGraph.english().puzzles(1)[0].to_dict())
        ['begin', 'end', 'steps', 'solution', 'total', 'fair', 'detour']
        """
        return {name: getattr(self, name) for name in COLUMNS} | {"solution": list(self.solution)}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.begin, self.end))

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in COLUMNS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name in COLUMNS:
            setattr(self, name, state[name])

    def __repr__(self) -> str:
        return f"<Puzzle: {quote(self.begin)} to {quote(self.end)} in {amount(self.steps, 'step')}>"

    def _repr_html_(self) -> str:
        from .._render import notebook, rungs

        spelling = spelling_of(self.solution)
        begin, end = (rungs.rung_at([word], 0, spelling) for word in (self.begin, self.end))
        return notebook.puzzle(begin, end, self.steps, self.total)


def up_to(count: int, draw: Callable[[int], list[Puzzle]]) -> list[Puzzle]:
    """`draw(count)`, or as many puzzles as there are if that is too many."""
    try:
        return draw(count)
    except TooFewPuzzlesError as error:
        return draw(error.available)
