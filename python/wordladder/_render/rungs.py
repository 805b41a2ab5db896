"""A ladder as the plain data that every picture is drawn from."""

from collections.abc import Sequence

from .._native import Spelling
from .._support.spelling import Letter, difference, letters_of, located_letters


class Rung:
    """A word, and what the move to it did."""

    __slots__ = ("changed", "letters", "move", "removed", "word")

    def __init__(self, word: str, letters: list[Letter]) -> None:
        self.word = word
        self.letters = letters
        #: The kind of move; `None` for a first word, or for no move at all.
        self.move: str | None = None
        #: Indexes into `letters`.
        self.changed: set[int] = set()
        #: The letter that was taken out, and the index that it had.
        self.removed: tuple[int, str] | None = None


def rung_at(words: Sequence[str], index: int, spelling: Spelling) -> Rung:
    word = str(words[index])
    rung = Rung(word, located_letters(word, spelling))
    if index > 0:
        before = str(words[index - 1])
        step = difference(before, word, spelling)
        rung.move, rung.changed = step.kind, set(step.marked)
        if step.growth < 0 and step.place is not None:
            rung.removed = step.place, letters_of(before, spelling)[step.place]
    return rung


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
