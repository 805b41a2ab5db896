"""`wordladder site`."""

from argparse import ArgumentParser, Namespace

from .._daily import publish
from . import dictionary, output_file, pages, streams, values

SUMMARY = "write a daily game for the browser, as one HTML file"
EXAMPLES = ["site days.csv --title Rungs -o index.html", "site -o index.html"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "calendar",
        nargs="?",
        type=values.Input,
        metavar="CALENDAR",
        help="CSV or JSON Lines; default a year from today",
    )
    add("--title", help="the name of the game")
    dictionary.add_common(parser, "the words of hints and solutions")
    pages.add_language(parser)
    output_file.add_argument(parser)


def run(options: Namespace) -> int:
    language, graph = pages.language(options), dictionary.graph(options)
    common = dictionary.common(options)
    pages.write(publish(graph, options.calendar, options.title, language, common, streams))
    return 0
