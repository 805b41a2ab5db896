"""`wordladder puzzles`."""

from argparse import ArgumentParser, Namespace
from typing import Any

from .. import Puzzle
from .._render import terminal
from .._results.ladder import spelling_of
from .._support.wording import amount, printable
from . import dictionary, streams, values
from .formats import json_members, write_csv

SUMMARY = "make fair puzzles, with their solutions"
EXAMPLES = [
    "puzzles --count 7 --length 4 --steps 4-7 --seed 1",
    "puzzles --count 7 --end star --common everyday",
    "puzzles --count 1000 --seed 1 --format jsonl",
]
COLUMNS = ("begin", "end", "steps", "solution", "total")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--count", type=values.count, default=1, metavar="N", help="how many; default 1")
    add_filters(parser)
    add("--seed", type=values.number_or_text, metavar="S", help="names a sequence; default random")
    add("--start", type=values.count, default=0, metavar="N", help="skip the sequence's first N")
    add("--format", choices=["text", "jsonl", "csv"], default="text")


def add_filters(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--steps", type=values.steps, metavar="4-7", help="par: a number or a range")
    add("--begin", metavar="WORD", help="begin every puzzle on this word")
    add("--end", metavar="WORD", help="end every puzzle on this word")
    add("--split", choices=["train", "validation", "test"], help="take both ends from this split")
    dictionary.add_common(parser, "the solutions' words")


def filters(options: Namespace) -> dict[str, Any]:
    names = ("length", "steps", "begin", "end", "split", "common")
    return {name: getattr(options, name) for name in names}


def run(options: Namespace) -> int:
    graph = dictionary.graph(options)
    found = graph.puzzles(options.count, seed=options.seed, start=options.start, **filters(options))
    with streams.until_the_reader_leaves():
        if options.format == "csv":
            write_csv(COLUMNS, (puzzle.to_dict().values() for puzzle in found))
        elif options.format == "jsonl":
            for puzzle in found:
                print(f"{{{json_members(puzzle.to_dict())}}}")
        else:
            colour = streams.wants_colour()
            for puzzle in found:
                print(as_text(puzzle, colour=colour))
    return 0


def as_text(puzzle: Puzzle, *, colour: bool) -> str:
    task = f"{printable(puzzle.begin)} to {printable(puzzle.end)} in {amount(puzzle.steps, 'step')}"
    solution = terminal.ladder(puzzle.solution, spelling_of(puzzle.solution), colour=colour)
    return f"{task}: {solution}"
