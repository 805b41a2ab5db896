"""The native graph, with what Python knows about it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import compress

from .. import _native
from .._results.ladder import ladder_type
from .._sources.contents import Contents
from .._support.arguments import wrong_type
from .._support.iterables import readable_words
from .._support.light_typing import Any
from .._support.spelling import difference, letters_of
from .._support.wording import quote
from .masks import both, opposite
from .options import Options

_NAMED_SETS = {"everyday": "common", "children": "children"}


class Engine:
    __slots__ = ("_characters", "_masks", "ladder_type", "native", "options", "tags")

    def __init__(self, contents: Contents, options: Options, *, are_normal: bool) -> None:
        """Words that `are_normal` are stored as they are."""
        self.ladder_type = ladder_type(options.letters)
        self.native = _native.Graph(
            contents.words, contents.rarity, options, are_normal, self.ladder_type
        )
        self.options = options
        self.tags = contents.tags
        self._masks: dict[str, bytes] = {}
        self._characters: frozenset[str] | None = None

    @staticmethod
    def from_state(state: object) -> Engine:
        from . import pickles

        return pickles.opened(
            state, lambda contents, options: Engine(contents, options, are_normal=True)
        )

    def state(self) -> dict[str, Any]:
        from . import pickles

        return pickles.state_of(self.contents(), self.options)

    def contents(self) -> Contents:
        return Contents(self.native.words(0, len(self.native)), self.native.rarity(), self.tags)

    def without(self, words: Iterable[str]) -> Engine:
        kept, whole = opposite(self.mask(words, "words")), self.contents()
        words, rarity = list(compress(whole.words, kept)), list(compress(whole.rarity, kept))
        return Engine(Contents(words, rarity, self.tags), self.options, are_normal=True)

    def letters(self, word: str) -> list[str]:
        return letters_of(word, self.options.spelling)

    def difference(self, before: str, after: str) -> _native.Difference:
        return difference(before, after, self.options.spelling)

    def spells_with(self, character: str) -> bool:
        if self._characters is None:
            self._characters = frozenset("".join(self.native.words(0, len(self.native))))
        return character in self._characters

    def mask(self, words: Iterable[str], name: str) -> bytes:
        """`name` is the argument that `words` came as."""
        return self.native.mask(readable_words(name, words), name)

    def word_set(self, words: Iterable[str], name: str) -> bytes:
        """As `mask`, for an argument that may also be the name of one of English's sets."""
        if not isinstance(words, str):
            return self.mask(words, name)
        if self.tags.is_second_edition and words in _NAMED_SETS:
            return self._tagged(_NAMED_SETS[words])
        if self.tags.is_second_edition:
            raise ValueError(f'{name} must be "everyday", "children" or words, not {quote(words)}')
        if words in _NAMED_SETS:
            raise ValueError(
                f"{name}={quote(words)} names words of English's second edition, and this graph "
                "is not that: use WordGraph.english(edition=2), or pass the words themselves"
            )
        raise wrong_type(name, words, "an iterable of words, such as a list")

    def common_to_show(self, common: Iterable[str] | None) -> bytes:
        """The words that a solution or a hint may use: by default, the graph's own common words."""
        if common is None:
            return self.default_common()
        asked, shown = self.word_set(common, "common"), self.shown()
        return asked if shown is None or isinstance(common, str) else both(asked, shown)

    def default_common(self) -> bytes:
        if self.tags.common is None:
            return self._kept("all", lambda: b"\1" * len(self.native))
        return self._tagged("common")

    def default_endpoints(self) -> bytes:
        return self._kept("base forms", lambda: opposite(self._tagged("inflected")))

    def shown(self) -> bytes | None:
        """The words that a puzzle or a hint may show, if not all."""
        if not self.tags.unshown:
            return None
        return self._kept("shown", lambda: opposite(self._tagged("unshown")))

    def split(self, number: int) -> bytes:
        return self._kept(f"split {number}", lambda: _native.split_mask(self.native, number))

    def _tagged(self, tag: str) -> bytes:
        return self._kept(tag, lambda: self.native.mask(getattr(self.tags, tag) or (), tag))

    def _kept(self, name: str, make: Callable[[], bytes]) -> bytes:
        if name not in self._masks:
            self._masks[name] = make()
        return self._masks[name]
