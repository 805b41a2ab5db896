"""One question on one dictionary."""

from __future__ import annotations

from itertools import count
from os import PathLike

import wordladder

from . import _native
from ._sources.normalized_words import _NormalizedWords
from ._support.iterables import BUILT_IN, is_file, searchable_words
from ._support.light_typing import Any, Iterable, Mapping, Stream
from ._support.spelling import normalized_if_text

# The package loads `WordGraph` when it is first named, so a question on a list never pays for it.

#: A search of English answers sooner than a graph can be loaded, but a graph then answers faster.
_ENGLISH_QUESTIONS_WITHOUT_A_GRAPH = 3
_english_questions = count()

Words = Iterable[str] | PathLike[Any] | Stream | None


def ladder_length(begin: str, end: str, words: Words = None) -> int:
    """The number of words in a shortest ladder from `begin` to `end`, or 0 if there is none.

    A move changes one letter. `end` and the words between must be in `words`; `begin` need not
    be. `words` is any iterable of `str`, a `Path` or an open file, a `WordGraph`, or `None` for
    English. Your own strings are compared exactly. With a file or English, letter case is ignored.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    """
    if type(words) is list or type(words) in BUILT_IN:  # On a short list, even the lookup shows.
        return _native.ladder_length(begin, end, words)
    if words is None:
        if next(_english_questions) < _ENGLISH_QUESTIONS_WITHOUT_A_GRAPH:
            begin, end = normalized_if_text(begin), normalized_if_text(end)
            return _native.ladder_length_in_english(begin, end)
    elif is_file(words):
        from ._sources.files import read_file

        found, _ = read_file(words)
        return _native.ladder_length_in_file(
            normalized_if_text(begin), normalized_if_text(end), found
        )
    if (graph := _graph_for(end, words)) is not None:
        steps = graph.distance(begin, end)
        return 0 if steps is None else steps + 1
    return _native.ladder_length(*_question_on_a_list(begin, end, words))


def ladder_steps(begin: str, end: str, words: Words = None) -> int:
    """The number of moves in a shortest ladder, or 0 if there is none. See `ladder_length`.

    >>> ladder_steps("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    4
    """
    return (ladder_length(begin, end, words) or 1) - 1


def shortest_ladder(begin: str, end: str, words: Words = None) -> wordladder.Ladder | None:
    """The most familiar of the shortest ladders, or `None` if there is none.

    A mapping as `words`, or a file's counts, give each word's commonness. With none known, the
    ladder is the alphabetically first.

    >>> shortest_ladder("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    ['hit', 'hot', 'dot', 'dog', 'cog']
    """
    if type(words) is not list:
        if (graph := _graph_for(end, words)) is not None:
            return graph.shortest_ladder(begin, end)
        if isinstance(words, Mapping):
            return _small_graph(begin, end, words, commonness=words).shortest_ladder(begin, end)
        begin, end, words = _question_on_a_list(begin, end, words)
    found, among, _ = _native.ladder_words(begin, end, words, False)
    return wordladder.Ladder._found_among(found, among) if found else None


def shortest_ladders(begin: str, end: str, words: Words = None) -> wordladder.Ladders:
    """All the shortest ladders, lazily and in alphabetical order.

    >>> list(shortest_ladders("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))
    [['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]
    """
    if (graph := _graph_for(end, words)) is None:
        graph = _small_graph(begin, end, words)
    return graph.shortest_ladders(begin, end)


def _graph_for(end: str, words: Words) -> wordladder.WordGraph | None:
    """The graph that answers for `words`, unless they are a list."""
    if words is None:
        from ._small_graphs import english_around

        return english_around(end)
    if type(words) in BUILT_IN or type(words) is _NormalizedWords:
        return None
    if isinstance(words, wordladder.WordGraph):
        return words
    if is_file(words):
        from ._small_graphs import file_around

        return file_around(end, words)
    return None


def _question_on_a_list(begin: str, end: str, words: Any) -> tuple[str, str, Any]:
    """The ends as they are to be searched for, and the words as Rust can read them."""
    if type(words) in BUILT_IN:
        return begin, end, words
    if type(words) is not _NormalizedWords:
        return begin, end, searchable_words(begin, end, words)
    if words.may_have_changed:
        words = list(map(normalized_if_text, words))
    return normalized_if_text(begin), normalized_if_text(end), words


def _small_graph(
    begin: str, end: str, words: Words, commonness: Mapping[str, float] | None = None
) -> wordladder.WordGraph:
    """It has every shortest ladder from `begin` to `end`, and usually little else."""
    from ._small_graphs import excerpt

    usable, among, are_lines = _native.ladder_words(*_question_on_a_list(begin, end, words), True)
    is_normalized = type(words) is _NormalizedWords
    if commonness is None:
        return excerpt(usable, among, is_normalized, are_lines)
    if are_lines:
        return wordladder.WordGraph(commonness)
    from ._sources.contents import check_commonness

    check_commonness(commonness, only_length=str.__len__(end))
    ranked = {word: commonness[word] for word in usable if word in commonness}
    return excerpt(ranked, among, is_normalized, are_lines)
