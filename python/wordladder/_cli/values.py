"""Reads the values of options."""

from argparse import ArgumentTypeError


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def number_or_text(text: str) -> int | str:
    return int(text) if text.removeprefix("-").isdecimal() else text


def steps(text: str) -> tuple[int, int]:
    low, dash, high = text.partition("-")
    high = high if dash else low
    if not (low.isdecimal() and high.isdecimal() and 1 <= int(low) <= int(high)):
        raise ArgumentTypeError(f"{text!r} is not a number from 1, or a range such as 4-7")
    return int(low), int(high)
