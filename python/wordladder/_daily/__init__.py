"""The daily game: the calendar's file, the days that an editor keeps, and publishing them."""

from .calendar import Calendar
from .calendar_file import CalendarFile, read_calendar
from .dealing import Request, deal_calendar
from .missing_options import check_no_option_is_missing
from .publishing import publish
from .recognising import is_part_of_a_calendar, record_of

__all__ = [
    "Calendar",
    "CalendarFile",
    "Request",
    "check_no_option_is_missing",
    "deal_calendar",
    "is_part_of_a_calendar",
    "publish",
    "read_calendar",
    "record_of",
]
