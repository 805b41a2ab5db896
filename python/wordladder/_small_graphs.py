"""A graph of the words of one length, which is quickly built and enough for the ladders to one."""

import functools
from collections.abc import Iterable

from ._graph import building
from ._graph.options import Options
from ._sources.contents import contents_of
from ._sources.english import TOP_LEVEL
from ._support.light_typing import Any
from ._support.moves import Moves
from ._support.spelling import STANDARD
from ._word_graph import WordGraph

_BEYOND_THE_LONGEST_WORD = 99
_AS_FROM_FILE = Options((), normalize=True)


def english_around(end: object, moves: Moves = ()) -> WordGraph:
    length = len(STANDARD.spell(end)) if isinstance(end, str) else 0
    return _english_of_length(min(length, _BEYOND_THE_LONGEST_WORD), moves)


def file_around(
    end: object, file: Any, options: Options = _AS_FROM_FILE, **reading: Any
) -> WordGraph:
    """`options` count code points, and have no move that changes a length."""
    length = len(options.spell(end)) if isinstance(end, str) else 0
    return WordGraph._of(building.from_file(file, options, length, **reading))


def excerpt(words: Iterable[str], sample: str, normalize: bool, are_lines: bool) -> WordGraph:
    """Of a few words of a list. `sample` shows that list's language."""
    options = _plain_options(normalize, are_lines)
    native = building.from_contents(contents_of(words), options, sample=sample)
    return WordGraph._of(native, is_excerpt=True)


@functools.cache
def _plain_options(normalize: bool, are_lines: bool) -> Options:
    return Options((), normalize, are_lines=are_lines)


@functools.cache
def _english_of_length(length: int, moves: Moves) -> WordGraph:
    return WordGraph._of(building.english(TOP_LEVEL, True, Options(moves, normalize=True), length))
