"""A ladder as the plain data that every picture is drawn from."""

from collections.abc import Sequence

from .._native import Spelling
from .._support.spelling import Letter, located_letters


class Rung:
    """A word, and what the move to it did."""

    __slots__ = ("changed", "letters", "word")

    def __init__(self, word: str, letters: list[Letter], changed: set[int]) -> None:
        self.word = word
        self.letters = letters
        #: Indexes into `letters`.
        self.changed = changed


def rung_at(words: Sequence[str], index: int, spelling: Spelling) -> Rung:
    word = str(words[index])
    letters = located_letters(word, spelling)
    if index == 0:
        return Rung(word, letters, set())
    before = [letter.text for letter in located_letters(str(words[index - 1]), spelling)]
    return Rung(word, letters, _changed_places(before, [letter.text for letter in letters]))


def rungs_of(words: Sequence[str], spelling: Spelling) -> list[Rung]:
    return [rung_at(words, index, spelling) for index in range(len(words))]


def abridged(
    words: Sequence[str], spelling: Spelling, most: int, keep: int | None = None
) -> dict[int, Rung]:
    """By index: all the rungs, or if there are over `most`, both ends and those around `keep`."""
    shown: Sequence[int] = range(len(words))
    if len(words) > most:
        around = () if keep is None else shown[max(keep - 1, 0) : keep + 2]
        shown = sorted({*shown[: most // 2], *around, *shown[-most // 4 :]})
    return {index: rung_at(words, index, spelling) for index in shown}


def _changed_places(before: list[str], after: list[str]) -> set[int]:
    differing = {at for at, (a, b) in enumerate(zip(before, after, strict=False)) if a != b}
    if len(after) == len(before):
        return differing
    if len(after) == len(before) + 1:
        return {min(differing, default=len(before))}
    return set()
