"""`wordladder calendar`."""

import os
from argparse import ArgumentParser, Namespace
from datetime import date

from .. import Puzzle, related_pairs
from .._daily import kept_days
from .._daily.calendar_file import CalendarFile, read_calendar
from .._support.wording import amount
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
    record = read_calendar(options.keep) if options.keep else CalendarFile({}, "text", False)
    format = _format(options, record)
    day_one = options.first or min(record.days, default=date.today())
    dates = kept_days.dates_covering(record.days, day_one, options.days)
    graph = dictionary.graph(options, edition=2)
    kept = kept_days.puzzles_of(graph, record.days)
    found = graph.calendar(
        len(dates),
        seed=options.seed,
        cycle=_cycle(options, days_early=(day_one - dates[0]).days if dates else 0),
        spacing=options.spacing,
        skip=options.skip,
        keep={(when - dates[0]).days: puzzle for when, puzzle in kept.items()},
        related=options.related,
        **puzzles.filters(options),
    )
    days = dict(zip(dates, found, strict=True))
    skipped = set(map(dictionary.spelling(options).spell, options.skip))
    kept_days.warn_of_blemishes(record.days, {when: days[when] for when in kept}, skipped)
    if options.related:
        _tell_how_many_are_related(found)
    _write(days, record, format, options.details or record.has_details)
    return 0


def _format(options: Namespace, record: CalendarFile) -> str:
    """A file that is written should be one that `--keep` can read."""
    if options.output is None:
        return options.format or "text"
    suffix = os.path.splitext(options.output)[1][1:].lower()
    format = options.format or (suffix if suffix in ("csv", "jsonl") else record.format)
    if format == "text":
        output_file.refuse_to_replace(options, options.keep)
    return format


def _cycle(options: Namespace, days_early: int) -> list[tuple[int, int]] | None:
    """It starts on `--from`, even if kept rows come earlier."""
    cycle: list[tuple[int, int]] | None = options.cycle
    if not cycle:
        return None
    start = -days_early % len(cycle)
    return cycle[start:] + cycle[:start]


def _tell_how_many_are_related(days: list[Puzzle]) -> None:
    pairs = set(map(frozenset, related_pairs()))
    related = sum(frozenset([day.begin, day.end]) in pairs for day in days)
    if related < len(days):
        streams.tell(f"note: related pairs fill {related:,} of the {amount(len(days), 'day')}")


def _write(days: dict[date, Puzzle], record: CalendarFile, format: str, with_details: bool) -> None:
    notes = {when: day.notes for when, day in record.days.items()}
    headings = list(dict.fromkeys(name for cells in notes.values() for name in cells))
    entries = (
        puzzles.Entry(puzzle, {"date": str(when)}, notes.get(when, {}))
        for when, puzzle in days.items()
    )
    puzzles.write(entries, format, with_details, ["date"], headings)
