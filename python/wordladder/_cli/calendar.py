"""`wordladder calendar`."""

import os
import sys
from argparse import ArgumentParser, Namespace

from .. import WordGraph
from .._daily import Calendar, CalendarFile, Request, deal_calendar, record_of
from .._support.iterables import split_at_commas
from .._support.wording import printable, quote
from . import calendar_options, dictionary, output_file, puzzles, streams, values

SUMMARY = "deal a puzzle to each day"
EXAMPLES = [
    "calendar --seed my-site --related -o days.csv",
    "calendar --days 730 --skip dead -o days.csv",
    "calendar --seed my-site --days 7 --from 2027-01-04 --cycle 4,4,5,5,6,7,8",
]
_USUAL_DAYS, _USUAL_SPACING = 365, 30


def add_arguments(parser: ArgumentParser) -> None:
    calendar_options.add_arguments(parser)
    add = parser.add_argument
    add("--from", type=values.date, dest="first", metavar="DATE", help="day one; default today")
    add("--keep", metavar="FILE", help="keep the rows of this calendar; default the file of -o")
    puzzles.add_formats(parser)
    output_file.add_argument(parser, puzzles.format_of)


def prepare(options: Namespace) -> None:
    """Keeps an existing file of `-o`, loads its recorded options and prepares to record them."""
    output = options.output
    if output and os.path.isfile(output) and os.path.getsize(output) > 0:
        if options.keep and not output_file.is_the_output(options.keep, output):
            raise ValueError(
                f"-o would replace {output} with the rows of {options.keep}. Delete it first, or "
                "name another file"
            )
        options.keep, options.kept_output = output, True
    options.has_a_record = calendar_options.recall(options, options.keep)
    if options.seed is None:
        reason = f", since {options.keep} has no record of its options" if options.keep else ""
        raise ValueError(f"--seed is needed{reason}. It is any name or number, such as my-site")
    is_text = puzzles.format_of(options) == "text" and (options.format or not options.keep)
    if output and not output_file.is_a_device(output) and not is_text:
        path = record_of(output)
        options.beside_output = {path: calendar_options.record(options, path)}


def run(options: Namespace) -> int:
    graph = dictionary.graph(options)
    file = _kept(options, graph)
    request = Request(
        seed=options.seed,
        days=_USUAL_DAYS if options.days is None else options.days,
        keep=file,
        day_one=options.first,
        cycle=options.cycle,
        spacing=_USUAL_SPACING if options.spacing is None else options.spacing,
        skip=_words_to_skip(graph, options.skip),
        related=options.related,
        **puzzles.filters(options),
    )
    calendar = deal_calendar(graph, request, streams)
    with streams.until_the_reader_leaves():
        if options.kept_output:
            _write_in_its_own_form(calendar, options)
        else:
            _write(calendar, options)
    return 0


def _kept(options: Namespace, graph: WordGraph) -> CalendarFile | None:
    file = calendar_options.calendar_in(options.keep, options, graph)
    if file and options.kept_output:
        asked = "csv" if options.format == "excel" else options.format
        if asked not in (None, file.form.format):
            raise ValueError(
                f"{file.file.name} keeps its current format, which is not {options.format}. Leave "
                f"out --format, or pass --keep {file.file.name} and name another file with -o"
            )
    return file


def _write_in_its_own_form(calendar: Calendar, options: Namespace) -> None:
    assert calendar.kept is not None
    if options.format == "excel" and not calendar.kept.file.marked_encoding:
        sys.stdout.buffer.write("\ufeff".encode())
    sys.stdout.buffer.write(calendar.in_its_own_form(streams))


def _words_to_skip(graph: WordGraph, given: list[str]) -> list[str]:
    words = split_at_commas(given, graph)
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
    format = puzzles.format_of(options)
    is_unsaid = format == "text" and options.output and options.format is None
    return calendar.kept.form.format if is_unsaid and calendar.kept else format
