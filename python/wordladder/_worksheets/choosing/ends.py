"""Sheets by their ends: any, related ones, or two that the teacher gave."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle, repeat

from ..._results.puzzle import up_to
from ..._sources.english.related import related_pairs
from ..._support.arguments import MANY_STEPS
from ..request import Steps
from .pack import TRIES, USUAL_STEPS, Pack, Wish, nearest_first

_PAIRS_TO_DRAW = 20_000
#: Harder words are better than a ladder of more steps than this.
_MOST_ORDINARY_STEPS = 12
_MOST_SPARE_STEPS = 3


def add_any(pack: Pack, count: int, steps: Steps, length: int | None) -> None:
    """It stops short of `count` when it finds no more."""
    for words in pack.vocabulary.tiers_for_free_ends:
        par = min(3, steps[1]), steps[1]
        # Distances among these words alone are those that a sheet can achieve.
        draw = partial(
            pack.graph._only(words).puzzles,
            steps=par,
            length=length,
            common=words,
            endpoints=words,
            seed=pack.chance.getrandbits(64),
        )
        puzzles = up_to(min(TRIES * count, _PAIRS_TO_DRAW), draw)
        wishes = cycle(Wish(puzzle.begin, puzzle.end, steps, words) for puzzle in puzzles)
        while len(pack.ladders) < count and pack.add_best(wishes):
            pass
        if len(pack.ladders) == count:
            return


def add_related(pack: Pack, count: int, steps: Steps, length: int | None) -> None:
    pairs = related_pairs() if pack.graph._is_english else []
    pack.chance.shuffle(pairs)
    if length is not None:
        pairs = [
            pair
            for pair in pairs
            if {len(pack.graph._options.letters_of(word)) for word in pair} == {length}
        ]
    # Sheets share a word only when they must, and an end only when no new pair is left. The first
    # half of a pack's tries avoid the words that it has used.
    for must_be_new, tries in ((True, TRIES // 2), (True, TRIES), (False, TRIES)):
        for words in pack.vocabulary.tiers_for_free_ends:
            for pair in filter(words.issuperset, pairs):
                if len(pack.ladders) == count:
                    return
                is_used = any((ladder[0], ladder[-1]) == pair for ladder in pack.ladders)
                is_new = all(set(pair).isdisjoint(ladder) for ladder in pack.ladders)
                if is_new or not (must_be_new or is_used):
                    pack.add_best(repeat(Wish(*pair, steps, words), tries), set(pair))


def add_between(
    pack: Pack, begin: str, end: str, steps: Steps | None, *, must_differ: bool
) -> bool:
    """With no `steps`, it takes the number nearest to the usual one that works."""
    begin, end = pack.graph._spell(begin, "begin"), pack.graph._spell(end, "end")
    tiers = pack.vocabulary.tiers_for_given_ends
    wishes = [Wish(begin, end, steps or (1, MANY_STEPS), words) for words in tiers]
    if steps is None:
        wishes = [exact for wish in wishes for exact in _of_each_length(pack, wish)]
        wishes.sort(key=lambda wish: wish.steps[0] > _MOST_ORDINARY_STEPS)
    return any(
        pack.add_best(repeat(wish), {begin, end}, must_differ=must_differ) for wish in wishes
    )


def _of_each_length(pack: Pack, wish: Wish) -> Iterable[Wish]:
    shortest = pack.find(wish._replace(shortcuts=True))
    if shortest is None:
        return []
    lengths = range(shortest.steps, max(shortest.steps, USUAL_STEPS) + _MOST_SPARE_STEPS + 1)
    return [wish._replace(steps=(steps, steps)) for steps in nearest_first(lengths)]
