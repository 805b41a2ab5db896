"""A calendar with dates, dealt around the days of an editor's file."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from .._graph.for_rooms import engine_of
from .._graph.word_graph import WordGraph
from .._results.puzzle import Puzzle
from .._sources.english.related import related_pairs
from .._support.remarks import Remarks
from .._support.wording import amount
from . import kept_days
from .calendar_file import CalendarFile

#: The fewest and the most.
_Span = tuple[int, int]


class Request(NamedTuple):
    """The options of `wordladder calendar`, which mean what those of `WordGraph.calendar` do."""

    seed: int | str
    days: int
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
    common: Iterable[str] | None


def deal_calendar(
    graph: WordGraph, request: Request, file: CalendarFile, remarks: Remarks
) -> dict[date, Puzzle]:
    day_one = request.day_one or min(file.days, default=date.today())
    dates = kept_days.dates_covering(file.days, day_one, request.days)
    kept = kept_days.puzzles_of(graph, file.days, remarks)
    days_early = (day_one - dates[0]).days if dates else 0
    puzzles = graph.calendar(
        len(dates),
        seed=request.seed,
        cycle=_wound_back(request.cycle, days_early) if request.cycle else None,
        spacing=request.spacing,
        skip=request.skip,
        keep={(when - dates[0]).days: puzzle for when, puzzle in kept.items()},
        related=request.related,
        length=request.length,
        steps=request.steps,
        detour=request.detour,
        begin=request.begin,
        end=request.end,
        split=request.split,
        common=request.common,
    )
    days = dict(zip(dates, puzzles, strict=True))
    skipped = set(map(engine_of(graph).options.spell, request.skip))
    kept_days.warn_of_blemishes(file.days, {when: days[when] for when in kept}, skipped, remarks)
    if request.related:
        _note_how_many_are_related(puzzles, remarks)
    return days


def _wound_back(cycle: Sequence[_Span], days_early: int) -> list[_Span]:
    """A cycle starts on day one, even if kept rows come earlier."""
    start = -days_early % len(cycle)
    return [*cycle[start:], *cycle[:start]]


def _note_how_many_are_related(days: list[Puzzle], remarks: Remarks) -> None:
    pairs = set(map(frozenset, related_pairs()))
    related = sum(frozenset([day.begin, day.end]) in pairs for day in days)
    if related < len(days):
        remarks.note(f"related pairs fill {related:,} of the {amount(len(days), 'day')}")
