"""What a graph is built from: its words, and what is known about them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .._support.arguments import wrong_type
from .._support.wording import quote


class Contents(NamedTuple):
    words: Iterable[str]
    #: For each word; higher is rarer. Empty when no commonness is known.
    rarity: list[int]
    #: The words that puzzles use by default, if not all.
    common: list[str] | None = None
    #: The words that puzzles by default do not begin or end on.
    plurals: list[str] | None = None


def contents_of(words: Iterable[str]) -> Contents:
    if not isinstance(words, Mapping):
        return Contents(words, [])
    commonness = dict(words.items())
    if all(value is None for value in commonness.values()):  # From `dict.fromkeys`.
        return Contents(commonness, [])
    for word, value in commonness.items():
        if type(value) is not int:
            _check_commonness(word, value)
    # Ranks keep the order exactly, where floats would round large counts together.
    levels = sorted(set(commonness.values()), reverse=True)
    ranks = {level: rank for rank, level in enumerate(levels)}
    return Contents(commonness, [ranks[value] for value in commonness.values()])


def _check_commonness(word: object, value: Any) -> None:
    is_number = hasattr(value, "__float__") and value.__hash__ and not isinstance(value, complex)
    if is_number and value == value:
        return
    place = f"words[{quote(str(word))}]"
    if is_number:
        raise ValueError(f"{place} is NaN, which is no commonness")
    raise wrong_type(place, value, "a number: for words with no commonness, pass list(words)")
