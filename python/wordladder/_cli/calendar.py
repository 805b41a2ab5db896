"""`wordladder calendar`."""

import datetime
from argparse import ArgumentParser, Namespace

from . import dictionary, output_file, puzzles, values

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
    puzzles.add_formats(parser)
    output_file.add_argument(parser)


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
    dates = ({"date": str(first + datetime.timedelta(number))} for number in range(len(found)))
    puzzles.write(options, ["date"], zip(dates, found, strict=True))
    return 0
