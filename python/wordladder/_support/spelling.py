"""How text becomes a word, and a word becomes letters. No other module assumes either."""

from .. import _native

EXACT = _native.Spelling(False)
STANDARD = _native.Spelling(True)


class Letter:
    """A letter, and the part of its word's string that spells it."""

    __slots__ = ("end", "start", "text")

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, end


def normalize(text: str) -> str:
    return STANDARD.spell(text)


def letters_of(word: str, spelling: _native.Spelling) -> list[str]:
    return list(word)


def located_letters(word: str, spelling: _native.Spelling) -> list[Letter]:
    return [Letter(text, at, at + 1) for at, text in enumerate(word)]
