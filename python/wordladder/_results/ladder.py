"""One ladder."""

from .._support.spelling import EXACT


class Ladder(list[str]):
    """The words of a ladder: a list that also knows its steps, and shows as tiles in Jupyter.

    >>> ladder = shortest_ladder("hit", "dot", ["hot", "dot"])
    >>> ladder, ladder.steps
    (['hit', 'hot', 'dot'], 2)
    """

    __module__ = "wordladder"
    __slots__ = ()

    @property
    def steps(self) -> int:
        """The number of moves.

        >>> shortest_ladder("cold", "warm").steps
        4
        """
        return max(len(self) - 1, 0)

    def _repr_html_(self) -> str:
        from .._render import notebook, rungs, tiles

        return notebook.ladder(rungs.abridged(self, EXACT, tiles.MAX_ROWS))
