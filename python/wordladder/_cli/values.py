"""Reads the values of options."""

from argparse import ArgumentTypeError

from .._support.light_typing import Any, Date


class Input(str):
    """A value that may name a file to read. `-o` refuses to replace any such file."""

    __slots__ = ()


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def cycle(text: str) -> list[tuple[int, int]]:
    return [steps(day.strip()) for day in text.split(",")]


def date(text: str) -> Date:
    import datetime

    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31") from None


def number_or_text(text: str) -> int | str:
    return int(text) if text.removeprefix("-").isdecimal() else text


def steps(text: str) -> tuple[int, int]:
    return _span(text, 1)


def detour(text: str) -> tuple[int, int]:
    return _span(text, 0)


def _span(text: str, least: int) -> tuple[int, int]:
    low, dash, high = text.partition("-")
    high = high if dash else low
    if not (low.isdecimal() and high.isdecimal() and least <= int(low) <= int(high)):
        raise ArgumentTypeError(f"{text!r} is not a number from {least}, or a range such as 4-7")
    return int(low), int(high)


#: For an option that takes words or a file, and may be given again.
WORDS: dict[str, Any] = {"nargs": "+", "action": "extend", "default": [], "metavar": "WORD"}
FILES: dict[str, Any] = {"type": Input, "action": "append", "default": [], "metavar": "FILE"}
