"""How text becomes a word, and a word becomes letters. No other module assumes either."""

from .. import _native
from .light_typing import Any

#: A script by its name, or its letters of several code points; `None` for plain code points.
Letters = str | tuple[str, ...] | None

EXACT = _native.Spelling("off")
STANDARD = _native.Spelling("standard")


class Letter:
    """A letter, and the part of its word's string that spells it."""

    __slots__ = ("end", "start", "text")

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, end


class SpelledWords(frozenset[str]):
    """Words that came from a graph, and so need not be spelled again when they go back to it."""


def normalize(text: str) -> str:
    return STANDARD.spell(text)


def normalized_if_text(word: Any) -> Any:
    """Anything else is left for Rust, whose error names the argument."""
    return STANDARD.spell(word) if isinstance(word, str) else word


def spelling_for(normalize: bool | str, letters: Letters) -> _native.Spelling:
    """Both have been checked."""
    treatment = normalize if isinstance(normalize, str) else "standard" if normalize else "off"
    if isinstance(letters, tuple):
        return _native.Spelling(treatment, "listed", letters)
    return _native.Spelling(treatment, letters or "code points")


def letters_of(word: str, spelling: _native.Spelling) -> list[str]:
    if spelling.counts_code_points:
        return list(word)
    return [letter.text for letter in located_letters(word, spelling)]


def located_letters(word: str, spelling: _native.Spelling) -> list[Letter]:
    return [Letter(*located) for located in spelling.letters(as_text(word))]


def difference(before: str, after: str, spelling: _native.Spelling) -> _native.Difference:
    return _native.Difference(as_text(before), as_text(after), spelling)


def as_text(word: str) -> str:
    """A judged answer may have a lone surrogate. It is shown as a replacement character."""
    if word.isprintable():
        return word
    return "".join("\ufffd" if "\ud800" <= letter <= "\udfff" else letter for letter in word)
