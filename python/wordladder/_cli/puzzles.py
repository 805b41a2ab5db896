"""`wordladder puzzles`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any

from .. import Puzzle, WordGraph
from .._render import terminal
from .._results.ladder import spelling_of
from .._support.wording import amount, printable
from . import dictionary, output_file, streams, values
from .formats import json_members, write_csv

SUMMARY = "make fair puzzles, with their solutions"
EXAMPLES = [
    "puzzles --count 7 --length 4 --steps 4-7 --seed 1",
    "puzzles --count 7 --end star --common everyday",
    "puzzles --count 1000 --seed 1 --format jsonl",
]
_COLUMNS = ("begin", "end", "steps", "solution", "total")
_DETAILS = ("fair", "detour")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--count", type=values.count, default=1, metavar="N", help="how many; default 1")
    add_filters(parser)
    add("--seed", type=values.number_or_text, metavar="S", help="names a sequence; default random")
    add("--start", type=values.count, default=0, metavar="N", help="skip the sequence's first N")
    add_formats(parser)
    output_file.add_argument(parser)


def add_filters(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--steps", type=values.steps, metavar="4-7", help="par: a number or a range")
    add("--detour", type=values.detour, metavar="0-2", help="steps beyond the letters that differ")
    add("--begin", metavar="WORD", help="begin every puzzle on this word")
    add("--end", metavar="WORD", help="end every puzzle on this word")
    add("--split", choices=["train", "validation", "test"], help="take both ends from this split")
    dictionary.add_common(parser, "the solutions' words")


def add_formats(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["text", "jsonl", "csv"], default="text")
    parser.add_argument("--details", action="store_true", help="add fairness and the detour")


def filters(options: Namespace) -> dict[str, Any]:
    names = ("length", "steps", "detour", "begin", "end", "split")
    return {name: getattr(options, name) for name in names} | {"common": dictionary.common(options)}


def run(options: Namespace) -> int:
    graph, wanted = dictionary.graph(options), filters(options)

    def draw(graph: WordGraph) -> list[Puzzle]:
        return graph.puzzles(options.count, seed=options.seed, start=options.start, **wanted)

    with dictionary.mentioning_edition_2(options, draw):
        found = draw(graph)
    write(options, [], (({}, puzzle) for puzzle in found))
    return 0


def write(
    options: Namespace, labels: list[str], rows: Iterable[tuple[dict[str, str], Puzzle]]
) -> None:
    """Each puzzle comes after its own values of `labels`, such as its date."""
    records = (label | puzzle.to_dict(options.details) for label, puzzle in rows)
    with streams.until_the_reader_leaves():
        if options.format == "csv":
            header = [*labels, *_COLUMNS, *(_DETAILS if options.details else ())]
            write_csv(header, map(dict.values, records))
        elif options.format == "jsonl":
            for record in records:
                print(f"{{{json_members(record)}}}")
        else:
            colour = streams.wants_colour()
            for label, puzzle in rows:
                print(*label.values(), _as_text(puzzle, options.details, colour), sep="  ")


def _as_text(puzzle: Puzzle, with_details: bool, colour: bool) -> str:
    task = f"{printable(puzzle.begin)} to {printable(puzzle.end)} in {amount(puzzle.steps, 'step')}"
    if with_details:
        task += f" ({'fair' if puzzle.fair else 'not fair'}, detour {puzzle.detour})"
    solution = terminal.ladder(puzzle.solution, spelling_of(puzzle.solution), colour=colour)
    return f"{task}: {solution}"
