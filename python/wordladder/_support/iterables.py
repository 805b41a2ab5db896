"""Turns any iterable into a container that Rust can read without running Python code."""

from collections.abc import Iterable
from itertools import islice

from .arguments import wrong_type
from .hints import Any

_BUILT_IN = frozenset({list, tuple, set, frozenset, dict})
# `list` never looks for Ctrl-C, so it takes only this many items at a time.
_CHUNK = 4096


def readable_words(name: str, words: Any) -> Iterable[str]:
    """Rust checks the items."""
    if type(words) in _BUILT_IN:
        return words  # type: ignore[no-any-return]
    if hasattr(type(words), "columns"):  # The items of a DataFrame are the names of its columns.
        raise wrong_type(name, words, "an iterable of words: pass one of its columns")
    return listed(name, words, "an iterable of words, such as a list")


def readable_pairs(name: str, pairs: Any) -> list[Any]:
    """Each pair is a plain tuple or list. Rust checks its length and its items."""
    found = listed(name, pairs, "an iterable of pairs of words")
    if set(map(type, found)) <= {tuple, list}:
        return found
    # A third item is enough to show that there are too many.
    return [
        tuple(islice(_iterator(f"{name}[{index}]", pair, "a pair of words"), 3))
        for index, pair in enumerate(found)
    ]


def listed(name: str, items: Any, wanted: str) -> list[Any]:
    """A new list. Text is refused, since its items are letters."""
    if type(items) is list:
        return items.copy()
    source = _iterator(name, items, wanted)
    found: list[Any] = []
    while chunk := list(islice(source, _CHUNK)):
        found += chunk
    return found


def _iterator(name: str, items: Any, wanted: str) -> Iterable[Any]:
    if isinstance(items, str | bytes | bytearray):
        raise wrong_type(name, items, wanted)
    try:
        return iter(items)  # type: ignore[no-any-return]
    except TypeError:
        if hasattr(items, "__iter__"):
            raise
        raise wrong_type(name, items, wanted) from None
