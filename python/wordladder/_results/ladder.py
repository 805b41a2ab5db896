"""One ladder."""

import functools

from .._native import Spelling
from .._support.light_typing import Any
from .._support.spelling import EXACT, Letters, spelling_for


class Ladder(list[str]):
    """The words of a ladder: a list that also knows its steps, and shows as tiles in Jupyter.

    >>> ladder = shortest_ladder("hit", "dot", ["hot", "dot"])
    >>> ladder, ladder.steps
    (['hit', 'hot', 'dot'], 2)
    """

    __module__ = "wordladder"
    __slots__ = ("_language_sample",)
    _spelling = EXACT
    #: That of its graph. A ladder that a caller made has none.
    _language_sample: list[str]

    @property
    def steps(self) -> int:
        """The number of moves.

        >>> shortest_ladder("cold", "warm").steps
        4
        """
        return max(len(self) - 1, 0)

    def _repr_html_(self) -> str:
        from .._render import notebook, rungs, tiles

        return notebook.ladder(rungs.abridged(self, self._spelling, tiles.MAX_ROWS))

    def __getstate__(self) -> tuple[Any, dict[str, Any]]:
        """The usual state of slots, which the oldest protocols refuse to work out."""
        slots = {name: getattr(self, name) for name in Ladder.__slots__ if hasattr(self, name)}
        return getattr(self, "__dict__", None), slots

    @classmethod
    def _in_letters(cls, letters: Letters, words: list[str]) -> "Ladder":
        """Pickles name this, so it keeps its name and its arguments."""
        return ladder_type(letters)(words)


@functools.lru_cache(64)
def ladder_type(letters: Letters) -> type[Ladder]:
    """The class knows the letters, so that Rust can make a ladder as it makes any list."""
    if letters is None:
        return Ladder

    class LetteredLadder(Ladder):
        __slots__ = ()
        _spelling = spelling_for(False, letters)

        def __reduce__(self) -> tuple[Any, ...]:
            return Ladder._in_letters, (letters, list(self)), self.__getstate__()

    return LetteredLadder


def spelling_of(words: object) -> Spelling:
    """A plain list has code points for letters."""
    return words._spelling if isinstance(words, Ladder) else EXACT
