"""Words that still have their line endings, as `readlines` leaves them."""

import sys
from collections.abc import Container

from .errors import WordListWarning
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


def _warn(problem: str) -> None:
    import warnings

    advice = "To read a file without its line endings, use wordladder.read_words(path)"
    warnings.warn(WordListWarning(f"{problem}. {advice}"), stacklevel=_level_of_the_caller())


def _level_of_the_caller() -> int:
    """That of the first frame outside this package, counted from `_warn`."""
    package, frame, level = __name__.partition(".")[0], sys._getframe(1), 1
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == package:
        frame, level = frame.f_back, level + 1
    return level
