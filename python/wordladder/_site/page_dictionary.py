"""The part of a graph that a site's page needs, in the form that `page/data.js` reads."""

import unicodedata
from itertools import pairwise

from .. import _native
from .._graph.word_sets import Choice
from .._native import Graph
from .._results.puzzle import Puzzle
from .._sources.english.clues import clue
from .._support.moves import changes_length

MOST_BYTES = 8_000_000
# A link takes more than two bytes, so counting them refuses a large clique before it is listed.
_MOST_LINKS = MOST_BYTES // 4
_COMMON, _SHOWN, _UNSHOWN = range(3)
# Normalising differs from lower-casing only in Latin and Greek letters and in direction marks.
_FOLDED_CHARACTERS = (range(0x41, 0x2C80), range(0xA720, 0xA800), range(0xAB30, 0xAB70))


class PageDictionary:
    def __init__(self, graph: Graph, puzzles: list[Puzzle], common: Choice) -> None:
        self._graph, self._common = graph, common
        reachable: set[str] = set()
        for puzzle in puzzles:
            # An unlisted first word may lead into several components.
            if puzzle.begin not in reachable:
                reachable.update(_native.distances_from(graph, puzzle.begin))
        self._all_words = graph.words(0, len(graph))
        self._ids = [at for at, word in enumerate(self._all_words) if word in reachable]
        #: The words that some puzzle can reach, alphabetically, each with its place among them.
        self.index = {self._all_words[id]: at for at, id in enumerate(self._ids)}

    def neighbours(self, word: str) -> list[int]:
        return [self.index[other] for other in _native.neighbors(self._graph, word)]

    def described(self, *, with_clues: bool) -> dict[str, object]:
        graph, words = self._graph, list(self.index)
        links = self._links()
        letters = list(map(graph.options.letters_of, words))
        lengths = set(map(len, letters))
        others = (word for word in self._all_words if word not in self.index)
        rarity = graph.rarity()
        has_clues = with_clues and graph.language.is_english()
        return {
            "moves": graph.options.moves,
            "words": words,
            "links": links,
            "rarity": [rarity[id] if rarity else 0 for id in self._ids],
            "reluctance": self._reluctance(),
            "clues": [(has_clues and clue(word)) or "" for word in words],
            "unreachable": [
                word for word in others if len(graph.options.letters_of(word)) in lengths
            ],
            "alphabet": sorted({letter for word in letters for letter in word}),
            "script": graph.options.letters if graph.options.letters in ("spaced", "jamo") else "",
            "folds": self._folds() if graph.options.normalize else None,
            "dropsMarks": graph.options.normalize == "unaccented",
        }

    def _links(self) -> list[list[int]]:
        """Each link once, as a difference from the previous index, to keep the numbers short."""
        links, count = [], 0
        for word, at in self.index.items():
            later = [other for other in self.neighbours(word) if other > at]
            links.append([other - before for before, other in pairwise([at, *later])])
            count += len(later)
            if count > _MOST_LINKS:
                raise too_large(self._graph)
        return links

    def _reluctance(self) -> list[int]:
        common = set(_native.words_to_show(self._graph, self._common))
        unshown = set(_native.puzzle_set(self._graph, "unshown") or ())
        return [
            _COMMON if word in common else _UNSHOWN if word in unshown else _SHOWN
            for word in self.index
        ]

    def _folds(self) -> list[tuple[str, str]]:
        characters = (chr(code) for codes in _FOLDED_CHARACTERS for code in codes)
        spellings = ((each, self._graph.options.spell(each)) for each in characters)
        return [
            (character, spelled)
            for character, spelled in spellings
            if spelled != unicodedata.normalize("NFC", character.lower()).strip()
        ]


def too_large(graph: Graph) -> ValueError:
    remedies = ["use a shorter word list", "keep the puzzles to one length"]
    if changes_length(graph.options.moves):
        remedies.append("do without adding and removing letters")
    return ValueError(
        f"the dictionary is too large for a page: the words that these puzzles can reach, and "
        f"their links, take over {MOST_BYTES // 10**6} MB. You could {', or '.join(remedies)}"
    )
