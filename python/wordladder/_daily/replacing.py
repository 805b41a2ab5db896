"""Refuses to replace a calendar's file with one that lacks what its editor typed."""

from datetime import date

from .calendar_file import CalendarFile, is_filled, read_calendar


class _Unheard:
    def warn(self, message: str) -> None: ...
    def note(self, message: str) -> None: ...


def check_nothing_was_typed_in(path: str) -> None:
    """For a file that is not kept. One that is just as we wrote it, or no calendar, may go."""
    try:
        file = read_calendar(path, date.max, _Unheard())
    except (ValueError, OSError):
        return
    for day in file.days.values():
        is_a_pin = day.ends and not day.solution
        if is_a_pin or any(map(is_filled, day.notes().values())):
            raise ValueError(
                f"{day.place}: -o would replace a row that was edited. Pass --keep "
                f"{file.file.name} to keep the rows, or delete the file to start again"
            )


def check_every_row_is_a_day(file: CalendarFile) -> None:
    """For a file that is replaced in our own form, which has no place for any other row."""
    for entry in file.other_entries:
        if not entry.may_be_a_title:
            raise ValueError(
                f"{file.file.place(entry.line)}: this row would be lost. Leave out --format, and "
                "the file comes back in its own form"
            )
