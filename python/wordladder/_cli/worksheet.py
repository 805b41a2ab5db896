"""`wordladder worksheet`."""

import io
import sys
from argparse import ArgumentParser, Namespace

from .. import worksheet
from .._setting.sheets.setter import Setter
from .._support.wording import amount, steps_between
from . import dictionary, output_file, streams, values

SUMMARY = "write worksheets with clues and an answer key, as HTML"
EXAMPLES = [
    "worksheet --count 10 --steps 8 --common children -o ladders.html",
    "worksheet cat dog --steps 6 --title Pets -o pets.html",
]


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
    ladders = Setter(graph, options, dictionary.common(options)).ladders()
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
