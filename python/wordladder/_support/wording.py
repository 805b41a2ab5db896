"""Puts words and numbers into messages."""

from .arguments import MANY_STEPS


def printable(text: str) -> str:
    """`text` with control characters written as escapes, so that no terminal acts on them."""
    if text.isprintable():
        return text
    # Persian and Indic spelling needs the two joiners.
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else ascii(c)[1:-1] for c in text)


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
