"""A puzzle for each day."""

import sys
from collections.abc import Iterable, Mapping

from .. import _native
from .._results.puzzle import Puzzle
from .._sources.english.related import related_pairs
from .._support.arguments import flag, integer, span, wrong_type
from .._support.iterables import listed, listed_words
from .._support.seeds import seed_key
from .._support.wording import amount, quote, steps_between
from .filters import FEWER_STEPS, Filters
from .settled import Kept, settled
from .word_sets import looked_up


class Schedule:
    """The validated rules for giving puzzles to days. Rust reads these attributes."""

    def __init__(
        self,
        filters: Filters,
        days: int,
        cycle: Iterable[int | tuple[int, int]] | None,
        spacing: int,
        skip: Iterable[str],
        keep: Mapping[int, Kept] | None,
        related: bool,
    ) -> None:
        self.days = min(integer("days", days, 0), sys.maxsize)
        self.spacing = min(integer("spacing", spacing, 0), sys.maxsize)
        if cycle is not None:
            self.cycle = _checked_cycle(cycle)
        elif filters.has_usual_steps and not _has_more_than(0, filters, filters.steps):
            self.cycle = [FEWER_STEPS]
        else:
            self.cycle = [filters.steps]
        self.skip = listed_words("skip", skip)
        for at, word in enumerate(self.skip):
            if filters.graph.spell(word, f"skip[{at}]") in (filters.begin, filters.end):
                raise ValueError(f"skip has {quote(word)}, which is a fixed end of every day")
        self.kept = {} if keep is None else _kept_days(filters, keep, self.days)
        self.kept_ends = sorted((day, kept.begin, kept.end) for day, kept in self.kept.items())
        # The pairs are English. German has "ski" only by chance.
        takes_related = flag("related", related) and filters.graph.language.is_english()
        self.related = related_pairs() if takes_related else []


def deal(filters: Filters, schedule: Schedule, seed: int | str) -> list[Puzzle]:
    dealt = map(Puzzle, *_native.calendar(filters.graph, filters, schedule, seed_key(seed)))
    found: list[Puzzle] = []
    for day in range(schedule.days):
        puzzle = schedule.kept.get(day) or next(dealt, None)
        if puzzle is None:
            error = _native.TooFewPuzzlesError(_shortage(filters, schedule, day))
            error.available = day
            raise error
        found.append(puzzle)
    return found


def _kept_days(filters: Filters, keep: Mapping[int, Kept], days: int) -> dict[int, Puzzle]:
    if not isinstance(keep, Mapping):
        raise wrong_type("keep", keep, "a mapping from the index of a day to its puzzle")
    found, common = {}, looked_up(filters.graph, filters.common)
    for key, kept in keep.items():
        day = integer("a key of keep", key, 0)
        if day >= days:
            raise ValueError(f"keep[{day}] is past the last of {amount(days, 'day')}")
        found[day] = settled(filters.graph, f"keep[{day}]", kept, common)
    return found


def _checked_cycle(cycle: Iterable[int | tuple[int, int]]) -> list[tuple[int, int]]:
    entries = listed("cycle", cycle, "a list of steps, one for each day")
    if not entries:
        raise ValueError("cycle must have the steps of at least one day")
    return [span(f"cycle[{at}]", steps, 1) for at, steps in enumerate(entries)]


def _shortage(filters: Filters, schedule: Schedule, filled: int) -> str:
    steps = schedule.cycle[filled % len(schedule.cycle)]
    earlier = sum(schedule.cycle[day % len(schedule.cycle)] == steps for day in range(filled))
    remedies = ["allow other steps, lengths or words"]
    if _has_more_than(earlier, filters, steps):
        if schedule.spacing and not (filters.begin or filters.end):
            remedies.insert(0, f"lower spacing from {schedule.spacing}")
        if any(word in filters.graph for word in schedule.skip):
            remedies.insert(0, "skip fewer words")
    if filled:
        remedies.append(f"ask for at most {amount(filled, 'day')}")
    problem = f"no puzzle of {steps_between(*steps)} is left for day {filled + 1}"
    return f"{problem}: {'; or '.join(remedies)}"


def _has_more_than(count: int, filters: Filters, steps: tuple[int, int]) -> bool:
    narrowed = filters.with_steps(steps)
    try:
        _native.puzzles(filters.graph, narrowed, 0, count, count + 1)
    except _native.TooFewPuzzlesError:
        return False
    return True
