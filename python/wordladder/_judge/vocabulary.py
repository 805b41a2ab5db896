"""What the readers of an answer's text may ask about its words."""

import unicodedata

from .._engine.engine import Engine
from .._support.moves import changes_length
from .._support.spelling import as_text

_DECORATION = " \t\"'`*_~[](){}<$\\.:!?#+=-–—•·“”‘’«»「」。\ufe0f\ufeff\u200b\u200d"


class Vocabulary:
    def __init__(self, engine: Engine, text: str, begin: str | None, end: str | None) -> None:
        self._engine, self._graph = engine, engine.native
        self.begin = None if begin is None else self._graph.spell(begin, "begin")
        self.end = None if end is None else self._graph.spell(end, "end")
        #: The marks that may be stripped from a word.
        self.decoration = _DECORATION + self._other_signs(text)
        self.is_spaced = engine.options.spelling.is_spaced
        self._length = len(engine.letters(self.begin or ""))

    def spell(self, word: str) -> str:
        is_listed = word in self._graph
        return (
            self._graph.spell(word, "word")
            if is_listed
            else self._engine.options.spelling.spell(word)
        )

    def knows(self, word: str) -> bool:
        return word in self._graph or self._engine.options.spelling.spell(word) == self.begin

    def has_a_likely_length(self, word: str) -> bool:
        length = len(self._engine.letters(word))
        return length > 1 if changes_length(self._engine.options.moves) else length == self._length

    def look_alike(self, a: str, b: str) -> bool:
        """Whether one might have been meant as a move from the other."""
        a, b = as_text(self.spell(a)), as_text(self.spell(b))
        step = self._engine.difference(a, b)
        if step.growth:
            return step.kind is not None
        half = (len(self._engine.letters(a)) + 1) // 2
        return len(step.marked) <= half or self._graph.is_move(a, b)

    def _other_signs(self, text: str) -> str:
        """Any script's punctuation and symbols, unless the dictionary spells with them."""
        if text.isascii():
            return ""
        signs = {c for c in set(text) if not c.isascii() and unicodedata.category(c)[0] in "PS"}
        return "".join(sign for sign in signs if not self._engine.spells_with(sign))
