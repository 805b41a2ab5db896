"""`wordladder calendar`."""

import os
import sys
from argparse import ArgumentParser, Namespace

from .. import WordGraph
from .._daily import (
    Calendar,
    Request,
    check_every_row_is_a_day,
    check_nothing_was_typed_in,
    deal_calendar,
)
from .._support.wording import printable, quote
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
    replaces_its_file = output_file.is_the_output(options.keep, options.output)
    if replaces_its_file and options.format == "text":
        raise ValueError(f"-o would replace {options.keep} with text, which --keep cannot read")
    if options.keep is None and options.output and os.path.isfile(options.output):
        check_nothing_was_typed_in(options.output)
    graph = dictionary.graph(options)
    request = Request(
        seed=options.seed,
        days=options.days,
        keep=options.keep,
        day_one=options.first,
        cycle=options.cycle,
        spacing=options.spacing,
        skip=_words_to_skip(graph, options.skip),
        related=options.related,
        **puzzles.filters(options),
    )
    calendar = deal_calendar(graph, request, streams)
    if replaces_its_file and options.format and calendar.kept:
        check_every_row_is_a_day(calendar.kept)
    with streams.until_the_reader_leaves():
        if replaces_its_file and options.format is None:
            sys.stdout.buffer.write(calendar.in_its_own_form(streams))
        else:
            _write(calendar, options)
    return 0


def _words_to_skip(graph: WordGraph, given: list[str]) -> list[str]:
    words = dictionary.split_at_commas(graph, given)
    for word in words:
        if word not in graph:
            streams.warn(f"--skip has {quote(word)}, which is not in the dictionary")
    return words


def _write(calendar: Calendar, options: Namespace) -> None:
    if (format := _format(options, calendar)) != "text":
        puzzles.prepare_for(format)
        calendar.write(sys.stdout, format, streams)
        return
    colour = streams.wants_colour()
    for when, day in calendar.days():
        text = printable(day) if isinstance(day, str) else puzzles.as_text(day, colour)
        print(when, text, sep="  ")


def _format(options: Namespace, calendar: Calendar) -> str:
    """A file that is written should be one that `--keep` can read."""
    asked: str | None = options.format
    if asked or options.output is None:
        return asked or "text"
    suffix: str = os.path.splitext(options.output)[1][1:].lower()
    if suffix in ("csv", "jsonl"):
        return suffix
    return calendar.kept.form.format if calendar.kept else "text"
