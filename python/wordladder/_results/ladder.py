"""One ladder."""

import functools
from collections.abc import Sequence

from .._native import Graph, Spelling
from .._sources.english.language import Language
from .._support.light_typing import Any
from .._support.spelling import EXACT, Letters, spelling_for

#: A subclass's own attributes, and ours.
_State = tuple[dict[str, Any] | None, dict[str, Any]]


class Ladder(list[str]):
    """The words of a ladder: a list that also knows its steps, and shows as tiles in Jupyter.

    >>> ladder = shortest_ladder("hit", "dot", ["hot", "dot"])
    >>> ladder, ladder.steps
    (['hit', 'hot', 'dot'], 2)
    """

    __module__ = "wordladder"
    __slots__ = ("_language",)
    _spelling = EXACT
    #: The language of its dictionary. It is not set on a ladder that a caller made.
    _language: Language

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

    def __getstate__(self) -> _State:
        """It stores whether its dictionary is English, and none of that dictionary's words."""
        known = {"is_english": self._language.is_english()} if hasattr(self, "_language") else {}
        if known and self._language.drops_accents:
            known["drops_accents"] = True
        return getattr(self, "__dict__", None), known

    def __setstate__(self, state: _State) -> None:
        from .._support import migrations

        attributes, slots = migrations.ladder_state(state)
        if attributes:
            vars(self).update(attributes)
        for name, value in slots.items():
            if name == "is_english":
                self._language = Language(value, drops_accents="drops_accents" in slots)
            elif name != "drops_accents":
                setattr(self, name, value)

    @classmethod
    def _found_among(cls, words: list[str], among: str | None) -> "Ladder":
        """For a ladder that was found without a graph. `among` is a sample of the list."""
        ladder = cls(words)
        ladder._language = Language(among or words)
        return ladder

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


def ladder_in(graph: Graph, words: list[str]) -> Ladder:
    """With the graph's letters and language, as Rust makes one."""
    ladder = graph.options.ladder_type(words)
    ladder._language = graph.language
    return ladder


def spelling_of(words: object) -> Spelling:
    """A plain list has code points for letters."""
    return words._spelling if isinstance(words, Ladder) else EXACT


def language_of(words: Sequence[str]) -> Language:
    """A plain list has no dictionary, and is its own sample."""
    return getattr(words, "_language", None) or Language(words)
