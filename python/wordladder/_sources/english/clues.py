"""The built-in clues, which `scripts/make_clues.py` writes."""

import functools

from ..._support.arguments import wrong_type
from ..._support.spelling import normalize
from .data_files import read


def clue(word: str) -> str | None:
    """A short clue to an everyday English word, which never holds the word; or `None`.

    >>> clue("hen")
    'a bird that lays eggs on a farm'
    """
    if not isinstance(word, str):
        raise wrong_type("word", word, "str")
    return _clues().get(normalize(word))


def is_template(text: str) -> bool:
    """Whether a built-in clue is another word's, with a mark such as "(more than one)"."""
    return text.endswith(")")


@functools.cache
def _clues() -> dict[str, str]:
    lines = read("clues.txt").splitlines()
    return dict(line.split("\t") for line in lines)
