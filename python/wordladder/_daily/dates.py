"""Dates as spreadsheets write them. The whole column decides the order of day, month and year."""

import re
from contextlib import suppress
from datetime import date, datetime
from itertools import product
from typing import NamedTuple

from .._support.wording import quote

_TIME_OF_DAY = re.compile(r"[T ,]\d\d?:\d\d.*")
_WEEKDAY_OR_ORDINAL = re.compile(r"(?i)\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)[snrt][tdh]")
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)$")
_DAY_FIRST, _MONTH_FIRST, _YEAR_FIRST = "%d {0} {1}", "{0} %d {1}", "{1} {0} %d"
_LONGEST_DATE, _MOST_LIKELY_YEARS = 99, 3
_ADVICE = "Write dates as 2027-01-31"

#: What a cell means in each order that it can be read in.
_Readings = dict[str, date]


class DateCell(NamedTuple):
    place: str
    text: str


def dates_of(cells: list[DateCell]) -> list[date]:
    """Raises `ValueError` for a cell that is no date, or that the column leaves in doubt."""
    readings = {cell: _readings(cell) for cell in cells}
    order, *rivals = _possible_orders(readings)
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
    orders, found = (_DAY_FIRST, _MONTH_FIRST, _YEAR_FIRST), {}
    for order in orders:
        for month, year in product(("%m", "%b", "%B"), ("%Y", "%y")):
            with suppress(ValueError):
                found[order] = datetime.strptime(parts, order.format(month, year)).date()
                break
    if not found:
        raise ValueError(f"{cell.place}: {quote(cell.text)} is not a date. {_ADVICE}")
    # 2027-01-04 and 4 Jan 2027 say their own order, so they go with a column in any order.
    is_self_evident = len(found) == 1 and re.search(r"^\d{4}|[A-Za-z]", parts)
    return dict.fromkeys(orders, *found.values()) if is_self_evident else found


def _possible_orders(readings: dict[DateCell, _Readings]) -> list[str]:
    orders = [_DAY_FIRST, _MONTH_FIRST, _YEAR_FIRST]
    for cell, reading in readings.items():
        orders = [order for order in orders if order in reading]
        if not orders:
            raise ValueError(
                f"{cell.place}: {quote(cell.text)} does not have the day and the month in the "
                f"order of the dates above it. {_ADVICE}"
            )

    # A short year could be a day, as in 27/01/04. It is first only if that part changes less.
    years = {order: len({each[order].year for each in readings.values()}) for order in orders}
    year_last = [order for order in orders if order != _YEAR_FIRST]
    if _YEAR_FIRST not in orders or any(years[order] <= years[_YEAR_FIRST] for order in year_last):
        return year_last
    return [_YEAR_FIRST, *(order for order in year_last if years[order] <= _MOST_LIKELY_YEARS)]
