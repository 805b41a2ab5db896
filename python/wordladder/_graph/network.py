"""Figures about the whole network: its distances, and the tables of words and neighbourhoods."""

import functools
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .. import _native
from .._sources.contents import check_number
from .._support.arguments import wrong_type
from .._support.iterables import listed_words, readable_words
from .._support.progress import Progress, run
from .._support.wording import quote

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
NEIGHBORHOOD_COLUMNS = ("word", "listed", "degree", "clustering", "spread", "neighbors")
FREQUENCY_COLUMNS = ("mean_frequency", "commoner")
MAX_ENTRIES = 1_000_000_000
#: A smaller matrix gains too little from the `unsafe` code that saves copying it.
ENTRIES_FILLED_IN_PLACE = 100_000


class Layout(NamedTuple):
    is_transposed: bool
    is_in_place: bool


def distance_histogram(
    graph: _native.Graph, length: int | None, workers: int, progress: Progress | None
) -> dict[int, int]:
    counts = run(functools.partial(_native.histogram, graph, length, workers), progress)
    return {steps: pairs for steps, pairs in enumerate(counts, 1) if pairs}


def word_stats(
    graph: _native.Graph, workers: int, progress: Progress | None
) -> dict[str, list[Any]]:
    columns = run(functools.partial(_native.word_stats, graph, workers), progress)
    return dict(zip(COLUMNS, columns, strict=True))


def neighborhoods(
    graph: _native.Graph, words: Iterable[str] | None, frequency: Mapping[str, float] | None
) -> dict[str, list[Any]]:
    stimuli = graph.words(0, len(graph)) if words is None else readable_words("words", words)
    names = NEIGHBORHOOD_COLUMNS + (() if frequency is None else FREQUENCY_COLUMNS)
    counted = None if frequency is None else _checked(frequency)
    columns = _native.neighborhoods(graph, stimuli, counted)
    if counted is not None:
        _check_some_key_is_listed(graph, counted[0])
    return dict(zip(names, columns, strict=True))


def _check_some_key_is_listed(graph: _native.Graph, keys: list[str]) -> None:
    """Catches frequencies of spellings that are given for a graph of pronunciations."""
    if len(graph) == 0 or any(key in graph for key in keys):
        return
    [word] = graph.words(0, 1)
    found = f"has keys such as {quote(keys[0])}" if keys else "is empty"
    raise ValueError(
        "no key of frequency is a word of the graph: "
        f"frequency {found}, and the graph has words such as {quote(word)}"
    )


def _checked(frequency: Mapping[str, float]) -> tuple[list[str], list[float]]:
    if not hasattr(frequency, "items"):  # A pandas Series has that, and is no `Mapping`.
        raise wrong_type("frequency", frequency, "a mapping from words to numbers")
    words, values = [], []
    for word, value in frequency.items():
        check_number("frequency", word, value)
        try:
            values.append(float(value))
        except OverflowError:
            raise ValueError(f"frequency[{quote(str(word))}] is too large for a float") from None
        words.append(word)
    return words, values


def distance_matrix(
    graph: _native.Graph,
    rows: Iterable[str] | None,
    columns: Iterable[str] | None,
    workers: int,
    progress: Progress | None,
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
    layout = Layout(is_transposed, is_in_place=entries >= ENTRIES_FILLED_IN_PLACE)
    for dtype in ("int16", "int32"):
        matrix = _numpy().zeros(shape, dtype)
        fill = functools.partial(_native.fill_matrix, graph, begins, ends, matrix, layout, workers)
        if run(fill, progress):
            break
    return matrix.T if is_transposed else matrix


def _numpy() -> Any:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("distance_matrix needs numpy: pip install numpy", name="numpy") from error
    return numpy
