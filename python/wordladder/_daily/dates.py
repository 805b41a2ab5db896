"""Dates as spreadsheets write them. The whole column decides the order of day, month and year."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date, datetime
from enum import Enum, auto
from itertools import islice, product, starmap
from typing import NamedTuple

from .._support.wording import quote

_TIME_OF_DAY = re.compile(r"[T ,]\d\d?:\d\d.*")
_WEEKDAY, _ORDINAL = r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*", r"(?<=\d)[snrt][tdh]"
_WEEKDAY_OR_ORDINAL = re.compile(f"(?i){_WEEKDAY}|{_ORDINAL}")
_FIELD = re.compile(
    rf"(?i)(?P<time>{_TIME_OF_DAY.pattern})|(?P<weekday>{_WEEKDAY})|(?P<ordinal>{_ORDINAL})"
    r"|(?P<month>[a-z]+)|(?P<compact>\d{8})|\d+"
)
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)$")
_LONGEST_DATE, _MOST_LIKELY_YEARS = 99, 3
_ORDINALS = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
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


def is_a_date(text: str) -> bool:
    with suppress(ValueError):
        return bool(_readings(DateCell("", text)))
    return False


def dates_of(cells: list[DateCell], today: date) -> list[date]:
    """Raises `ValueError` for a cell that is no date, or that the column leaves in doubt."""
    readings = {cell: _readings(cell) for cell in cells}
    order, *rivals = _likely_orders(_possible_orders(readings), list(readings.values()), today)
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
    parts = re.sub(r"(?i)\bsept\b", "Sep", parts)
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


def _likely_orders(possible: list[_Order], readings: list[_Readings], today: date) -> list[_Order]:
    """A short year could be a day, as in 27/01/04.

    The year is the part that changes least, so it is taken to come first only if that gives the
    column fewer different years than every other order does. If they tie, it is still a rival
    where it brings the dates nearer to today.
    """

    def years_in(order: _Order) -> int:
        return len({reading[order].year for reading in readings})

    def years_off(order: _Order) -> int:
        return max((abs(reading[order].year - today.year) for reading in readings), default=0)

    year_last: list[_Order] = [order for order in possible if order is not _Order.YEAR_FIRST]
    if _Order.YEAR_FIRST not in possible:
        return year_last
    fewest_years = min(map(years_in, year_last), default=len(readings) + 1)
    if fewest_years <= years_in(_Order.YEAR_FIRST):
        is_tie = fewest_years == years_in(_Order.YEAR_FIRST)
        is_nearer = years_off(_Order.YEAR_FIRST) + 1 < min(map(years_off, year_last))
        return [*year_last, _Order.YEAR_FIRST] if is_tie and is_nearer else year_last
    still_plausible = [order for order in year_last if years_in(order) <= _MOST_LIKELY_YEARS]
    return [_Order.YEAR_FIRST, *still_plausible]


class _Style(NamedTuple):
    """A way to write a date: as `model` is written, with what one date may not show."""

    model: str
    order: _Order
    pads_the_day: bool
    pads_the_month: bool
    has_a_short_month: bool

    def written(self, when: date) -> str:
        fields = _FORMATS[self.order].split()
        if _names_its_month(self.model):
            fields.remove("{month}")
        numbers = iter(fields)

        def field(found: re.Match[str]) -> str:
            old = found[0]
            match found.lastgroup or next(numbers, "time"):
                case "time":
                    return old
                case "compact":
                    return when.isoformat().replace("-", "")
                case "{year}":
                    return f"{when.year:04}"[-len(old) :]
                case "{month}":
                    return f"{when.month:02}" if self.pads_the_month else str(when.month)
                case "%d":
                    return f"{when.day:02}" if self.pads_the_day else str(when.day)
                case "ordinal":
                    new = _ORDINALS.get(when.day, "th")
                case "weekday":
                    new = when.strftime("%A" if old.lower().endswith("day") else "%a")
                case _:
                    new = when.strftime("%b" if self.has_a_short_month else "%B")
            return new.upper() if old.isupper() else new.lower() if old.islower() else new

        return _FIELD.sub(field, self.model)


def _names_its_month(text: str) -> bool:
    return any(found["month"] for found in _FIELD.finditer(text))


def written_like(column: dict[date, str], dates: list[date], today: date) -> list[str]:
    """`dates` as most of `column` is written, unless the column would then be misread."""
    shapes = {text: re.sub(r"\d+|[A-Za-z]+", "_", text) for text in column.values()}
    iso = [when.isoformat() for when in dates]
    if not shapes or not dates:
        return iso
    usual_shape = Counter(shapes.values()).most_common(1)[0][0]
    model = next(text for text, shape in shapes.items() if shape == usual_shape)

    def merit(style: _Style) -> tuple[int, bool]:
        matches = sum(style.written(when) == text for when, text in islice(column.items(), 400))
        return matches, style.pads_the_day == style.pads_the_month

    # Where no date shows it, 04.01.2027 and 4 Jan 2027 are the usual ways.
    pads = [False, True] if _names_its_month(model) else [True, False]
    styles = starmap(_Style, product([model], _Order, pads, pads, [True, False]))
    best = max(styles, key=merit)
    written = list(map(best.written, dates))
    with suppress(ValueError):
        cells = [DateCell("", text) for text in [*column.values(), *written]]
        if written == iso or dates_of(cells, today) == [*column, *dates]:
            return written
    return iso
