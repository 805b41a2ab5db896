"""What a graph is built from: its words, and what is known about them."""

from collections.abc import Iterable, Mapping

from .._native import are_lines
from .._support.arguments import wrong_type
from .._support.iterables import check_not_text, readable_words
from .._support.light_typing import Any
from .._support.wording import quote
from .lines import without_blank_lines
from .normalized_words import _NormalizedWords

_NUMBER_OR_LIST = "a number: for words with no commonness, pass list(words)"


class Contents:
    __slots__ = ("is_built_in", "is_clean", "names_left_out", "rarity", "sets", "words")

    def __init__(
        self,
        words: Iterable[str],
        rarity: list[int],
        sets: dict[str, list[int]] | None = None,
        is_built_in: bool = False,
        is_clean: bool = False,
        names_left_out: str = "",
    ) -> None:
        #: A container that Rust can read.
        self.words = words
        #: For each word; higher is rarer. Empty when no commonness is known.
        self.rarity = rarity
        #: For each of the dictionary's named sets, the indexes of its words.
        self.sets = sets or {}
        #: Whether the words came from built-in English, and whether `clean` had been applied.
        self.is_built_in, self.is_clean = is_built_in, is_clean
        #: Of the file that the words came from, a line each.
        self.names_left_out = names_left_out


def listed_contents(words: Any) -> tuple[Contents, bool]:
    """Those of a caller's list, and whether it is the lines of a file."""
    if not isinstance(words, Mapping | _NormalizedWords):
        check_not_text(words)
        words = readable_words("words", words)
    contents = contents_of(words)
    if not are_lines(contents.words):
        return contents, False
    return contents_of(without_blank_lines(words)), True


def contents_of(words: Iterable[str]) -> Contents:
    if type(words) is _NormalizedWords:
        return Contents(words, [], names_left_out=words.names_left_out)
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
            check_number("words", word, value, _NUMBER_OR_LIST)


def check_number(mapping: str, word: object, value: Any, wanted: str = "a number") -> None:
    is_number = hasattr(value, "__float__") and value.__hash__ and not isinstance(value, complex)
    if is_number and not _is_nan(value):
        return
    place = f"{mapping}[{quote(str(word))}]"
    if not is_number:
        raise wrong_type(place, value, wanted)
    raise ValueError(f"{place} is NaN, which cannot be a count")


def _is_nan(value: Any) -> bool:
    try:
        return bool(value != value)
    except ArithmeticError:  # A signalling NaN refuses even to be compared.
        return True
