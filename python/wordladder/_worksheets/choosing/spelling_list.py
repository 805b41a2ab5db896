"""Few sheets that together show every word of a list.

The words are first divided into chains, each short enough for one sheet. Each chain is then made up
to a whole ladder, with other words before, between and after its own.
"""

import random
from collections.abc import Iterator
from itertools import count, pairwise

from ... import _native
from ..request import Steps
from .pack import TRIES, USUAL_STEPS, Pack, Wish, nearest_first
from .vocabulary import Words

#: For each word of the list, the steps to every word in its reach.
_Distances = dict[str, dict[str, int]]
_FEWEST_ORDINARY_STEPS = 5
_LENGTHS_TO_TRY = 4
# Plans are made at random, and the best is taken. One takes the square of its words in work.
_MOST_PLANS, _PLANNING_WORK = 200, 200_000


def add_showing(pack: Pack, words: list[str], steps: Steps | None) -> list[str]:
    """Returns those of `words` that it could not place."""
    spelled = list(dict.fromkeys(pack.engine.native.spell(word, "word") for word in words))
    listed = [word for word in spelled if word in pack.engine.native]
    fewest, most = steps or (_FEWEST_ORDINARY_STEPS, USUAL_STEPS)
    for tier in pack.vocabulary.tiers_for_a_list:
        waiting = _unplaced(pack, listed)
        if not waiting:
            break
        usable = tier.union(listed)
        graph = pack.only(usable).native
        distances = {word: _native.distances_from(graph, word) for word in waiting}
        waiting = [word for word in waiting if len(distances[word]) > fewest]
        while waiting:
            chain = max(_fewest_chains(waiting, distances, most, pack.chance), key=len)
            while not _add_chain(pack, chain, set(listed), usable, distances, (fewest, most)):
                dropped = chain.pop()
                if not chain:
                    waiting.remove(dropped)
                    break
            waiting = _unplaced(pack, waiting)
    return _unplaced(pack, spelled)


def _unplaced(pack: Pack, words: list[str]) -> list[str]:
    shown = set().union(*pack.ladders)
    return [word for word in words if word not in shown]


def _fewest_chains(
    words: list[str], distances: _Distances, most_steps: int, chance: random.Random
) -> list[list[str]]:
    plan_count = max(min(_PLANNING_WORK // len(words) ** 2, _MOST_PLANS), 1)
    orders = (chance.sample(words, len(words)) for _ in range(plan_count))
    plans = (_chains(order, distances, most_steps) for order in orders)
    return min(
        plans, key=lambda plan: (len(plan), sum(_steps_of(each, distances) for each in plan))
    )


def _chains(words: list[str], distances: _Distances, most_steps: int) -> list[list[str]]:
    """Each starts on the first word that is left, and goes on to the nearest while that fits."""
    chains = []
    while words:
        chain, steps_left = [words.pop(0)], most_steps
        while True:
            reach = distances[chain[-1]]
            fitting = [word for word in words if word in reach and reach[word] <= steps_left]
            if not fitting:
                break
            nearest = min(fitting, key=reach.__getitem__)
            steps_left -= reach[nearest]
            chain.append(nearest)
            words.remove(nearest)
        chains.append(chain)
    return chains


def _steps_of(chain: list[str], distances: _Distances) -> int:
    return sum(distances[before][after] for before, after in pairwise(chain))


def _add_chain(
    pack: Pack,
    chain: list[str],
    given: set[str],
    usable: Words,
    distances: _Distances,
    steps: Steps,
) -> bool:
    def word_at(steps_away: int, word: str) -> str:
        around = sorted(other for other, away in distances[word].items() if away == steps_away)
        plain = [other for other in around if other in pack.vocabulary.plainest]
        return pack.chance.choice(
            [other for other in plain or around if other not in chain] or [word]
        )

    def wishes(length: int) -> Iterator[Wish]:
        spare = length - _steps_of(chain, distances)
        for number in count():
            stops = chain[:: pack.chance.choice([1, -1])]
            # A first word is given, so it is better if the child has to write the list's own.
            before = pack.chance.randint(min(spare, 1), spare)
            after = pack.chance.randint(0, spare - before)
            stops = list(
                dict.fromkeys([word_at(before, stops[0]), *stops, word_at(after, stops[-1])])
            )
            # The words of a spelling list are often all one move apart, which makes shortcuts.
            shortcuts = number >= TRIES / 4
            via = tuple(stops[1:-1])
            yield Wish(stops[0], stops[-1], (length, length), usable, via, shortcuts)

    longest = min(steps[1], len(distances[chain[0]]) - 1)
    lengths = range(max(steps[0], _steps_of(chain, distances)), longest + 1)
    likeliest = nearest_first(lengths)[:_LENGTHS_TO_TRY]
    return any(pack.add_best(wishes(length), given, must_differ=False) for length in likeliest)
