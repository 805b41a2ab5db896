"""The English words of one length, for a single question."""

import functools

from .._sources.english import TOP_LEVEL
from .._support.moves import Moves
from .._support.spelling import normalize
from .word_graph import WordGraph, load_english

_BEYOND_THE_LONGEST_WORD = 99


def english_around(end: object, moves: Moves = ()) -> WordGraph:
    """The words of the length of `end`: a small part, and so quickly built."""
    length = len(normalize(end)) if isinstance(end, str) else 0
    return _english_of_length(min(length, _BEYOND_THE_LONGEST_WORD), moves)


@functools.cache
def _english_of_length(length: int, moves: Moves) -> WordGraph:
    return load_english(TOP_LEVEL, True, moves, length)
