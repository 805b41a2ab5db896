"""`wordladder puzzles`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .. import Puzzle, WordGraph
from .._render import terminal
from .._render.records import json_members, write_csv
from .._results.ladder import spelling_of
from .._support.wording import amount, printable
from . import dictionary, output_file, streams, values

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
    parser.add_argument("--format", choices=["text", "jsonl", "csv"])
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
    write(map(Entry, found), options.format, options.details)
    return 0


class Entry(NamedTuple):
    puzzle: Puzzle
    #: Columns that come before the puzzle's own, such as its date, and columns that come after.
    before: Mapping[str, str] = {}
    after: Mapping[str, object] = {}


def write(
    entries: Iterable[Entry],
    format: str | None,
    with_details: bool,
    before: Sequence[str] = (),
    after: Sequence[str] = (),
) -> None:
    """`before` and `after` name all the entries' columns of each kind."""
    records = (
        {**each.before, **each.puzzle.to_dict(with_details), **each.after} for each in entries
    )
    with streams.until_the_reader_leaves():
        if format == "csv":
            header = [*before, *_COLUMNS, *(_DETAILS if with_details else ()), *after]
            write_csv(header, ([record.get(name, "") for name in header] for record in records))
        elif format == "jsonl":
            for record in records:
                print(f"{{{json_members(record)}}}")
        else:
            colour = streams.wants_colour()
            for each in entries:
                print(*each.before.values(), _as_text(each.puzzle, with_details, colour), sep="  ")


def _as_text(puzzle: Puzzle, with_details: bool, colour: bool) -> str:
    task = f"{printable(puzzle.begin)} to {printable(puzzle.end)} in {amount(puzzle.steps, 'step')}"
    if with_details:
        task += f" ({'fair' if puzzle.fair else 'not fair'}, detour {puzzle.detour})"
    solution = terminal.ladder(puzzle.solution, spelling_of(puzzle.solution), colour=colour)
    return f"{task}: {solution}"
