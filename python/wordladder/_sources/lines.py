"""The lines of a file as a caller's list of words, as `readlines` gives them."""

from collections.abc import Iterable, Mapping

from .._native import are_lines
from .._support.iterables import readable_words
from .._support.light_typing import Any

ENDINGS = ("\n", "\r\n", "\r")


def words_without_endings(name: str, words: Any) -> Iterable[str]:
    """As `readable_words`. If they are lines, they lose their endings, and blank ones go."""
    readable = readable_words(name, words)
    if not are_lines(readable):
        return readable
    lines = without_blank_lines(readable)
    return [line.rstrip("\r\n") if isinstance(line, str) else line for line in lines]


def without_blank_lines(lines: Iterable[str]) -> Iterable[str]:
    """A mapping keeps its values."""
    if isinstance(lines, Mapping):
        return {line: value for line, value in lines.items() if line not in ENDINGS}
    return [line for line in lines if line not in ENDINGS]
