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
    begins = graph.words(0, len(graph)) if rows is None else listed_words("rows", rows)
    ends = begins if columns is None else listed_words("columns", columns)
    entries = len(begins) * len(ends)
    if entries > MAX_ENTRIES:
        raise MemoryError(
            f"a matrix of {len(begins):,} by {len(ends):,} has {entries:,} entries "
            f"({2 * entries / 1e9:,.1f} GB), and the limit is {MAX_ENTRIES:,}: "
            "pass fewer rows or columns"
        )
    # The searches start from the columns, so those should be the fewer.
    is_transposed = len(begins) < len(ends)
    shape = (len(ends), len(begins)) if is_transposed else (len(begins), len(ends))
    for dtype in ("int16", "int32"):
        matrix = _numpy().empty(shape, dtype)
        fill = functools.partial(
            _native.fill_matrix, graph, begins, ends, matrix, is_transposed, workers
        )
        if run(fill, progress):
            break
    return matrix.T if is_transposed else matrix


def _numpy() -> Any:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("distance_matrix needs numpy: pip install numpy", name="numpy") from error
    return numpy
