"""The daily game: the calendar's file, the days that an editor keeps, and the site."""

from .calendar_file import NO_FILE, CalendarFile, read_calendar, write_calendar
from .dealing import Request, deal_calendar
from .publishing import publish
from .site import site_document

__all__ = [
    "NO_FILE",
    "CalendarFile",
    "Request",
    "deal_calendar",
    "publish",
    "read_calendar",
    "site_document",
    "write_calendar",
]
