"""Puts words and numbers into messages."""

from .arguments import MANY_STEPS

# With the line separators and the marks that reorder text. Half a character cannot be written.
_CONTROLS = (("\0", "\x1f"), ("\x7f", "\x9f"), ("\u2028", "\u202e"), ("\u2066", "\u2069"))
_ESCAPED = (*_CONTROLS, ("\ud800", "\udfff"))


def printable(text: str) -> str:
    """`text` with control characters written as escapes, so that no terminal acts on them."""
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    is_escaped = any(first <= character <= last for first, last in _ESCAPED)
    return ascii(character)[1:-1] if is_escaped else character


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quote(word: str) -> str:
    return f'"{printable(shorten(word, 60))}"'


def digits(number: int) -> str:
    """`str(number)`, which Python refuses beyond some thousands of digits."""
    if number.bit_length() < 2000:
        return str(number)
    from decimal import Decimal

    return str(Decimal(number))


def steps_between(low: int, high: int) -> str:
    if low == high:
        return amount(low, "step")
    return f"{low} to {high} steps" if high < MANY_STEPS else f"{low} or more steps"


def amount(number: int, noun: str) -> str:
    """As in "1 step", "1,200 steps" and "about 1.36e39 ladders"."""
    if number < 10**15:
        return f"{number:,} {noun}{'' if number == 1 else 's'}"
    import math

    exponent, fraction = divmod(math.log10(number), 1)
    return f"about {10**fraction:.2f}e{exponent:.0f} {noun}s"
