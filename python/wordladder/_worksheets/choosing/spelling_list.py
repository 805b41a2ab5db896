"""Few sheets on which a child writes every word of a list.

The words are first divided into chains, each short enough for one sheet. Each chain is then made up
to a whole ladder, with other words before, between and after its own. A first word is printed, so
at least one word must come before a chain.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import count, pairwise, takewhile

from ..request import Steps
from .pack import TRIES, USUAL_STEPS, Pack, Wish, nearest_first
from .vocabulary import Words

_FEWEST_ORDINARY_STEPS = 5
_LENGTHS_TO_TRY = 4
# Random plans are made, and the best is taken. The work for one is quadratic in its words.
_MOST_PLANS, _PLANNING_WORK = 200, 20_000
_MOST_WORDS_IN_A_PLAN = 100


class Tier:
    """The list's words with one tier of the vocabulary, and the distances among them."""

    def __init__(self, pack: Pack, words: Words, listed: Words) -> None:
        self.words, self._listed = words | listed, listed
        self._plainest = pack.vocabulary.plainest
        #: It keeps each word's commonness, by which ladders are chosen.
        self.graph = pack.graph.without([word for word in pack.graph if word not in self.words])
        #: The steps from a word to each in its reach, nearest first.
        self.distances = cache(self.graph.distances_from)
        self.around = cache(self._around)

    def steps_of(self, chain: list[str]) -> int:
        return sum(self.distances(before)[after] for before, after in pairwise(chain))

    def _around(self, word: str, steps: int) -> list[str]:
        """The best words at that distance. It avoids the list's, since an end is printed."""
        near = takewhile(lambda entry: entry[1] <= steps, self.distances(word).items())
        found = {other for other, away in near if away == steps}
        unlisted = found - self._listed
        return sorted(unlisted & self._plainest or unlisted or found)


class SpellingList:
    """Caches what every attempt at the list needs."""

    def __init__(self, pack: Pack, words: list[str], steps: Steps | None) -> None:
        self._spelled = list(dict.fromkeys(pack.graph._spell(word) for word in words))
        self._listed = [word for word in self._spelled if word in pack.graph]
        self._fewest, self._most = steps or (_FEWEST_ORDINARY_STEPS, USUAL_STEPS)
        self._tier_of = cache(partial(Tier, pack, listed=frozenset(self._listed)))
        #: For each word, those that cannot share its sheet, since one's clue holds the other.
        self._clashes: dict[str, set[str]] = {word: set() for word in self._listed}
        for word, other in pack.vocabulary.giveaways(self._listed):
            self._clashes[word].add(other)
            self._clashes[other].add(word)

    def add_to(self, pack: Pack) -> list[str]:
        """Returns the words that it could not place."""
        for words in pack.vocabulary.tiers_for_a_list:
            waiting = pack.unwritten(self._listed)
            if not waiting:
                break
            tier = self._tier_of(words)
            waiting = [word for word in waiting if len(tier.distances(word)) > self._fewest]
            while waiting:
                chain = max(
                    self._fewest_chains(pack, tier, waiting[:_MOST_WORDS_IN_A_PLAN]), key=len
                )
                while not self._add_chain(pack, tier, chain):
                    dropped = chain.pop()
                    if not chain:
                        waiting.remove(dropped)
                        break
                waiting = pack.unwritten(waiting)
        return pack.unwritten(self._spelled)

    def _fewest_chains(self, pack: Pack, tier: Tier, words: list[str]) -> list[list[str]]:
        plan_count = max(min(_PLANNING_WORK // len(words) ** 2, _MOST_PLANS), 1)
        orders = (pack.chance.sample(words, len(words)) for _ in range(plan_count))
        plans = (self._chains(tier, order) for order in orders)
        return min(plans, key=lambda plan: (len(plan), sum(map(tier.steps_of, plan))))

    def _chains(self, tier: Tier, words: list[str]) -> list[list[str]]:
        """Each starts on the first word that is left, and goes on to the nearest that fits."""
        chains = []
        while words:
            chain, steps_left = [words.pop(0)], self._most - 1
            while True:
                reach = tier.distances(chain[-1])
                near = (word for word in words if word in reach and reach[word] <= steps_left)
                fitting = [word for word in near if self._clashes[word].isdisjoint(chain)]
                if not fitting:
                    break
                nearest = min(fitting, key=reach.__getitem__)
                steps_left -= reach[nearest]
                chain.append(nearest)
                words.remove(nearest)
            chains.append(chain)
        return chains

    def _add_chain(self, pack: Pack, tier: Tier, chain: list[str]) -> bool:
        def word_at(steps_away: int, word: str) -> str:
            others = [other for other in tier.around(word, steps_away) if other not in chain]
            return pack.chance.choice(others or [word])

        def wishes(length: int) -> Iterator[Wish]:
            spare = length - tier.steps_of(chain)
            for number in count():
                stops = chain[:: pack.chance.choice([1, -1])]
                before = pack.chance.randint(1, spare)
                after = pack.chance.randint(0, spare - before)
                first, last = word_at(before, stops[0]), word_at(after, stops[-1])
                stops = list(dict.fromkeys([first, *stops, last]))
                # The words of a spelling list are often all one move apart, which makes shortcuts.
                shortcuts = number >= TRIES / 4
                via = tuple(stops[1:-1])
                yield Wish(
                    stops[0], stops[-1], (length, length), tier.words, via, shortcuts, tier.graph
                )

        longest = min(self._most, len(tier.distances(chain[0])) - 1)
        lengths = range(max(self._fewest, tier.steps_of(chain) + 1), longest + 1)
        return any(
            pack.add_best(wishes(length), set(self._listed), must_differ=False, to_write=chain)
            for length in nearest_first(lengths)[:_LENGTHS_TO_TRY]
        )
