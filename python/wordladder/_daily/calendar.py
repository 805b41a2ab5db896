"""A dealt calendar beside the editor's rows: which cells of theirs stay, and which give way."""

import re
from collections.abc import Iterator, Set
from datetime import date
from typing import NamedTuple, TextIO

from .._render.records import as_cell, write_records
from .._results.puzzle import COLUMNS, Puzzle
from .._sources.files.edited import named
from .._support.remarks import Remarks
from .._support.wording import printable
from .calendar_file import CalendarFile, Cells, Day, as_text, is_filled

_FIGURES = ("steps", "total", "fair", "detour")
_AS_WE_WRITE_A_FIGURE = re.compile(r"(?i)\s*(?:(\d{1,4000})|true|false)\s*")


class Calendar(NamedTuple):
    #: For every date. That of a past row that does not hold only keeps its place.
    puzzles: dict[date, Puzzle]
    kept: CalendarFile | None
    #: The dates of the rows that are true as they stand.
    holding: Set[date]

    def in_its_own_form(self, remarks: Remarks) -> bytes:
        """The file that was kept, with only what is missing or untrue written."""
        assert self.kept is not None
        changes = {}
        for when, puzzle in self.puzzles.items():
            day, ours = self._row(when), puzzle.to_dict()
            if day is None:
                changes[when] = ours
            elif not day.is_past:
                untrue = [] if when in self.holding else _untrue(day, ours, remarks)
                empty = [name for name in ours if not is_filled(day.entry.cells.get(name))]
                changes[when] = {name: ours[name] for name in untrue + empty}
        return self.kept.rewritten(changes)

    def write(self, file: TextIO, format: str, remarks: Remarks) -> None:
        """In our own form. The editor's columns follow ours."""
        rows = self.kept.days.values() if self.kept else ()
        own_columns = dict.fromkeys(name for day in rows for name in day.notes())
        records = [{"date": str(when), **self._cells(when, remarks)} for when in self.puzzles]
        if self.kept and self.kept.other_entries:
            cells = (
                (entry.line, as_text(value))
                for entry in self.kept.other_entries
                for value in filter(is_filled, entry.cells.values())
            )
            remarks.note(
                f"{self.kept.file.name}: not part of a day, and so left out: {named(cells)}"
            )
        write_records(file, format, ["date", *COLUMNS, *own_columns], records)

    def days(self) -> Iterator[tuple[date, Puzzle | str]]:
        """A past row that does not hold is given in its own words."""
        for when, puzzle in self.puzzles.items():
            day = self._row(when)
            if day and day.is_past and when not in self.holding:
                begin, end, solution = (
                    as_cell(_typed(day, name)) for name in ("begin", "end", "solution")
                )
                yield when, f"{begin} to {end}: {solution}"
            else:
                yield when, puzzle

    def _row(self, when: date) -> Day | None:
        return self.kept.days.get(when) if self.kept else None

    def _cells(self, when: date, remarks: Remarks) -> Cells:
        day, ours = self._row(when), self.puzzles[when].to_dict()
        if day is None:
            return ours
        if day.is_past and when not in self.holding:
            return {name: _typed(day, name) for name in COLUMNS} | day.notes()
        figures = {name: ours[name] for name in _FIGURES}
        in_question = figures if when in self.holding else ours
        untrue = [] if day.is_past else _untrue(day, in_question, remarks)
        stays = [
            name for name in figures if is_filled(day.entry.cells.get(name)) and name not in untrue
        ]
        return ours | {name: _typed(day, name) for name in stays} | day.notes()


def _untrue(day: Day, ours: Cells, remarks: Remarks) -> list[str]:
    """The columns in which the row says otherwise than `ours`. What it said there is named."""

    def says_otherwise(name: str) -> bool:
        typed = day.entry.cells.get(name)
        if name == "steps" and day.steps is not None:
            return bool(day.steps != ours[name])
        # Other text where a figure goes, such as "1532 players", is a note of the editor's.
        is_ours = name == "solution" or _AS_WE_WRITE_A_FIGURE.fullmatch(as_text(typed))
        differs = as_cell(_typed(day, name)) != as_cell(ours[name])
        return bool(is_filled(typed) and is_ours and differs)

    names = [name for name in ours if name not in ("begin", "end") and says_otherwise(name)]
    if names:
        # In full, since the note is all that is left of them.
        said = ", ".join(f'{name} "{printable(as_cell(_typed(day, name)))}"' for name in names)
        remarks.note(f"{day.place}: no longer correct, and so replaced: {said}")
    return names


def _typed(day: Day, name: str) -> object:
    """A cell in one of our columns, as the kind of value that we write there if it is one."""
    value = day.entry.cells.get(name, "")
    if not isinstance(value, str):
        return value
    if name == "solution" and re.fullmatch(r"\w\S*(?: -> \S+)+", value):
        return value.split(" -> ")
    if name in _FIGURES and (figure := _AS_WE_WRITE_A_FIGURE.fullmatch(value)):
        return int(figure[1]) if figure[1] else value.strip().lower() == "true"
    return value
