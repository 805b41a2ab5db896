"""What a graph is built from: its words, and what is known about them."""

from collections.abc import Iterable, Mapping

from .._support.arguments import wrong_type
from .._support.iterables import readable_words
from .._support.light_typing import Any
from .._support.wording import quote


class Tags:
    """Sets of words that a graph treats specially. They may hold words that the graph lacks."""

    __slots__ = ("children", "common", "inflected", "refused", "unshown")

    def __init__(
        self,
        common: list[str] | None = None,
        inflected: list[str] | None = None,
        children: list[str] | None = None,
        unshown: list[str] | None = None,
        refused: list[str] | None = None,
    ) -> None:
        #: The words that puzzles use by default, if not all.
        self.common = common
        #: The words that puzzles by default do not begin or end on.
        self.inflected = inflected
        #: The words that a child knows. Only English's second edition has these last three.
        self.children = children
        #: The words that a player may use, but that no puzzle or hint shows.
        self.unshown = unshown
        #: The words that `clean` removed.
        self.refused = refused

    @property
    def is_second_edition(self) -> bool:
        return self.children is not None


class Contents:
    __slots__ = ("rarity", "tags", "words")

    def __init__(self, words: Iterable[str], rarity: list[int], tags: Tags | None = None) -> None:
        #: A container that Rust can read.
        self.words = words
        #: For each word; higher is rarer. Empty when no commonness is known.
        self.rarity = rarity
        self.tags = tags or Tags()


def contents_of(words: Iterable[str]) -> Contents:
    if not isinstance(words, Mapping):
        return Contents(readable_words("words", words), [])
    commonness = dict(words.items())
    if all(value is None for value in commonness.values()):  # From `dict.fromkeys`.
        return Contents(commonness, [])
    check_commonness(commonness)
    # Ranks keep the order exactly, where floats would round large counts together.
    levels = sorted(set(commonness.values()), reverse=True)
    ranks = {level: rank for rank, level in enumerate(levels)}
    return Contents(commonness, [ranks[value] for value in commonness.values()])


def check_commonness(words: Mapping[Any, Any], only_length: int | None = None) -> None:
    kinds = set(map(type, words.values()))
    if kinds <= {int} or kinds == {type(None)}:
        return
    wanted = [
        pair for pair in words.items() if only_length is None or str.__len__(pair[0]) == only_length
    ]
    if any(value is not None for _, value in wanted):
        for word, value in wanted:
            _check_one(word, value)


def _check_one(word: object, value: Any) -> None:
    is_number = hasattr(value, "__float__") and value.__hash__ and not isinstance(value, complex)
    if is_number and not _is_nan(value):
        return
    place = f"words[{quote(str(word))}]"
    if not is_number:
        raise wrong_type(place, value, "a number: for words with no commonness, pass list(words)")
    raise ValueError(f"{place} is NaN, which is no commonness")


def _is_nan(value: Any) -> bool:
    try:
        return bool(value != value)
    except ArithmeticError:  # A signalling NaN refuses even to be compared.
        return True
