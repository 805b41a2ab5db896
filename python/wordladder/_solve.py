"""One question on one dictionary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import wordladder

from . import _native
from ._support.iterables import BUILT_IN, searchable_words

# The package loads `WordGraph` when it is first named, so a question on a list never pays for it.


def ladder_length(begin: str, end: str, words: Iterable[str] | None = None) -> int:
    """The number of words in a shortest ladder from `begin` to `end`, or 0 if there is none.

    A move changes one letter. `end` and the words between must be in `words`; `begin` need not
    be. `words` is any iterable of `str`, a `WordGraph`, or `None` for English.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    if type(words) not in BUILT_IN and (graph := _whole_graph(end, words)) is not None:
        steps = graph.distance(begin, end)
        return 0 if steps is None else steps + 1
    return _native.ladder_length(begin, end, searchable_words(begin, end, words))


def ladder_steps(begin: str, end: str, words: Iterable[str] | None = None) -> int:
    """The number of moves in a shortest ladder, or 0 if there is none. See `ladder_length`.

    >>> ladder_steps("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    4
    """
    return (ladder_length(begin, end, words) or 1) - 1


def shortest_ladder(
    begin: str, end: str, words: Iterable[str] | None = None
) -> wordladder.Ladder | None:
    """The most familiar of the shortest ladders, or `None` if there is none.

    A mapping as `words` gives each word's commonness. With none known, the ladder is the
    alphabetically first.

    >>> shortest_ladder("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    ['hit', 'hot', 'dot', 'dog', 'cog']
    """
    return _graph_for(begin, end, words, ranked=True).shortest_ladder(begin, end)


def shortest_ladders(
    begin: str, end: str, words: Iterable[str] | None = None
) -> wordladder.Ladders:
    """All the shortest ladders, lazily and in alphabetical order.

    >>> list(shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))
    [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
    """
    return _graph_for(begin, end, words, ranked=False).shortest_ladders(begin, end)


def _whole_graph(end: str, words: Iterable[str] | None) -> wordladder.WordGraph | None:
    """The graph that `words` is, or stands for."""
    if words is None:
        from ._graph.english_part import english_around

        return english_around(end)
    return words if isinstance(words, wordladder.WordGraph) else None


def _graph_for(
    begin: str, end: str, words: Iterable[str] | None, *, ranked: bool
) -> wordladder.WordGraph:
    if (graph := _whole_graph(end, words)) is not None:
        return graph
    usable = _native.usable_words(begin, end, searchable_words(begin, end, words))
    if not ranked or not isinstance(words, Mapping):
        return wordladder.WordGraph(usable)
    from ._sources.contents import check_commonness

    check_commonness(words, only_length=str.__len__(end))
    return wordladder.WordGraph({word: words[word] for word in usable if word in words})
