"""`wordladder solve`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from .. import Ladder
from .._render import terminal
from . import dictionary, streams, values
from .formats import as_json, json_members

SUMMARY = "print the most familiar shortest ladder"
EXAMPLES = [
    "solve cold warm",
    "solve head tail --all --limit 5",
    "solve chat lion --words mots.txt --json",
]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", metavar="BEGIN")
    add("end", metavar="END")
    add("--all", action="store_true", help="print every shortest ladder, alphabetically")
    add("--limit", type=values.count, metavar="N", help="print the first N of them all")
    add("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    begin, end = options.begin, options.end
    graph = dictionary.graph(options, around=end)
    best, everything = graph.shortest_ladder(begin, end), graph.shortest_ladders(begin, end)
    ladders: Iterable[Ladder] = [best] if best else []
    if options.all or options.limit is not None:
        ladders = everything
    with streams.until_the_reader_leaves():
        _print(options, ladders, best.steps if best else None, everything.total)
    if not best:
        streams.tell(f"no ladder: {graph.explain(begin, end)}")
    return 0 if best else 1


def _print(
    options: Namespace, ladders: Iterable[Ladder], steps: int | None, total: int | None
) -> None:
    spelling = dictionary.spelling(options)
    if options.limit is not None:  # `islice` refuses a limit that is very large.
        ladders = (ladder for _, ladder in zip(range(options.limit), ladders, strict=False))
    if not options.json:
        colour = streams.wants_colour()
        for ladder in ladders:
            print(terminal.ladder(ladder, spelling, colour=colour))
        return
    # Written piece by piece, since the ladders may never end.
    begin, end = spelling.spell(options.begin), spelling.spell(options.end)
    members = json_members({"begin": begin, "end": end, "steps": steps, "total": total})
    sys.stdout.write(f'{{{members}, "ladders": [')
    for index, ladder in enumerate(ladders):
        sys.stdout.write(f", {as_json(ladder)}" if index else as_json(ladder))
    print("]}")
