"""The daily game: the calendar's file, the days that an editor keeps, and the site."""

from .calendar import Calendar
from .dealing import Request, deal_calendar
from .publishing import publish
from .replacing import check_every_row_is_a_day, check_nothing_was_typed_in
from .site import site_document

__all__ = [
    "Calendar",
    "Request",
    "check_every_row_is_a_day",
    "check_nothing_was_typed_in",
    "deal_calendar",
    "publish",
    "site_document",
]
