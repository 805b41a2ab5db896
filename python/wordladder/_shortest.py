"""The shortest ladders themselves, for one question on one dictionary.

One ladder on a list needs no graph, so graphs are imported on first use.
"""

from __future__ import annotations

from . import _native
from ._results.ladder import Ladder
from ._results.ladders import Ladders
from ._solve import Words
from ._sources.normalized_words import question_on_a_list
from ._support.light_typing import Mapping

_BUILT_IN_WITHOUT_COUNTS = frozenset({list, tuple, set, frozenset})


def shortest_ladder(begin: str, end: str, words: Words = None) -> Ladder | None:
    """The most familiar of the shortest ladders, or `None` if there is none.

    Counts say how familiar each word is. They come from a file, or from a mapping that you pass as
    `words`. Without counts, you get the alphabetically first ladder.

    >>> shortest_ladder("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    ['hit', 'hot', 'dot', 'dog', 'cog']
    """
    if type(words) not in _BUILT_IN_WITHOUT_COUNTS:
        from ._small_graphs import graph_for, ranked_excerpt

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
    from ._small_graphs import excerpt, graph_for

    if (graph := graph_for(end, words)) is None:
        graph = excerpt(begin, end, words)
    return graph.shortest_ladders(begin, end)
