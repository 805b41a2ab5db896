"""Dates as spreadsheets write them. The whole column decides the order of day, month and year."""

import re
from contextlib import suppress
from datetime import date, datetime
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from .._support.wording import quote

_TIME_OF_DAY = re.compile(r"[T ,]\d\d?:\d\d.*")
_WEEKDAY_OR_ORDINAL = re.compile(r"(?i)\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)[snrt][tdh]")
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)$")
_LONGEST_DATE, _MOST_LIKELY_YEARS = 99, 3
_ADVICE = "Write dates as 2027-01-31"


class _Order(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()
    YEAR_FIRST = auto()


_FORMATS = {
    _Order.DAY_FIRST: "%d {month} {year}",
    _Order.MONTH_FIRST: "{month} %d {year}",
    _Order.YEAR_FIRST: "{year} {month} %d",
}
#: What a cell means in each order that it can be read in.
_Readings = dict[_Order, date]


class DateCell(NamedTuple):
    place: str
    text: str


def dates_of(cells: list[DateCell]) -> list[date]:
    """Raises `ValueError` for a cell that is no date, or that the column leaves in doubt."""
    readings = {cell: _readings(cell) for cell in cells}
    order, *rivals = _likely_orders(_possible_orders(readings), list(readings.values()))
    for cell, rival in product(cells, rivals):
        one, other = readings[cell][order], readings[cell][rival]
        if one != other:
            raise ValueError(
                f"{cell.place}: {quote(cell.text)} is ambiguous: it could be {one} or {other}. No "
                f"other date settles whether the day or the month comes first. {_ADVICE}"
            )
    return [readings[cell][order] for cell in cells]


def _readings(cell: DateCell) -> _Readings:
    text = _WEEKDAY_OR_ORDINAL.sub("", _TIME_OF_DAY.sub("", cell.text[:_LONGEST_DATE]))
    parts = " ".join(re.findall(r"\d+|[A-Za-z]+", _COMPACT.sub(r"\1 \2 \3", text)))
    found = {}
    for order, template in _FORMATS.items():
        for month, year in product(("%m", "%b", "%B"), ("%Y", "%y")):
            with suppress(ValueError):
                format = template.format(month=month, year=year)
                found[order] = datetime.strptime(parts, format).date()
                break
    if not found:
        raise ValueError(f"{cell.place}: {quote(cell.text)} is not a date. {_ADVICE}")
    # 2027-01-04 and 4 Jan 2027 say their own order, so they go with a column in any order.
    is_self_evident = len(found) == 1 and re.search(r"^\d{4}|[A-Za-z]", parts)
    return dict.fromkeys(_Order, *found.values()) if is_self_evident else found


def _possible_orders(readings: dict[DateCell, _Readings]) -> list[_Order]:
    """Those in which every cell is a date."""
    orders = list(_Order)
    for cell, reading in readings.items():
        orders = [order for order in orders if order in reading]
        if not orders:
            raise ValueError(
                f"{cell.place}: {quote(cell.text)} does not have the day and the month in the "
                f"order of the dates above it. {_ADVICE}"
            )
    return orders


def _likely_orders(possible: list[_Order], readings: list[_Readings]) -> list[_Order]:
    """A short year could be a day, as in 27/01/04.

    The year is the part that changes least, so it is taken to come first only if that gives the
    column fewer different years than every other order does.
    """

    def years_in(order: _Order) -> int:
        return len({reading[order].year for reading in readings})

    year_last: list[_Order] = [order for order in possible if order is not _Order.YEAR_FIRST]
    if _Order.YEAR_FIRST not in possible:
        return year_last
    if any(years_in(order) <= years_in(_Order.YEAR_FIRST) for order in year_last):
        return year_last
    still_plausible = [order for order in year_last if years_in(order) <= _MOST_LIKELY_YEARS]
    return [_Order.YEAR_FIRST, *still_plausible]
