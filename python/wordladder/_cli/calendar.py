"""`wordladder calendar`."""

import os
import sys
from argparse import ArgumentParser, Namespace

from .._daily import NO_FILE, CalendarFile, Request, deal_calendar, read_calendar, write_calendar
from . import dictionary, output_file, puzzles, streams, values

SUMMARY = "deal a puzzle to each day"
EXAMPLES = [
    "calendar --seed my-site --related --format csv -o days.csv",
    "calendar --seed my-site --keep days.csv --days 730 --skip dead -o days.csv",
    "calendar --seed my-site --days 7 --from 2027-01-04 --cycle 4,4,5,5,6,7,8",
]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=values.number_or_text, required=True, metavar="S", help="names the calendar")
    add("--days", type=values.count, default=365, metavar="N", help="how many; default 365")
    add("--from", type=values.date, dest="first", metavar="DATE", help="day one; default today")
    add("--cycle", type=values.cycle, metavar="4,5,6", help="the steps of each day, repeating")
    add("--spacing", type=values.count, default=30, metavar="N", help="days before an end returns")
    add("--skip", help="show none of these", **values.WORDS)
    add("--keep", metavar="FILE", help="a calendar whose rows stay; the missing dates are filled")
    add("--related", action="store_true", help="prefer ends that belong together")
    puzzles.add_filters(parser)
    puzzles.add_formats(parser)
    output_file.add_argument(parser)


def run(options: Namespace) -> int:
    kept = read_calendar(options.keep) if options.keep else NO_FILE
    format, with_details = _format(options, kept), options.details or kept.has_details
    graph = dictionary.graph(options, edition=2)
    request = Request(
        seed=options.seed,
        days=options.days,
        day_one=options.first,
        cycle=options.cycle,
        spacing=options.spacing,
        skip=options.skip,
        related=options.related,
        **puzzles.filters(options),
    )
    days = deal_calendar(graph, request, kept, streams)
    with streams.until_the_reader_leaves():
        if format == "text":
            colour = streams.wants_colour()
            for when, puzzle in days.items():
                print(when, puzzles.as_text(puzzle, with_details, colour), sep="  ")
        else:
            write_calendar(sys.stdout, days, kept, format, with_details)
    return 0


def _format(options: Namespace, kept: CalendarFile) -> str:
    """A file that is written should be one that `--keep` can read."""
    if options.output is None:
        return options.format or "text"
    suffix = os.path.splitext(options.output)[1][1:].lower()
    format = options.format or (suffix if suffix in ("csv", "jsonl") else kept.format)
    if format == "text":
        output_file.refuse_to_replace(options, options.keep)
    return format
