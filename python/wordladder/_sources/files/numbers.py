"""Counts as spreadsheets write them."""

import math
import re
from itertools import pairwise

MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+|%)?", re.ASCII)
_PLAIN = str.maketrans("−", "-", "'’ \xa0\u202f%")
_GROUPED = r"[-+]?(?:[1-9]\d{{0,2}}(?:\{0}\d{{2,3}})*\{0}\d{{3}}|\d*)(?:\{1}\d*)?(?:[eE][-+]?\d+)?"


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _are_digits(cells: list[str]) -> bool:
    joined = "".join(cells)
    return all(cells) and joined.isascii() and joined.isdigit()


def are_row_numbers(cells: list[str]) -> bool:
    numbers = list(map(float, cells)) if _are_digits(cells) else []
    gaps = {after - before for before, after in pairwise(numbers)}
    return gaps == {1} and (numbers[0] <= 1 or len(numbers) > 9)


def are_dice_rolls(cells: list[str]) -> bool:
    dice = len(cells[0])
    are_rolls = all(len(cell) == dice and not cell.strip("123456") for cell in cells)
    return are_rolls and cells == sorted(set(cells)) and len(cells) > (1 if dice > 3 else 9)


def parse_counts(cells: list[str]) -> list[float]:
    """The value of each. It is minus infinity if it is missing, and NaN if it cannot be read.

    The column follows one convention, the one that reads the most of it. Where 1,234 could be a
    fraction or a thousand, counts are whole numbers.
    """
    if _are_digits(cells):
        return list(map(float, cells))
    written = {cell: cell.strip() for cell in set(cells)}
    plain = {cell: text.translate(_PLAIN) for cell, text in written.items() if is_number(text)}
    conventions = [_read(plain, group, point) for group, point in (",.", ".,")]
    values, _ = max(conventions, key=lambda read: (len(read[0]), read[1]))
    values |= {cell: -math.inf for cell, text in written.items() if text.lower() in MISSING}
    return [values.get(cell, math.nan) for cell in cells]


def _read(texts: dict[str, str], group: str, point: str) -> tuple[dict[str, float], bool]:
    """Those that fit the convention, and whether all of them are whole."""
    form = re.compile(_GROUPED.format(group, point))
    fitting = {
        cell: text.replace(group, "") for cell, text in texts.items() if form.fullmatch(text)
    }
    values = {cell: float(text.replace(point, ".")) for cell, text in fitting.items()}
    return values, not any(point in text for text in fitting.values())
