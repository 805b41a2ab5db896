"""A graph's options."""

from collections.abc import Iterable

from .._native import Difference
from .._results.ladder import ladder_type
from .._support.arguments import flag, wrong_type
from .._support.iterables import listed
from .._support.moves import Moves, chosen_moves, summary
from .._support.spelling import Letters, difference, letters_of, spelling_for
from .._support.wording import quote

SCRIPTS = ("graphemes", "jamo", "spaced")
NORMALISATIONS = ("unaccented", "turkish")


class Options:
    """The options are validated here, and never change afterwards."""

    __slots__ = ("are_lines", "ladder_type", "letters", "moves", "normalize", "spelling")

    def __init__(
        self,
        moves: Moves,
        normalize: bool | str,
        letters: str | Iterable[str] | None = None,
        *,
        are_lines: bool = False,
    ) -> None:
        self.moves = moves
        self.normalize = _checked_normalize(normalize)
        self.letters = _checked_letters(letters, self.normalize)
        #: True for exact words that came as lines. Every word then loses its line ending.
        self.are_lines = are_lines and not self.normalize
        treatment = "lines" if self.are_lines else self.normalize
        self.spelling = spelling_for(treatment, self.letters)
        self.ladder_type = ladder_type(self.letters)

    def spell(self, word: str) -> str:
        return self.spelling.spell(word)

    def letters_of(self, word: str) -> list[str]:
        return letters_of(word, self.spelling)

    def difference(self, before: str, after: str) -> Difference:
        return difference(before, after, self.spelling)

    def with_move(self, move: str) -> "Options":
        moves = chosen_moves(**dict.fromkeys([*self.moves, move], True))
        return Options(moves, self.normalize, self.letters, are_lines=self.are_lines)

    def labels(self) -> list[str]:
        """The options that are not the default, for a `repr`."""
        chosen = {
            **dict.fromkeys(self.moves, True),
            "letters": self.letters,
            "normalize": self.normalize,
        }
        return [
            name if value is True else f"{name}={_worded(value)}"
            for name, value in chosen.items()
            if value
        ]

    def sentences(self) -> str:
        treatment = "normalised" if self.normalize else "compared exactly"
        if isinstance(self.normalize, str):
            treatment += f" as {quote(self.normalize)}"
        letters = f" Letters: {_worded(self.letters)}." if self.letters else ""
        return f"Moves: {summary(self.moves)}. Words are {treatment}.{letters}"


def _worded(value: str | tuple[str, ...]) -> str:
    return quote(value) if isinstance(value, str) else f"[{', '.join(map(quote, value))}]"


def _checked_normalize(normalize: bool | str) -> bool | str:
    if not isinstance(normalize, str):
        return flag("normalize", normalize)
    if normalize not in NORMALISATIONS:
        raise ValueError(
            f'normalize must be a bool, "unaccented" or "turkish", not {quote(normalize)}'
        )
    return str.__str__(normalize)


def _checked_letters(letters: str | Iterable[str] | None, normalize: bool | str) -> Letters:
    """A list's letters are normalised as the words are, but keep their marks."""
    if letters is None:
        return None
    if isinstance(letters, str):
        if letters not in SCRIPTS:
            raise ValueError(
                'letters must be "graphemes", "jamo", "spaced" or a list such as ["ll"], '
                f"not {quote(letters)}"
            )
        return str.__str__(letters)
    spelling = spelling_for(True if normalize == "unaccented" else normalize, None)
    normal = set()
    for at, letter in enumerate(listed("letters", letters, "str or a list of letters")):
        if not isinstance(letter, str):
            raise wrong_type(f"letters[{at}]", letter, "str")
        spelled = spelling.spell(letter)
        if not spelled or any("\ud800" <= character <= "\udfff" for character in spelled):
            raise ValueError(f"letters[{at}] is {quote(letter)}, which is not a letter")
        normal.add(spelled)
    return tuple(sorted(normal)) or None
