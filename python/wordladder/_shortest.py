"""The shortest ladders themselves, for one question on one dictionary."""

from __future__ import annotations

from . import _native
from ._results.ladder import Ladder
from ._results.ladders import Ladders
from ._small_graphs import excerpt, graph_for, ranked_excerpt
from ._solve import Words
from ._sources.normalized_words import question_on_a_list
from ._support.light_typing import Mapping


def shortest_ladder(begin: str, end: str, words: Words = None) -> Ladder | None:
    """The most familiar of the shortest ladders, or `None` if there is none.

    Counts say how familiar each word is. They come from a file, or from a mapping that you pass as
    `words`. Without counts, you get the alphabetically first ladder.

    >>> shortest_ladder("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    ['hit', 'hot', 'dot', 'dog', 'cog']
    """
    if type(words) is not list:
        if (graph := graph_for(end, words)) is not None:
            return graph.shortest_ladder(begin, end)
        if isinstance(words, Mapping):
            return ranked_excerpt(begin, end, words).shortest_ladder(begin, end)
        begin, end, words = question_on_a_list(begin, end, words)
    found, sample, _ = _native.ladder_words(begin, end, words, False)
    return Ladder._found_among(found, sample) if found else None


def shortest_ladders(begin: str, end: str, words: Words = None) -> Ladders:
    """All the shortest ladders, lazily and in alphabetical order.

    >>> list(shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))
    [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
    """
    if (graph := graph_for(end, words)) is None:
        graph = excerpt(begin, end, words)
    return graph.shortest_ladders(begin, end)
