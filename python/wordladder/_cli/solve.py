"""`wordladder solve`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from .. import Ladder
from .._render import terminal
from . import dictionary, streams, unmet, values
from .formats import as_json, json_members

SUMMARY = "print the most familiar shortest ladder, or one to order"
EXAMPLES = [
    "solve cold warm",
    "solve head tail --all --limit 5",
    "solve cat dog --steps 8 --via pig --avoid cot",
    "solve chat lion --words mots.txt --json",
]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", metavar="BEGIN")
    add("end", metavar="END")
    add("--steps", type=values.steps, metavar="N", help="a number, or a range such as 6-8")
    add("--via", help="pass through these, in this order", **values.WORDS)
    add("--avoid", help="pass through none of these", **values.WORDS)
    dictionary.add_common(parser, "the inner words")
    add("--all", action="store_true", help="print every such ladder, alphabetically")
    add("--limit", type=values.count, metavar="N", help="print the first N of them all")
    add("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    begin, end = options.begin, options.end
    has_demands = options.steps or options.via or options.avoid or options.common
    # A required word of another length should be called that, and not unlisted.
    graph = dictionary.graph(options, around=None if options.via else end)
    wants_several = options.all or options.limit is not None
    everything: Iterable[Ladder] = ()
    total: int | None = 0
    if not has_demands:
        best, everything = graph.shortest_ladder(begin, end), graph.shortest_ladders(begin, end)
        total = everything.total
    else:
        demands = {"via": options.via, "avoid": options.avoid, "common": options.common}
        best = graph.find_ladder(begin, end, steps=options.steps, **demands)
        total = None if best else 0  # Counting them would mean listing them.
        if best and wants_several:
            if not options.steps:
                fewest = unmet.fewest_steps(graph, best, demands)
                best = graph.find_ladder(begin, end, steps=fewest, **demands) or best
            steps = options.steps or best.steps
            everything = graph.find_ladders(begin, end, steps=steps, **demands)
    with streams.until_the_reader_leaves():
        ladders = everything if wants_several or not best else [best]
        _print(options, ladders, best.steps if best else None, total)
    if not best:
        streams.tell(f"no ladder: {unmet.why(graph, options)}")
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
