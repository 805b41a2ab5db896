"""A pack of sheets as it grows, and what makes a ladder fit to join it."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Set
from difflib import SequenceMatcher
from functools import cache, lru_cache
from itertools import islice, pairwise, starmap
from typing import NamedTuple

from ..._results.ladder import Ladder
from ..._support.spelling import SpelledWords
from ..._word_graph import WordGraph
from .vocabulary import Vocabulary, Words, is_plural_among

USUAL_STEPS = 8
TRIES = 40
_SHORTLIST = 16
#: Two clues that are more similar than this seem repeated, as those of swim and swam do.
_MOST_LIKENESS = 0.75


class Wish(NamedTuple):
    """One try at a ladder."""

    begin: str
    end: str
    steps: tuple[int, int]
    words: Words
    via: tuple[str, ...] = ()
    shortcuts: bool = False
    #: The graph of `words` alone, if it has every stop. A search there is much faster.
    graph: WordGraph | None = None


def nearest_first(lengths: Iterable[int], wanted: int = USUAL_STEPS) -> list[int]:
    """Of two that are as near, the shorter comes first."""
    return sorted(lengths, key=lambda steps: (abs(steps - wanted), steps))


class Pack:
    def __init__(self, graph: WordGraph, vocabulary: Vocabulary, seed: int | str | None) -> None:
        self.graph, self.vocabulary = graph, vocabulary
        self.chance = random.Random(seed)
        self.ladders: list[Ladder] = []
        #: Called after each sheet is added.
        self.on_growth: Callable[[Pack], object] = lambda pack: None
        #: For each word that is used, the numbers of its sheets.
        self._sheets_with: dict[str, list[int]] = {}
        # Looking up a set's words takes far longer than a try at a ladder.
        self._selection = cache(graph._selection)

    def afresh(self) -> "Pack":
        """An empty pack, which will make other choices."""
        pack = Pack(self.graph, self.vocabulary, self.chance.getrandbits(64))
        pack._selection = self._selection
        return pack

    def add(self, ladder: Ladder) -> None:
        for word in set(ladder):
            self._sheets_with.setdefault(word, []).append(len(self.ladders))
        self.ladders.append(ladder)
        self.on_growth(self)

    def unwritten(self, words: list[str]) -> list[str]:
        """The words that the child does not yet write on any sheet."""
        written = {
            word
            for ladder in self.ladders
            for word in ladder
            if not self._is_printed(word, ladder[0], ladder[-1])
        }
        return [word for word in words if word not in written]

    def _is_printed(self, word: str, begin: str, end: str) -> bool:
        return word == begin or (word == end and not self.vocabulary.clue(word))

    def add_best(
        self,
        wishes: Iterable[Wish],
        given: Set[str] = frozenset(),
        *,
        must_differ: bool = True,
        to_write: Collection[str] = (),
    ) -> bool:
        """Adds the best of the first few fit ladders, if any. `given` words are the teacher's."""
        shortlist: list[tuple[int, Ladder]] = []
        hopeless = set()
        used = SpelledWords(self._sheets_with.keys() - given)
        for number, wish in enumerate(islice(wishes, TRIES)):
            # Sheets share no word for as long as that is easy.
            avoid = used if number < TRIES / 2 else frozenset()
            prints_one = any(self._is_printed(word, wish.begin, wish.end) for word in to_write)
            if prints_one or (wish, avoid) in hopeless:
                continue
            ladder = self.find(wish, avoid)
            if ladder is None:
                hopeless.add((wish, avoid))
                continue
            is_stale = must_differ and self._is_stale(ladder, given)
            if is_stale or not self._is_fit(ladder, given):
                continue
            blemishes = self._blemishes(ladder, given)
            shortlist.append((blemishes, ladder))
            if blemishes == 0 or len(shortlist) == _SHORTLIST:
                break
        if shortlist:
            self.add(min(shortlist, key=lambda entry: entry[0])[1])
        return bool(shortlist)

    def find(self, wish: Wish, avoid: Iterable[str] = ()) -> Ladder | None:
        graph = self.graph if wish.graph is None else wish.graph
        found = graph.find_ladder(
            wish.begin,
            wish.end,
            steps=wish.steps,
            via=wish.via,
            avoid=avoid,
            common=self._selection(wish.words) if wish.graph is None else None,
            shortcuts=wish.shortcuts,
            seed=self.chance.getrandbits(64),
        )
        return found and self.graph._ladder(found)

    def _is_fit(self, ladder: Ladder, given: Set[str]) -> bool:
        own_rungs = (rung for rung in pairwise(ladder) if not given >= set(rung))
        only_adds_s = any(is_plural_among(word, rung) for rung in own_rungs for word in rung)
        clues = [text for text in map(self.vocabulary.clue, ladder[1:]) if text]
        repeats_a_clue = len(set(clues)) < len(clues)
        return not (only_adds_s or repeats_a_clue or self.vocabulary.giveaways(ladder[1:]))

    def _is_stale(self, ladder: Ladder, given: Set[str]) -> bool:
        """Whether over a third of it is on another sheet."""
        own = set(ladder) - given
        shared = Counter(sheet for word in own for sheet in self._sheets_with.get(word, ()))
        return 3 * max(shared.values(), default=0) > len(ladder) or ladder in self.ladders

    def _blemishes(self, ladder: Ladder, given: Set[str]) -> int:
        chosen = set(ladder) - given
        hard, plural_or_hard = chosen - self.vocabulary.best, chosen - self.vocabulary.plainest
        gaps = sum(starmap(self._leaves_a_gap, pairwise(ladder)))
        clues = filter(None, map(self.vocabulary.clue, ladder[1:]))
        alike = sum(starmap(_read_as_one, pairwise(clues)))
        slight = len(plural_or_hard) + alike + len(chosen & self._sheets_with.keys())
        return 3 * len(hard) + 2 * gaps + slight

    def _leaves_a_gap(self, before: str, after: str) -> bool:
        """Whether a letter comes or goes in the middle of the boxes."""
        move = self.graph._options.difference(before, after)
        if move.kind not in ("add", "remove"):
            return False
        longer = after if move.kind == "add" else before
        last_place = len(self.graph._options.letters_of(longer)) - 1
        return move.place not in (0, last_place)


@lru_cache(4096)
def _read_as_one(clue: str, other: str) -> bool:
    return SequenceMatcher(None, clue, other).ratio() > _MOST_LIKENESS
