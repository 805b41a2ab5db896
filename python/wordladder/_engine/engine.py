"""The native graph, with what Python knows about it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress

from .. import _native
from .._results.ladder import Ladder
from .._sources.contents import Contents
from .._support.iterables import readable_words
from .._support.spelling import letters_of
from .options import Options

_OPPOSITE = bytes.maketrans(b"\0\1", b"\1\0")


class Engine:
    """A mask has a byte for each word, in iteration order: 1 if it is in some set, and else 0."""

    __slots__ = ("_characters", "_masks", "native", "options", "tags")

    def __init__(self, contents: Contents, options: Options, *, are_normal: bool) -> None:
        """Words that `are_normal` are stored as they are."""
        self.native = _native.Graph(contents.words, contents.rarity, options, are_normal, Ladder)
        self.options = options
        self.tags = contents.tags
        self._masks: dict[str, bytes] = {}
        self._characters: frozenset[str] | None = None

    def contents(self) -> Contents:
        return Contents(self.native.words(0, len(self.native)), self.native.rarity(), self.tags)

    def without(self, words: Iterable[str]) -> Engine:
        kept, whole = opposite(self.mask(words, "words")), self.contents()
        words, rarity = list(compress(whole.words, kept)), list(compress(whole.rarity, kept))
        return Engine(Contents(words, rarity, self.tags), self.options, are_normal=True)

    def letters(self, word: str) -> list[str]:
        return letters_of(word, self.options.spelling)

    def spells_with(self, character: str) -> bool:
        if self._characters is None:
            self._characters = frozenset("".join(self.native.words(0, len(self.native))))
        return character in self._characters

    def mask(self, words: Iterable[str], name: str) -> bytes:
        """`name` is the argument that `words` came as."""
        return self.native.mask(readable_words(name, words), name)

    def default_common(self) -> bytes:
        if self.tags.common is None:
            return b"\1" * len(self.native)
        return self._tagged("common")

    def default_endpoints(self) -> bytes:
        return opposite(self._tagged("inflected"))

    def _tagged(self, tag: str) -> bytes:
        if tag not in self._masks:
            self._masks[tag] = self.native.mask(getattr(self.tags, tag) or (), tag)
        return self._masks[tag]


def opposite(mask: bytes) -> bytes:
    return mask.translate(_OPPOSITE)
