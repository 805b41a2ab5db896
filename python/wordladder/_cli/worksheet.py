"""`wordladder worksheet`."""

import io
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from .. import Ladder, TooFewPuzzlesError, WordGraph, clue, worksheet
from .._support.wording import amount, steps_between
from . import dictionary, output_file, streams, values

SUMMARY = "write worksheets with clues and an answer key, as HTML"
EXAMPLES = [
    "worksheet --count 10 --steps 8 --common children -o ladders.html",
    "worksheet cat dog --steps 6 --title Pets -o pets.html",
]
_TRIES_FOR_A_SHEET = 40


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", nargs="?", metavar="BEGIN")
    add("end", nargs="?", metavar="END")
    add("--count", type=values.count, default=1, metavar="N", help="how many sheets; default 1")
    add("--steps", type=values.steps, default=(8, 8), metavar="N", help="rungs to fill; default 8")
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--seed", type=values.number_or_text, metavar="S", help="names a set; default random")
    add("--title", help="the heading of each sheet")
    dictionary.add_common(parser, "the words, by default the children's,")
    output_file.add_argument(parser)


def run(options: Namespace) -> int:
    if options.begin is not None and options.end is None:
        raise ValueError("give both BEGIN and END, or neither")
    if options.count == 0:
        raise ValueError("--count must be at least 1")
    graph = dictionary.graph(options, edition=2)
    if options.begin is not None and graph.distance(options.begin, options.end) is None:
        streams.tell(f"no ladder: {graph.explain(options.begin, options.end)}")
        return 1
    ladders = _Setter(graph, options).ladders()
    if len(ladders) < options.count:
        streams.tell(
            f"no worksheets: {amount(len(ladders), 'ladder')} of {steps_between(*options.steps)} "
            f"could be found, not {options.count}. "
            "Try other --steps, --common everyday or a lower --count"
        )
        return 1
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # The document says that it is.
    with streams.until_the_reader_leaves():
        sys.stdout.write(worksheet(ladders, title=options.title))
    return 0


class _Setter:
    """Finds ladders with no shortcuts, each unlike the others."""

    def __init__(self, graph: WordGraph, options: Namespace) -> None:
        self._graph, self._options = graph, options
        has_named_sets = options.words is None and options.edition != 1
        self._common = dictionary.common(options) or ("children" if has_named_sets else None)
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
