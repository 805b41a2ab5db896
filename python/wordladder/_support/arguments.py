"""Checks of arguments, with errors that name the argument."""

import operator
import sys

from .light_typing import Any

# Beyond any graph's steps, and within Rust's integers.
MANY_STEPS = 2**31


def wrong_type(name: str, value: object, wanted: str) -> TypeError:
    return TypeError(f"{name} is {type(value).__name__}, not {wanted}")


def integer(name: str, value: Any, least: int, most: int | None = None) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, value, "int")
    number = operator.index(value)
    if number < least:
        raise ValueError(f"{name} must be at least {least}")
    if most is not None and number > most:
        raise ValueError(f"{name} must be at most {most}")
    return number


def flag(name: str, value: object) -> bool:
    if value not in (True, False):
        raise wrong_type(name, value, "bool")
    return bool(value)


def length(value: int | None) -> int | None:
    return None if value is None else min(integer("length", value, 0), sys.maxsize)


def workers(value: int | None) -> int:
    return sys.maxsize if value is None else min(integer("workers", value, 1), sys.maxsize)


def span(name: str, value: int | tuple[int, int], least: int) -> tuple[int, int]:
    """A number, or an inclusive pair, as a pair."""
    if not isinstance(value, tuple | list):
        if not hasattr(value, "__index__"):
            raise wrong_type(name, value, "int or an inclusive pair, such as (4, 6)")
        low = high = integer(name, value, least)
    elif len(value) == 2:
        low = integer(f"{name}[0]", value[0], least)
        high = integer(f"{name}[1]", value[1], low)
    else:
        raise ValueError(f"{name} must be one number or a (low, high) pair")
    return min(low, MANY_STEPS), min(high, MANY_STEPS)
