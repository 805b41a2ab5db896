"""One question on one dictionary."""

import functools
from collections.abc import Iterable, Mapping

from . import _native
from ._graph.word_graph import WordGraph, load_english
from ._results.ladder import Ladder
from ._results.ladders import Ladders
from ._sources.contents import check_commonness
from ._sources.english.editions import TOP_LEVEL
from ._support.iterables import searchable_words
from ._support.moves import Moves
from ._support.spelling import normalize

_BEYOND_THE_LONGEST_WORD = 99


def ladder_length(begin: str, end: str, words: Iterable[str] | None = None) -> int:
    """The number of words in a shortest ladder from `begin` to `end`, or 0 if there is none.

    A move changes one letter. `end` and the words between must be in `words`; `begin` need not
    be. `words` is any iterable of `str`, a `WordGraph`, or `None` for English.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    if words is None:
        words = english_around(end)
    if isinstance(words, WordGraph):
        steps = words.distance(begin, end)
        return 0 if steps is None else steps + 1
    return _native.ladder_length(begin, end, searchable_words(begin, end, words))


def ladder_steps(begin: str, end: str, words: Iterable[str] | None = None) -> int:
    """The number of moves in a shortest ladder, or 0 if there is none. See `ladder_length`.

    >>> ladder_steps("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    4
    """
    return (ladder_length(begin, end, words) or 1) - 1


def shortest_ladder(begin: str, end: str, words: Iterable[str] | None = None) -> Ladder | None:
    """The most familiar of the shortest ladders, or `None` if there is none.

    A mapping as `words` gives each word's commonness. With none known, the ladder is the
    alphabetically first.

    >>> shortest_ladder("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    ['hit', 'hot', 'dot', 'dog', 'cog']
    """
    return _graph_for(begin, end, words, ranked=True).shortest_ladder(begin, end)


def shortest_ladders(begin: str, end: str, words: Iterable[str] | None = None) -> Ladders:
    """All the shortest ladders, lazily and in alphabetical order.

    >>> list(shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))
    [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
    """
    return _graph_for(begin, end, words, ranked=False).shortest_ladders(begin, end)


def _graph_for(begin: str, end: str, words: Iterable[str] | None, *, ranked: bool) -> WordGraph:
    if words is None:
        return english_around(end)
    if isinstance(words, WordGraph):
        return words
    usable = _native.usable_words(begin, end, searchable_words(begin, end, words))
    if not ranked or not isinstance(words, Mapping):
        return WordGraph(usable)
    check_commonness(words, only_length=str.__len__(end))
    return WordGraph({word: words[word] for word in usable if word in words})


def english_around(end: object, edition: int = 1, moves: Moves = ()) -> WordGraph:
    """The words of the length of `end`: a small part, and so quickly built."""
    length = len(normalize(end)) if isinstance(end, str) else 0
    return _english_of_length(min(length, _BEYOND_THE_LONGEST_WORD), edition, moves)


@functools.cache
def _english_of_length(length: int, edition: int, moves: Moves) -> WordGraph:
    return load_english(edition, TOP_LEVEL, True, moves, length)
