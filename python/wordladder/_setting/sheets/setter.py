"""Finds the ladders of worksheets."""

import random
from argparse import Namespace
from collections.abc import Iterable, Iterator

from ... import Ladder, TooFewPuzzlesError, WordGraph, clue

_TRIES_FOR_A_SHEET = 40


class Setter:
    """Finds ladders with no shortcuts, each unlike the others."""

    def __init__(self, graph: WordGraph, options: Namespace, common: Iterable[str] | None) -> None:
        self._graph, self._options = graph, options
        has_named_sets = options.words is None and options.edition != 1
        self._common = common or ("children" if has_named_sets else None)
        self._chance = random.Random(options.seed)
        self._found: list[Ladder] = []

    def ladders(self) -> list[Ladder]:
        pairs = self._pairs()
        while len(self._found) < self._options.count:
            tries = zip(range(_TRIES_FOR_A_SHEET), pairs, strict=False)
            # Sheets share no word for as long as that is easy.
            ladders = (self._try(pair, all_new=at < _TRIES_FOR_A_SHEET / 2) for at, pair in tries)
            ladder = next(filter(None, ladders), None)
            if ladder is None:
                break
            self._found.append(ladder)
        return self._found

    def _pairs(self) -> Iterator[tuple[str, str]]:
        """Without end, unless there are none."""
        options = self._options
        pairs = [(options.begin, options.end)] if options.begin is not None else self._drawn_pairs()
        while pairs:
            yield from pairs

    def _drawn_pairs(self) -> list[tuple[str, str]]:
        options, most = self._options, self._options.steps[1]
        filters = {"steps": (min(3, most), most), "length": options.length, "common": self._common}
        seed, count = self._chance.getrandbits(64), min(_TRIES_FOR_A_SHEET * options.count, 20_000)
        try:
            puzzles = self._graph.puzzles(count, seed=seed, **filters)
        except TooFewPuzzlesError as error:
            puzzles = self._graph.puzzles(error.available, seed=seed, **filters)
        return [(puzzle.begin, puzzle.end) for puzzle in puzzles]

    def _try(self, pair: tuple[str, str], *, all_new: bool) -> Ladder | None:
        has_fixed_ends = self._options.begin is not None
        own = [set(ladder[1:-1] if has_fixed_ends else ladder) for ladder in self._found]
        ladder = self._graph.find_ladder(
            *pair,
            steps=self._options.steps,
            avoid=set().union(*own) if all_new else (),
            common=self._common,
            shortcuts=False,
            seed=self._chance.getrandbits(64),
        )
        if not ladder or ladder in self._found:
            return None
        is_like_another = any(3 * len(words.intersection(ladder)) > len(ladder) for words in own)
        needs_clues = ladder[1:-1] if has_fixed_ends else ladder[1:]
        lacks_a_clue = self._options.words is None and not all(map(clue, needs_clues))
        return None if is_like_another or lacks_a_clue else ladder
