"""Graphs of only the words that one question needs, which are quick to build."""

import functools
from collections.abc import Iterable, Mapping

from . import _native
from ._graph import building
from ._graph.options import Options
from ._sources.contents import check_commonness, contents_of
from ._sources.english import TOP_LEVEL
from ._sources.normalized_words import _NormalizedWords, question_on_a_list
from ._support.iterables import BUILT_IN, is_file
from ._support.light_typing import Any
from ._support.moves import Moves
from ._support.spelling import STANDARD
from ._word_graph import WordGraph

_BEYOND_THE_LONGEST_WORD = 99
_AS_FROM_FILE = Options((), normalize=True)


def graph_for(end: object, words: object) -> WordGraph | None:
    """A graph with every ladder to `end`. `None` if `words` is a list, and is searched directly."""
    if words is None:
        return english_around(end)
    if isinstance(words, WordGraph):
        return words
    return None if type(words) in BUILT_IN or not is_file(words) else file_around(end, words)


def english_around(end: object, moves: Moves = ()) -> WordGraph:
    """The English words that are as long as `end`."""
    length = len(STANDARD.spell(end)) if isinstance(end, str) else 0
    return _english_of_length(min(length, _BEYOND_THE_LONGEST_WORD), moves)


def file_around(
    end: object, file: Any, options: Options = _AS_FROM_FILE, **reading: Any
) -> WordGraph:
    """The words that are as long as `end`. `options` have no `letters` and no `add_remove`."""
    length = len(options.spell(end)) if isinstance(end, str) else 0
    return WordGraph._of(building.from_file(file, options, length, **reading))


def excerpt(begin: str, end: str, words: object) -> WordGraph:
    """Of a list: the words of every shortest ladder, and usually few others."""
    usable, sample, are_lines = _native.ladder_words(*question_on_a_list(begin, end, words), True)
    return _excerpt_of(usable, sample, _plain_options(type(words) is _NormalizedWords, are_lines))


def ranked_excerpt(begin: str, end: str, counts: Mapping[str, float]) -> WordGraph:
    """As `excerpt`, with the commonness of its words."""
    usable, sample, are_lines = _native.ladder_words(*question_on_a_list(begin, end, counts), True)
    if are_lines:
        return WordGraph(counts)
    check_commonness(counts, only_length=str.__len__(end))
    ranked = {word: counts[word] for word in usable if word in counts}
    return _excerpt_of(ranked, sample, _plain_options(False, False))


def _excerpt_of(words: Iterable[str], sample: str, options: Options) -> WordGraph:
    native = building.from_contents(contents_of(words), options, sample=sample)
    return WordGraph._of(native, is_excerpt=True)


@functools.cache
def _plain_options(normalize: bool, are_lines: bool) -> Options:
    return Options((), normalize, are_lines=are_lines)


@functools.cache
def _english_of_length(length: int, moves: Moves) -> WordGraph:
    return WordGraph._of(building.english(TOP_LEVEL, True, Options(moves, normalize=True), length))
