"""The main job: the length of a shortest ladder.

A script that only asks this should start fast, so graphs and files are imported on first use.
"""

from __future__ import annotations

from itertools import count
from os import PathLike

from . import _native
from ._sources.normalized_words import question_on_a_list
from ._support.iterables import BUILT_IN, is_file
from ._support.light_typing import Any, Iterable, Stream
from ._support.spelling import normalized_if_text

#: Searching English answers sooner than a graph can be loaded, but a graph then answers faster.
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
    if type(words) in BUILT_IN:
        return _native.ladder_length(begin, end, words)
    if words is None:
        return _length_in_english(begin, end)
    if _is_a_graph(words):
        return _length_in_graph(begin, end, words)
    if is_file(words):
        return _length_in_file(begin, end, words)
    return _native.ladder_length(*question_on_a_list(begin, end, words))


def ladder_steps(begin: str, end: str, words: Words = None) -> int:
    """The number of moves in a shortest ladder, or 0 if there is none. See `ladder_length`.

    >>> ladder_steps("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    4
    """
    return max(ladder_length(begin, end, words) - 1, 0)


def _is_a_graph(words: object) -> bool:
    """`isinstance` would have to import `WordGraph`."""
    return hasattr(words, "shortest_ladders")


def _length_in_english(begin: str, end: str) -> int:
    if next(_english_questions) < _ENGLISH_QUESTIONS_WITHOUT_A_GRAPH:
        return _native.ladder_length_in_english(normalized_if_text(begin), normalized_if_text(end))
    from ._small_graphs import english_around

    return _length_in_graph(begin, end, english_around(end))


def _length_in_graph(begin: str, end: str, graph: Any) -> int:
    steps: int | None = graph.distance(begin, end)
    return 0 if steps is None else steps + 1


def _length_in_file(begin: str, end: str, file: object) -> int:
    from ._sources.files import read_file

    words, _ = read_file(file)
    return _native.ladder_length_in_file(normalized_if_text(begin), normalized_if_text(end), words)
