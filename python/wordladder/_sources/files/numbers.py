"""Counts as spreadsheets write them."""

import re
from collections.abc import Collection

MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}
LOWEST = float("-inf")

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+|%)?", re.ASCII)
_PLAIN = str.maketrans("−", "-", "'’ \xa0\u202f%")
_GROUPED = r"[-+]?(?:[1-9]\d{{0,2}}(?:\{0}\d{{2,3}})*\{0}\d{{3}}|\d*)(?:\{1}\d*)?(?:[eE][-+]?\d+)?"


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def parse_counts(cells: Collection[str]) -> dict[str, float]:
    """The value of each cell that can be read. A missing count is the lowest.

    The column follows one convention, the one that reads the most of it. Where 1,234 could be a
    fraction or a thousand, counts are whole numbers.
    """
    values: dict[str, float] = {}
    punctuated: dict[str, str] = {}
    for cell in cells:
        text = cell.strip()
        if text.isascii() and text.isdigit():
            values[cell] = float(text)
        elif text.lower() in MISSING:
            values[cell] = LOWEST
        elif is_number(text):
            punctuated[cell] = text.translate(_PLAIN)

    def merit(convention: tuple[str, dict[str, float]]) -> tuple[int, bool]:
        point, read = convention
        return len(read), not any(point in punctuated[cell] for cell in read)

    conventions = [(point, _read(punctuated, group, point)) for group, point in (",.", ".,")]
    _, best = max(conventions, key=merit)
    return values | best


def _read(texts: dict[str, str], group: str, point: str) -> dict[str, float]:
    form = re.compile(_GROUPED.format(group, point))
    return {
        cell: float(text.replace(group, "").replace(point, "."))
        for cell, text in texts.items()
        if form.fullmatch(text)
    }
