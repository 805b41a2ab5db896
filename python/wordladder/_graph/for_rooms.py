"""What worksheets and the daily game need of a graph, beyond its public methods."""

from .._word_graph import WordGraph
from .engine import Engine


def engine_of(graph: WordGraph) -> Engine:
    return graph._engine


def with_move(graph: WordGraph, move: str) -> WordGraph:
    """The same words, with one more of the options that allow moves."""
    return WordGraph._of(graph._engine.with_move(move))
