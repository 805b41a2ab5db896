"""A ladder as the plain data that every picture is drawn from."""

from collections.abc import Sequence

from .._native import Spelling
from .._support.spelling import Letter, letters_of, located_letters


class Rung:
    """A word, and what the move to it did."""

    __slots__ = ("changed", "letters", "move", "removed", "word")

    def __init__(self, word: str, letters: list[Letter]) -> None:
        self.word = word
        self.letters = letters
        #: "change", "add", "remove" or "rearrange"; `None` for a first word, or for no move at all.
        self.move: str | None = None
        #: Indexes into `letters`.
        self.changed: set[int] = set()
        #: The letter that was taken out, and the index that it had.
        self.removed: tuple[int, str] | None = None


def rung_at(words: Sequence[str], index: int, spelling: Spelling) -> Rung:
    word = str(words[index])
    rung = Rung(word, located_letters(word, spelling))
    if index > 0:
        _mark_move(rung, letters_of(str(words[index - 1]), spelling))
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


def _mark_move(rung: Rung, before: list[str]) -> None:
    after = [letter.text for letter in rung.letters]
    differing = [at for at, (a, b) in enumerate(zip(before, after, strict=False)) if a != b]
    first = differing[0] if differing else min(len(before), len(after))
    if len(after) == len(before):
        rung.changed = set(differing)
        if len(differing) == 1:
            rung.move = "change"
        elif differing and sorted(before) == sorted(after):
            rung.move = "rearrange"
    elif len(after) == len(before) + 1:
        rung.changed = {first}
        rung.move = "add" if after[first + 1 :] == before[first:] else None
    elif len(after) == len(before) - 1 and before[first + 1 :] == after[first:]:
        rung.move, rung.removed = "remove", (first, before[first])
