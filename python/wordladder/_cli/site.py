"""`wordladder site`."""

from argparse import ArgumentParser, Namespace

from .._daily import publish
from . import calendar_options, dictionary, output_file, pages, streams, values

SUMMARY = "write a daily game for the browser, as one HTML file"
EXAMPLES = ["site days.csv --title Rungs -o index.html", "site -o index.html"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "calendar",
        nargs="?",
        type=values.Input,
        metavar="CALENDAR",
        help="CSV, JSON Lines or a workbook; default a year from today",
    )
    add("--title", help="the name of the game")
    dictionary.add_common(parser, "the words of hints and solutions")
    pages.add_language(parser)
    output_file.add_argument(parser, lambda _: "html")


def prepare(options: Namespace) -> None:
    options.has_a_record = calendar_options.recall(options, options.calendar)


def run(options: Namespace) -> int:
    language, graph = pages.language(options), dictionary.graph(options)
    common = dictionary.common(options)
    file = calendar_options.calendar_in(options.calendar, options, graph)
    pages.write(publish(graph, file, options.title, language, common, streams))
    return 0
