"""`wordladder puzzles`."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from .. import Puzzle
from .._render import terminal
from .._render.records import write_records
from .._results.ladder import spelling_of
from .._results.puzzle import COLUMNS
from .._support.wording import amount, printable
from . import dictionary, output_file, streams, values

SUMMARY = "make fair puzzles, with their solutions"
EXAMPLES = [
    "puzzles --count 7 --length 4 --steps 4-7 --seed 1",
    "puzzles --count 7 --end star --common everyday",
    "puzzles --count 1000 --seed 1 --format jsonl",
]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--count", type=values.count, default=1, metavar="N", help="how many; default 1")
    add_filters(parser)
    add("--seed", type=values.number_or_text, metavar="S", help="names a sequence; default random")
    add("--start", type=values.count, default=0, metavar="N", help="skip the sequence's first N")
    add_formats(parser)
    output_file.add_argument(parser, format_of)


def add_filters(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--steps", type=values.steps, metavar="4-7", help="par: a number or a range")
    add("--detour", type=values.detour, metavar="0-2", help="steps beyond the letters that differ")
    add("--begin", metavar="WORD", help="begin every puzzle on this word")
    add("--end", metavar="WORD", help="end every puzzle on this word")
    add("--split", choices=["train", "validation", "test"], help="take both ends from this split")
    dictionary.add_common(parser, "the solutions' words")
    dictionary.add_common(parser, "the first and last words", "--endpoints")


def add_formats(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=["text", "jsonl", "csv", "excel"],
        help="excel is CSV that Excel reads as UTF-8; default by the suffix of -o, or text",
    )


def format_of(options: Namespace) -> str:
    by_suffix = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
    asked: str | None = options.format
    return asked or by_suffix.get(output_file.suffix(options), "text")


def filters(options: Namespace) -> dict[str, Any]:
    names = ("length", "steps", "detour", "begin", "end", "split")
    sets = {name: dictionary.common(options, name) for name in ("common", "endpoints")}
    return {name: getattr(options, name) for name in names} | sets


def run(options: Namespace) -> int:
    graph, wanted = dictionary.graph(options), filters(options)
    found = graph.puzzles(options.count, seed=options.seed, start=options.start, **wanted)
    with streams.until_the_reader_leaves():
        _write(found, format_of(options))
    return 0


def _write(found: list[Puzzle], format: str) -> None:
    if format == "text":
        colour = streams.wants_colour()
        for puzzle in found:
            print(as_text(puzzle, colour))
    else:
        prepare_for(format)
        write_records(sys.stdout, format, COLUMNS, (each.to_dict() for each in found))


def prepare_for(format: str) -> None:
    if format == "excel":
        streams.write_utf_8()


def as_text(puzzle: Puzzle, colour: bool) -> str:
    task = f"{printable(puzzle.begin)} to {printable(puzzle.end)} in {amount(puzzle.steps, 'step')}"
    if not puzzle.fair:
        task += " (not fair)"
    solution = terminal.ladder(puzzle.solution, spelling_of(puzzle.solution), colour=colour)
    return f"{task}: {solution}"
