"""The table of words and the matrix of distances."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from .. import _native
from .._support.iterables import listed_words
from .._support.progress import run

Progress = Callable[[int, int], object] | None

COLUMNS = (
    "word",
    "length",
    "degree",
    "clustering",
    "component",
    "component_size",
    "eccentricity",
    "closeness",
)
MAX_ENTRIES = 1_000_000_000


def word_stats(graph: _native.Graph, workers: int, progress: Progress) -> dict[str, list[Any]]:
    columns = run(functools.partial(_native.word_stats, graph, workers), progress)
    return dict(zip(COLUMNS, columns, strict=True))


def distance_matrix(
    graph: _native.Graph,
    rows: Iterable[str] | None,
    columns: Iterable[str] | None,
    workers: int,
    progress: Progress,
) -> Any:
    begins = graph.words(0, len(graph)) if rows is None else _checked(graph, "rows", rows)
    ends = begins if columns is None else _checked(graph, "columns", columns)
    entries = len(begins) * len(ends)
    if entries > MAX_ENTRIES:
        raise MemoryError(
            f"a matrix of {len(begins):,} by {len(ends):,} has {entries:,} entries "
            f"({2 * entries / 1e9:,.1f} GB), and the limit is {MAX_ENTRIES:,}: "
            "pass fewer rows or columns"
        )
    # The searches start from the columns, so those should be the fewer.
    if len(begins) < len(ends):
        matrix = _among_listed_words(graph, ends, begins, workers, progress).T
    else:
        matrix = _among_listed_words(graph, begins, ends, workers, progress)

    for row, begin in enumerate(begins):
        if begin not in graph:
            found = _native.distances(graph, [(begin, end) for end in ends], workers)
            steps = [-1 if distance is None else distance for distance in found]
            if max(steps, default=0) > _numpy().iinfo(matrix.dtype).max:
                matrix = matrix.astype("int32")
            matrix[row] = steps
    return matrix


def _checked(graph: _native.Graph, name: str, words: Iterable[str]) -> list[str]:
    return [graph.spell(word, f"{name}[{at}]") for at, word in enumerate(listed_words(name, words))]


def _among_listed_words(
    graph: _native.Graph, rows: list[str], columns: list[str], workers: int, progress: Progress
) -> Any:
    for dtype in ("int16", "int32"):
        matrix = _numpy().empty((len(rows), len(columns)), dtype)
        fill = functools.partial(_native.fill_matrix, graph, rows, columns, matrix, workers)
        if run(fill, progress):
            break
    return matrix


def _numpy() -> Any:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("distance_matrix needs numpy: pip install numpy", name="numpy") from error
    return numpy
