"""The built-in clues, which `scripts/make_clues.py` writes."""

import functools
from collections.abc import Sequence

from ..._support.arguments import wrong_type
from ..._support.spelling import normalize
from .data_files import read

# A teacher's list may have some names. Of short French or German words, over half are strangers.
_SHARE_OF_STRANGERS = 1 / 4


def clue(word: str) -> str | None:
    """A short clue to an everyday English word, which never holds the word; or `None`.

    >>> clue("hen")
    'a bird that lays eggs on a farm'
    """
    if not isinstance(word, str):
        raise wrong_type("word", word, "str")
    return _clues().get(normalize(word))


def clues_for(words: Sequence[str]) -> list[str | None]:
    """The clue to each word of a ladder, or none at all unless its dictionary is English."""
    return list(map(clue, words)) if is_english(words) else [None] * len(words)


def is_template(text: str) -> bool:
    """Whether a built-in clue is another word's, with a mark such as "(more than one)"."""
    return text.endswith(")")


def is_english(words: Sequence[str]) -> bool:
    """In a French ladder, "chat" must not get its English clue.

    A ladder carries a sample of its dictionary, which is empty if that is known to be English. A
    plain list is its own sample.
    """
    sample = getattr(words, "_language_sample", words)
    strangers = sum(normalize(word) not in _english_words() for word in sample)
    return strangers == 0 or strangers < _SHARE_OF_STRANGERS * len(sample)


@functools.cache
def _english_words() -> frozenset[str]:
    return frozenset(read("english.txt").split() + read("english-2.txt").split())


@functools.cache
def _clues() -> dict[str, str]:
    lines = read("clues.txt").splitlines()
    return dict(line.split("\t") for line in lines)
