"""`wordladder solve`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from .. import Ladder, WordGraph
from .._render import terminal
from .._render.records import as_json, json_members
from .._results.ladder import spelling_of
from .._support.iterables import split_at_commas
from . import dictionary, streams, values

SUMMARY = "print the most familiar shortest ladder, or one to order"
EXAMPLES = [
    "solve cold warm",
    "solve cold warm --all --limit 5",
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
    add("--limit", type=values.count, metavar="N", help="print only the first N ladders")
    add("--json", action="store_true", help="print one JSON object")


class _Found:
    def __init__(
        self, ladders: Iterable[Ladder] = (), steps: int | None = None, total: int | None = 0
    ) -> None:
        self.ladders, self.steps = ladders, steps
        #: `None` where counting them would mean listing them.
        self.total = total


def run(options: Namespace) -> int:
    has_demands = options.steps or options.via or options.avoid or options.common
    # These options may name words of other lengths, or need the whole list's commonest words.
    counts_words = options.common and options.common.isdecimal()
    needs_every_length = options.via or counts_words or (has_demands and options.words)
    graph = dictionary.graph(options, around=None if needs_every_length else options.end)
    for name in ("via", "avoid"):
        setattr(options, name, split_at_commas(getattr(options, name), graph))
    found = (_to_order if has_demands else _shortest)(options, graph)
    with streams.until_the_reader_leaves():
        _print(options, found)
    if found.steps is None:
        from . import unmet

        streams.tell(f"no ladder: {unmet.why(graph, options)}")
    return 1 if found.steps is None else 0


def _wants_several(options: Namespace) -> bool:
    return options.all or options.limit is not None


def _shortest(options: Namespace, graph: WordGraph) -> _Found:
    best = graph.shortest_ladder(options.begin, options.end)
    if not best:
        return _Found()
    every = graph.shortest_ladders(options.begin, options.end)
    return _Found(every if _wants_several(options) else [best], best.steps, every.total)


def _to_order(options: Namespace, graph: WordGraph) -> _Found:
    from . import unmet

    ends = options.begin, options.end
    demands = unmet.Demands(options.avoid, dictionary.common(options), options.via)
    best = demands.find(graph, *ends, options.steps)
    if not best:
        return _Found()
    if not _wants_several(options):
        return _Found([best], best.steps, None)
    fewest = unmet.fewest_steps(graph, best, demands, options.steps[0] if options.steps else 0)
    every = graph.find_ladders(*ends, steps=options.steps or fewest, **demands._asdict())
    return _Found(every, fewest, None)


def _print(options: Namespace, found: _Found) -> None:
    ladders, steps, total = found.ladders, found.steps, found.total
    if options.limit is not None:  # `islice` refuses a limit that is very large.
        ladders = (ladder for _, ladder in zip(range(options.limit), ladders, strict=False))
    if not options.json:
        colour = streams.wants_colour()
        for ladder in ladders:
            print(terminal.ladder(ladder, spelling_of(ladder), colour=colour))
        return
    # Written piece by piece, since the ladders may never end.
    begin, end = map(dictionary.spelling(options).spell, (options.begin, options.end))
    members = json_members({"begin": begin, "end": end, "steps": steps, "total": total})
    sys.stdout.write(f'{{{members}, "ladders": [')
    for index, ladder in enumerate(ladders):
        sys.stdout.write(f", {as_json(ladder)}" if index else as_json(ladder))
    print("]}")
