"""A graph's options."""

from .. import _native
from .._support.arguments import flag


class Options:
    """Checked when they are made, and never changed."""

    __slots__ = ("add_remove", "anagram", "normalize", "spelling")

    def __init__(self, *, add_remove: bool, anagram: bool, normalize: bool) -> None:
        self.add_remove = flag("add_remove", add_remove)
        self.anagram = flag("anagram", anagram)
        self.normalize = flag("normalize", normalize)
        self.spelling = _native.Spelling(self.normalize)

    def labels(self) -> list[str]:
        """Those that are not the default, for a `repr`."""
        return [name for name in ("add_remove", "anagram", "normalize") if getattr(self, name)]

    def sentences(self) -> str:
        moves = ["change a letter"]
        if self.add_remove:
            moves.append("add or remove one")
        if self.anagram:
            moves.append("anagram")
        treatment = "normalised" if self.normalize else "compared exactly"
        return f"Moves: {', '.join(moves)}. Words are {treatment}."
