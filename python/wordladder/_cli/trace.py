"""`wordladder trace`."""

from argparse import ArgumentParser, Namespace

import wordladder

from . import dictionary, streams

SUMMARY = "show the search for a ladder, one level on each line"
EXAMPLES = ["trace cold warm", "trace black white --two-ended"]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("begin", metavar="BEGIN")
    parser.add_argument("end", metavar="END")
    parser.add_argument("--two-ended", action="store_true", help="search from both ends")


def run(options: Namespace) -> int:
    graph = dictionary.graph(options, around=options.end)
    trace = wordladder.trace(options.begin, options.end, graph, two_ended=options.two_ended)
    with streams.until_the_reader_leaves():
        print(trace)
    return 0 if trace.ladder else 1
