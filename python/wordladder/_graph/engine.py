"""The native graph, with the options that it was built with."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _native
from .._results.ladder import Ladder
from .._sources.contents import Contents
from .._sources.english.language import Language
from .._sources.lines import words_without_endings
from .._support.arguments import integer, wrong_type
from .._support.light_typing import Any
from .._support.moves import chosen_moves
from .._support.spelling import as_text, difference
from .._support.wording import quote
from .options import Options

#: The public name of each set of English, and the dictionary's own.
_NAMED_SETS = {"everyday": "common", "children": "children"}


class Engine:
    __slots__ = ("is_excerpt", "language", "names_left_out", "native", "options")

    def __init__(
        self,
        native: _native.Graph,
        options: Options,
        names_left_out: str = "",
        among: str | None = None,
    ) -> None:
        """`among` tells the language, if the words are only a few of a caller's list."""
        self.native, self.options, self.names_left_out = native, options, names_left_out
        self.is_excerpt = among is not None
        self.language = Language(
            among or native.language_sample(), drops_accents=options.normalize == "unaccented"
        )
        native.tag_ladders_with(self.language)

    @staticmethod
    def of(
        contents: Contents, options: Options, *, are_normal: bool = False, among: str | None = None
    ) -> Engine:
        """Words that `are_normal` are stored as they are."""
        return Engine(
            _native.build(contents, options, are_normal), options, contents.names_left_out, among
        )

    @staticmethod
    def of_file(file: Any, options: Options, length: int | None = None, **reading: Any) -> Engine:
        """With a `length`, only the words of that many code points."""
        from .._sources.files import read_file

        words, counts = read_file(file, options.spelling, with_counts=True, **reading)
        graph, names_left_out = _native.build_from_file(words, counts, length, options)
        return Engine(graph, options, names_left_out)

    @staticmethod
    def of_english(level: int, clean: bool, options: Options, length: int | None) -> Engine:
        """With a `length`, only the words of that many letters."""
        return Engine(_native.build_english(level, clean, length, options), options)

    @staticmethod
    def from_state(state: object) -> Engine:
        from . import pickles

        return pickles.opened(state, lambda *stored: Engine.of(*stored, are_normal=True))

    def state(self) -> dict[str, Any]:
        from . import pickles

        return pickles.state_of(self.contents(), self.options)

    def contents(self) -> Contents:
        graph = self.native
        return Contents(
            graph.words(0, len(graph)),
            graph.rarity(),
            _native.named_sets(graph),
            graph.is_built_in,
            graph.is_clean,
            self.names_left_out,
        )

    def without(self, words: Iterable[str]) -> Engine:
        graph = _native.without(self.native, words_without_endings("words", words), self.options)
        return Engine(graph, self.options, self.names_left_out)

    def with_words(self, words: Iterable[str]) -> Engine:
        graph = _native.with_words(self.native, words_without_endings("words", words), self.options)
        return Engine(graph, self.options, self.names_left_out)

    def with_move(self, move: str) -> Engine:
        old = self.options
        moves = chosen_moves(**dict.fromkeys([*old.moves, move], True))
        options = Options(moves, old.normalize, old.letters, are_lines=old.are_lines)
        return Engine.of(self.contents(), options, are_normal=True)

    def has_common_words(self) -> bool:
        """Otherwise every word counts as common."""
        return _native.puzzle_set(self.native, "common") is not None

    def word_set(self, name: str) -> frozenset[str]:
        if not isinstance(name, str):
            raise wrong_type("name", name, "str")
        return frozenset(_native.word_set(self.native, self._set_named("name", name)))

    def ladder(self, words: list[str]) -> Ladder:
        """As the native module makes one."""
        ladder = self.options.ladder_type(words)
        ladder._language = self.language
        return ladder

    def letters(self, word: str) -> list[str]:
        return self.options.letters_of(word)

    def difference(self, before: str, after: str) -> _native.Difference:
        return difference(before, after, self.options.spelling)

    def left_out_as_a_name(self, word: str) -> bool:
        return "\n" not in word and f"\n{word}\n" in f"\n{self.names_left_out}"

    def left_out_as_offensive(self, word: str) -> bool:
        return self.native.is_clean and _native.is_offensive(as_text(word))

    def choice(self, argument: str, words: Any) -> Iterable[str] | int | None:
        """An argument that gives words, a set's name or a number, as the native module reads it."""
        if words is None:
            return None
        if hasattr(words, "__index__") and not hasattr(words, "__iter__"):
            return self._number_of_words(argument, words)
        if not isinstance(words, str):
            return words_without_endings(argument, words)
        if words not in _NAMED_SETS and not self.native.is_built_in:
            raise wrong_type(argument, words, "an iterable of words, such as a list")
        return self._set_named(argument, words)

    def looked_up(self, choice: Iterable[str] | int | None) -> Any:
        """What `choice` returned, for many questions. Finding its words takes longer than one."""
        if choice is None or isinstance(choice, str):
            return choice
        return _native.Selection(self.native, choice)

    def _number_of_words(self, argument: str, number: Any) -> int:
        count = min(integer(argument, number, 1), len(self.native))
        if not self.native.has_commonness():
            raise ValueError(
                f"{argument} is a number of the commonest words, but this graph has no counts: "
                "pass the words themselves"
            )
        return count

    def _set_named(self, argument: str, name: str) -> str:
        """The dictionary's own name for it."""
        if name not in _NAMED_SETS:
            raise ValueError(f'{argument} must be "everyday" or "children", not {quote(name)}')
        graph = self.native
        if not (graph.has_childrens_words if name == "children" else graph.is_built_in):
            raise ValueError(
                f"{argument} names the set {quote(name)} of the built-in English, which this graph "
                f"lacks: WordGraph.english().word_set({quote(name)}) gives those words"
            )
        return _NAMED_SETS[name]
