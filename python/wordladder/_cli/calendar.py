"""`wordladder calendar`."""

import datetime
from argparse import ArgumentParser, Namespace

from . import dictionary, puzzles, streams, values
from .formats import json_members, write_csv

SUMMARY = "deal a puzzle to each day"
EXAMPLES = [
    "calendar --seed my-site --days 7 --from 2027-01-04 --cycle 4,4,5,5,6,7,8",
    "calendar --seed my-site --from 2027-01-01 --skip dead --format csv",
]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=values.number_or_text, required=True, metavar="S", help="names the calendar")
    add("--days", type=values.count, default=365, metavar="N", help="how many; default 365")
    add("--from", type=values.date, dest="first", metavar="DATE", help="day one; default today")
    add("--cycle", type=values.cycle, metavar="4,5,6", help="the steps of each day, repeating")
    add("--spacing", type=values.count, default=30, metavar="N", help="days before an end returns")
    add("--skip", help="show none of these", **values.WORDS)
    puzzles.add_filters(parser)
    add("--format", choices=["text", "jsonl", "csv"], default="text")


def run(options: Namespace) -> int:
    first = options.first or datetime.date.today()
    if options.days > (datetime.date.max - first).days + 1:
        raise ValueError(f"--days runs past the last date, {datetime.date.max}")
    found = dictionary.graph(options, edition=2).calendar(
        options.days,
        seed=options.seed,
        cycle=options.cycle,
        spacing=options.spacing,
        skip=options.skip,
        **puzzles.filters(options),
    )
    days = {str(first + datetime.timedelta(number)): day for number, day in enumerate(found)}
    rows = ({"date": date, **puzzle.to_dict()} for date, puzzle in days.items())
    with streams.until_the_reader_leaves():
        if options.format == "csv":
            write_csv(("date", *puzzles.COLUMNS), map(dict.values, rows))
        elif options.format == "jsonl":
            for row in rows:
                print(f"{{{json_members(row)}}}")
        else:
            colour = streams.wants_colour()
            for date, puzzle in days.items():
                print(date, puzzles.as_text(puzzle, colour=colour), sep="  ")
    return 0
