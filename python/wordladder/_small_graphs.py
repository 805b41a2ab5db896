"""A graph of the words of one length, which is quickly built and enough for the ladders to one."""

import functools

from ._graph.engine import Engine
from ._graph.options import Options
from ._sources.english import TOP_LEVEL
from ._support.light_typing import Any
from ._support.moves import Moves
from ._support.spelling import STANDARD
from ._word_graph import WordGraph, load_english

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
    return WordGraph._of(Engine.of_file(file, options, length, **reading))


@functools.cache
def _english_of_length(length: int, moves: Moves) -> WordGraph:
    return load_english(TOP_LEVEL, True, moves, length)
