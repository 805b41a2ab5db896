"""The daily game: the calendar's file, the days that an editor keeps, and the site."""

from .calendar import Calendar
from .dealing import Request, deal_calendar
from .publishing import publish
from .site import site_document

__all__ = ["Calendar", "Request", "deal_calendar", "publish", "site_document"]
