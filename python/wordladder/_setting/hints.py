"""The ladder that hints lead along."""

from .. import _native
from .._engine.engine import Engine
from .._results.ladder import Ladder


def way_to_show(engine: Engine, word: str, end: str, common: bytes | None) -> Ladder | None:
    """The shortest through `common` if there is one, or else through any word that may show."""
    graph = engine.native
    found = None if common is None else _native.shortest_ladders(graph, word, end, "word", common)
    found = found or _native.shortest_ladders(graph, word, end, "word", engine.shown())
    return found.most_familiar() if found else None
