"""Warns of what goes wrong when the lines of a file are taken for words."""

from collections.abc import Container

from .errors import WordListWarning
from .light_typing import Any
from .warn import warn
from .wording import quote

ENDINGS = ("\n", "\r\n", "\r")


def warn_if_end_is_a_line(end: str, words: Container[str]) -> None:
    """That is then the likely reason why there is no ladder."""
    if end in words:
        return
    for line in (end + ending for ending in ENDINGS):
        if line in words:
            _warn(f"{quote(end)} is not in words, but {quote(line)} is")
            return


def warn_of_line(line: str) -> None:
    _warn(f"words has {quote(line)}, whose line ending counts as a letter")


def warn_if_already_read(file: Any) -> None:
    """For a file that gave no lines, as when a notebook's cell is run again."""
    try:
        was_read = file.tell() > 0
    except (AttributeError, OSError):  # A pipe has no position.
        return
    if was_read:
        _warn("words is a file that has already been read to its end")


def _warn(problem: str) -> None:
    advice = "wordladder.read_words(path) gives a file as a list of words, with no line endings"
    warn(WordListWarning(f"{problem}. {advice}"))
