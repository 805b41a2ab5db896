"""Tells counts from the other numbers of a table. Rust reads their values."""

import re
from itertools import pairwise

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,'’ \xa0\u202f]*(?:[eE][-+]?\d+|%)?", re.ASCII)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def are_rising(cells: list[str]) -> bool:
    are_digits = all(cell.isascii() and cell.isdigit() for cell in cells)
    return are_digits and all(before < after for before, after in pairwise(map(float, cells)))


def are_row_numbers(cells: list[str]) -> bool:
    if len(cells) < 2 or not are_rising(cells):
        return False
    first, last = float(cells[0]), float(cells[-1])
    return last - first == len(cells) - 1 and (first <= 1 or len(cells) > 9)


def are_dice_rolls(cells: list[str]) -> bool:
    dice = len(cells[0])
    are_rolls = all(len(cell) == dice and not cell.strip("123456") for cell in cells)
    return are_rolls and cells == sorted(set(cells)) and len(cells) > (1 if dice > 3 else 9)
