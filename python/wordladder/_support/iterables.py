"""Turns any iterable into a container that Rust can read without running Python code."""

import sys
from itertools import islice

from .._native import are_lines
from .arguments import wrong_type
from .light_typing import Any, Container, Iterable, Mapping, Set

BUILT_IN = frozenset({list, tuple, set, frozenset, dict})
# `list` never looks for Ctrl-C, so it takes only this many items at a time.
_CHUNK = 4096
# In bytes. A wider array of strings is mostly padding, and slow to read in place.
_WIDEST_ROW = 128


def is_file(words: object) -> bool:
    """A path, or an open file."""
    return hasattr(words, "__fspath__") or (hasattr(words, "read") and hasattr(words, "readline"))


def check_not_text(words: object) -> None:
    """Refuses a `str`, which is probably the name of a file."""
    if isinstance(words, str | bytes):
        wanted = "an iterable of words, such as a list. For a file, pass pathlib's Path(...)"
        raise wrong_type("words", words, wanted)


def readable_words(name: str, words: Any) -> Iterable[str]:
    """`words` as a built-in container. Rust checks the type of each item."""
    if type(words) in BUILT_IN:
        return words  # type: ignore[no-any-return]
    if (
        isinstance(words, dict)
        and type(words).__iter__ is dict.__iter__
        and type(words).__len__ is dict.__len__
    ):
        return words  # Such as a `Counter`.
    if _is_numpy_vector(words):
        return words.tolist()  # type: ignore[no-any-return]
    if hasattr(words, "to_pylist") and not hasattr(words, "columns"):  # Arrow's items are no `str`.
        return words.to_pylist()  # type: ignore[no-any-return]
    return listed_words(name, words)


def searchable_words(begin: object, end: object, words: Any) -> Any:
    """As `readable_words`. The search on a list can also read NumPy's strings in place."""
    if type(words) in BUILT_IN:
        return words
    if isinstance(words, str) and not isinstance(begin, str):
        raise wrong_type("begin", begin, "str: the arguments are begin, end and then words")
    check_not_text(words)
    if _is_numpy_vector(words) and words.dtype.kind == "U" and words.dtype.isnative and words.size:
        has_moves = (
            isinstance(begin, str)
            and isinstance(end, str)
            and str.__len__(begin) == str.__len__(end) > 0
        )
        if has_moves and 0 < words.itemsize <= _WIDEST_ROW:
            flags = words.flags
            if flags.c_contiguous and flags.aligned and not are_lines(words[:8].tolist()):
                return memoryview(words.view("u4").reshape(words.size, -1))
    return readable_words("words", words)


def readable_pairs(name: str, pairs: Any) -> list[Any]:
    """Each pair is a plain tuple or list. Rust checks its length and its items."""
    found = listed(name, pairs, "an iterable of pairs of words")
    if set(map(type, found)) <= {tuple, list}:
        return found
    return [_pair(f"{name}[{index}]", pair) for index, pair in enumerate(found)]


def _pair(name: str, pair: Any) -> tuple[Any, ...]:
    # A set has no order, and the items of a mapping are its keys.
    if isinstance(pair, Set | Mapping):
        raise wrong_type(name, pair, "a pair of words, such as a tuple")
    # A third item is enough to show that there are too many.
    return tuple(islice(_iterator(name, pair, "a pair of words"), 3))


def listed(name: str, items: Any, wanted: str) -> list[Any]:
    """A new list. Text is refused, since its items are letters."""
    if type(items) is list:
        return items.copy()
    source = _iterator(name, items, wanted)
    found: list[Any] = []
    while chunk := list(islice(source, _CHUNK)):
        found += chunk
    return found


def listed_words(name: str, words: Any) -> list[Any]:
    wanted = "an iterable of words, such as a list"
    if hasattr(words, "__fspath__") or (name == "words" and isinstance(words, str | bytes)):
        raise wrong_type(name, words, f"{wanted}. For a file, pass read_words(path)")
    return listed(name, words, wanted)


def split_at_commas(given: Iterable[str], words: Container[str]) -> list[str]:
    """People often type a list with its commas. A text that is one of `words` is not split."""
    parts = (part for text in given for part in ([text] if text in words else text.split(",")))
    return [part.strip() for part in parts if part.strip()]


def _is_numpy_vector(items: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and type(items) is numpy.ndarray and items.ndim == 1


def _iterator(name: str, items: Any, wanted: str) -> Iterable[Any]:
    if isinstance(items, str | bytes | bytearray):
        raise wrong_type(name, items, wanted)
    if hasattr(type(items), "columns"):  # The items of a DataFrame are the names of its columns.
        raise wrong_type(name, items, f"{wanted}: pass one of its columns, or a zip of two")
    try:
        return iter(items)  # type: ignore[no-any-return]
    except TypeError:
        if hasattr(items, "__iter__"):
            raise
        raise wrong_type(name, items, wanted) from None
