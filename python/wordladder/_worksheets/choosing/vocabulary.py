"""The words that a sheet may use, from the best to those that will do."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import permutations

from ..._sources.english.clues import clue, is_template
from ..._word_graph import WordGraph

Words = frozenset[str]


class Vocabulary:
    """A list of tiers is tried in order, until one gives a sheet."""

    def __init__(
        self,
        graph: WordGraph,
        common: Iterable[str] | int | None,
        own_clues: Mapping[str, str],
        *,
        in_english: bool,
    ) -> None:
        self._own_clues = own_clues
        self.has_built_in_clues = in_english and graph._is_english
        is_for_children = common is None and graph._has_childrens_words
        if common is None:
            common = "children" if is_for_children else graph
        words = frozenset(graph._words_to_show(common))
        well_clued = self._well_clued(words)

        usual = [well_clued, frozenset(filter(self.clue, words))]
        # A dictionary of the teacher's own need not have clues at all.
        if not graph._is_built_in or not self.has_built_in_clues:
            usual.append(words)

        # To reach words that the teacher gave, a sheet may go beyond the children's.
        wide = usual.copy()
        if is_for_children and self.has_built_in_clues:
            # A harder word is better than a template.
            wide.insert(1, self._well_clued(graph.word_set("everyday")))
        elif is_for_children:
            wide.append(graph.word_set("everyday"))

        #: The first tier that has any words, and that tier without its plurals.
        self.best = next(filter(None, usual), well_clued)
        self.plainest = frozenset(word for word in self.best if not is_plural_among(word, words))
        self.tiers_for_free_ends = _distinct([self.plainest, *usual])
        self.tiers_for_given_ends = _distinct([self.plainest, *wide])
        self.tiers_for_a_list = _distinct(wide)

    def clue(self, word: str) -> str | None:
        return self._own_clues.get(word) or (clue(word) if self.has_built_in_clues else None)

    def giveaways(self, answers: Sequence[str]) -> list[tuple[str, str]]:
        """Each answer whose clue holds another of them, with that other."""
        clues = {word: self.clue(word) or "" for word in answers}
        return [
            (word, other) for word, other in permutations(clues, 2) if _holds(clues[word], other)
        ]

    def _well_clued(self, words: Words) -> Words:
        clues = {word: self.clue(word) for word in words}
        return frozenset(
            word
            for word, text in clues.items()
            if text and (word in self._own_clues or not is_template(text))
        )


def is_plural_among(word: str, words: Container[str]) -> bool:
    return word.endswith("s") and word[:-1] in words


def _holds(clue: str, word: str) -> bool:
    may_hold = word.lower() in clue.lower()  # It seldom does, and this is quick.
    return may_hold and bool(re.search(rf"(?i)\b{re.escape(word)}s?\b", clue))


def _distinct(tiers: list[Words]) -> list[Words]:
    return list(dict.fromkeys(tiers))
