"""A calendar with dates, dealt around the days of an editor's file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from .._results.puzzle import Puzzle, up_to
from .._sources.english.related import related_pairs
from .._support.remarks import Remarks
from .._support.wording import amount
from .._word_graph import WordGraph
from . import clock, kept_days
from .calendar import Calendar
from .calendar_file import CalendarFile, Day

#: Over 270 years.
_MOST_DAYS = 100_000
_ROWS_THAT_MAY_BE_GONE = 60
#: The fewest and the most.
_Span = tuple[int, int]


class Request(NamedTuple):
    """The options of `wordladder calendar`, which mean what those of `WordGraph.calendar` do."""

    seed: int | str
    days: int
    keep: CalendarFile | None
    #: By default the file's first day, or else today.
    day_one: date | None
    cycle: Sequence[_Span] | None
    spacing: int
    skip: Sequence[str]
    related: bool
    length: int | None
    steps: _Span | None
    detour: _Span | None
    begin: str | None
    end: str | None
    split: str | None
    common: Iterable[str] | int | None
    endpoints: Iterable[str] | int | None


def deal_calendar(graph: WordGraph, request: Request, remarks: Remarks) -> Calendar:
    if request.days > _MOST_DAYS:
        raise ValueError(f"--days must be at most {_MOST_DAYS:,}")
    file = request.keep
    today = file.today if file else clock.today()
    rows = file.days if file else {}
    day_one = request.day_one or min(rows, default=today)
    dates = kept_days.dates_covering(rows, day_one, request.days)
    standings = kept_days.standings(graph, rows, remarks)
    kept = {when: row.kept for when, row in standings.items() if row.kept}
    days_early = (day_one - dates[0]).days if dates else 0
    wound_back = request._replace(cycle=request.cycle and _wound_back(request.cycle, days_early))
    by_number = {(when - dates[0]).days: puzzle for when, puzzle in kept.items()}
    puzzles = _dealt(graph, wound_back, len(dates), by_number)
    days = dict(zip(dates, puzzles, strict=True))
    skipped = set(map(graph._options.spell, request.skip))
    kept_days.warn_of_blemishes(rows, {when: days[when] for when in kept}, skipped, remarks)
    if rows and request.day_one is None:
        _warn_if_the_first_day_moves(graph, request, rows, today, remarks)
    if request.common is None and not graph._has_common_words:
        remarks.note(
            "every word of this list counts as common, so a day may need rare ones. Pass --common "
            "with a file of familiar words, or use a long list with counts"
        )
    if request.related:
        _note_how_many_are_related(puzzles, remarks)
    return Calendar(days, file, {when for when, row in standings.items() if row.holds})


def _dealt(graph: WordGraph, request: Request, count: int, keep: dict[int, Any]) -> list[Puzzle]:
    return graph.calendar(
        count,
        seed=request.seed,
        cycle=request.cycle or None,
        spacing=request.spacing,
        skip=request.skip,
        keep=keep,
        related=request.related,
        length=request.length,
        steps=request.steps,
        detour=request.detour,
        begin=request.begin,
        end=request.end,
        split=request.split,
        common=request.common,
        endpoints=request.endpoints,
    )


def _warn_if_the_first_day_moves(
    graph: WordGraph, request: Request, rows: dict[date, Day], today: date, remarks: Remarks
) -> None:
    """A site numbers its puzzles from the first row, so a wrong first date renumbers them all."""
    first = min(rows)
    place, former = rows[first].place, _day_one_of_the_seed(graph, request, rows)
    second = min((when for when in rows if when > first), default=first)
    unpublished = (min(second, today) - first).days - 1
    if former is not None and former != first:
        remedy = f"pass --from {former}" if former < first else f"remove the rows before {former}"
        remarks.warn(
            f"{place}: the first day moves from {former} to {first}, which renumbers every "
            f"puzzle. To keep it, {remedy}. If you intend that, pass --from {first}"
        )
    elif former is None and unpublished > 0:
        remarks.warn(
            f"{place}: the first day is {first}, and a gap follows it. If that is a mistake, the "
            f"first day moves, and {amount(unpublished, 'past day')} that had no row are published"
        )


def _day_one_of_the_seed(graph: WordGraph, request: Request, rows: dict[date, Day]) -> date | None:
    """The calendar's original first date, if enough rows match the seed's sequence to show it."""
    count = min(len(rows) + _ROWS_THAT_MAY_BE_GONE, 400)
    usual = up_to(count, partial(_dealt, graph, request, keep={}))
    numbers = {(puzzle.begin, puzzle.end): number for number, puzzle in enumerate(usual)}
    votes = Counter(
        when.toordinal() - numbers[day.ends] for when, day in rows.items() if day.ends in numbers
    )
    ordinal, count = max(votes.items(), key=lambda vote: vote[1], default=(0, 0))
    # Any seed's related pairs are mostly the same ones, and so a few agree by chance.
    is_clear = count > 1 and 2 * count > votes.total()
    return date.fromordinal(ordinal) if is_clear and ordinal > 0 else None


def _wound_back(cycle: Sequence[_Span], days_early: int) -> list[_Span]:
    """A cycle starts on day one, even if kept rows come earlier."""
    start = -days_early % len(cycle)
    return [*cycle[start:], *cycle[:start]]


def _note_how_many_are_related(days: list[Puzzle], remarks: Remarks) -> None:
    pairs = set(map(frozenset, related_pairs()))
    related = sum(frozenset([day.begin, day.end]) in pairs for day in days)
    if related < len(days):
        remarks.note(f"related pairs fill {related:,} of the {amount(len(days), 'day')}")
