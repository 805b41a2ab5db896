"""One question on one dictionary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import wordladder

from . import _native
from ._support.iterables import BUILT_IN, searchable_words, searched_strings
from ._support.light_typing import Any

# The package loads `WordGraph` when it is first named, so a question on a list never pays for it.


def ladder_length(begin: str, end: str, words: Iterable[str] | None = None) -> int:
    """The number of words in a shortest ladder from `begin` to `end`, or 0 if there is none.

    A move changes one letter. `end` and the words between must be in `words`; `begin` need not
    be. `words` is any iterable of `str`, an open text file, a `WordGraph`, or `None` for English.
    Strings are compared exactly. For a file, pass `read_words(path)`, which also lower-cases it.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    searched: Any = words
    if type(words) not in BUILT_IN:  # On a short list, even these two calls would show.
        if (graph := _whole_graph(end, words)) is not None:
            steps = graph.distance(begin, end)
            return 0 if steps is None else steps + 1
        searched = searchable_words(begin, end, words)
    try:
        return _native.ladder_length(begin, end, searched)
    except _native.NoLadderAmongLines:
        pass
    _warn_of_lines(end, searched)
    return 0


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
    if type(words) is not list:
        if (graph := _whole_graph(end, words)) is not None:
            return graph.shortest_ladder(begin, end)
        if isinstance(words, Mapping):
            return _small_graph(begin, end, words, commonness=words).shortest_ladder(begin, end)
    found = _ladder_words(begin, end, words, of_all_ladders=False)
    return None if found is None else wordladder.Ladder._found_among(*found)


def shortest_ladders(
    begin: str, end: str, words: Iterable[str] | None = None
) -> wordladder.Ladders:
    """All the shortest ladders, lazily and in alphabetical order.

    >>> list(shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))
    [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
    """
    if (graph := _whole_graph(end, words)) is None:
        graph = _small_graph(begin, end, words)
    return graph.shortest_ladders(begin, end)


def _whole_graph(end: str, words: Iterable[str] | None) -> wordladder.WordGraph | None:
    """The graph that `words` is, or stands for."""
    if words is None:
        from ._graph.english_part import english_around

        return english_around(end)
    return words if isinstance(words, wordladder.WordGraph) else None


def _small_graph(
    begin: str, end: str, words: Iterable[str] | None, commonness: Mapping[str, float] | None = None
) -> wordladder.WordGraph:
    """It has every shortest ladder from `begin` to `end`, and usually little else."""
    usable, among = _ladder_words(begin, end, words, of_all_ladders=True) or ([], None)
    if commonness is None:
        return wordladder.WordGraph._for_a_question(usable, among)
    from ._sources.contents import check_commonness

    check_commonness(commonness, only_length=str.__len__(end))
    ranked = {word: commonness[word] for word in usable if word in commonness}
    return wordladder.WordGraph._for_a_question(ranked, among)


def _ladder_words(
    begin: str, end: str, words: Iterable[str] | None, *, of_all_ladders: bool
) -> tuple[list[str], str | None] | None:
    searched = searchable_words(begin, end, words)
    try:
        return _native.ladder_words(begin, end, searched, of_all_ladders)
    except _native.NoLadderAmongLines:
        pass
    _warn_of_lines(end, searched)
    return None


def _warn_of_lines(end: str, searched: Any) -> None:
    """Called outside `except`, so that a warning that is raised has no context of ours."""
    from ._support.line_endings import warn_if_end_is_a_line

    warn_if_end_is_a_line(end, searched_strings(searched))
