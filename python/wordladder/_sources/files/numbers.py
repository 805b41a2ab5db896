"""Counts as spreadsheets write them."""

import re

from ..._support.wording import quote
from .refusal import Refusal

MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+|%)?", re.ASCII)
_PLAIN = str.maketrans("−", "-", "'’ \xa0\u202f%")
_GROUPED = r"[-+]?(?:[1-9]\d{{0,2}}(?:\{0}\d{{2,3}})*\{0}\d{{3}}|\d*)(?:\{1}\d*)?(?:[eE][-+]?\d+)?"


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def parse_counts(cells: list[str]) -> list[float]:
    """The whole column follows one convention. A missing count is the lowest."""
    cells = list(map(str.strip, cells))
    distinct = dict.fromkeys(cells)
    plain = {cell: cell.translate(_PLAIN) for cell in distinct if cell.lower() not in MISSING}
    for cell in plain:
        if not is_number(cell):
            raise Refusal(f"the count {quote(cell)} is not a number", near=cell)
    readings = []
    for group, point in (",.", ".,"):
        pattern = re.compile(_GROUPED.format(group, point))
        if all(map(pattern.fullmatch, plain.values())):
            texts = (text.replace(group, "").replace(point, ".") for text in plain.values())
            has_fraction = any(point in text for text in plain.values())
            readings.append((has_fraction, list(map(float, texts))))
    if not readings:
        odd = next(cell for cell in plain if not cell.isdigit())
        raise Refusal(f"counts such as {quote(odd)} follow no one style of number", near=odd)
    # Where 1,234 could be a fraction or a thousand, counts are whole numbers.
    values = dict(zip(plain, min(readings)[1], strict=True))
    return [values.get(cell, float("-inf")) for cell in cells]
