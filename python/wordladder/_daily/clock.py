"""The one place that asks the date, so that a test can set it."""

from datetime import date


def today() -> date:
    return date.today()
