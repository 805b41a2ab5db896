"""What HTML and SVG share."""

import html
import re
import unicodedata
from collections.abc import Iterable

_NOT_ALLOWED = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """For the text between tags. It stays as typed, but for what no document may hold."""
    return html.escape(_NOT_ALLOWED.sub("\ufffd", text), quote=False)


def attribute(text: str) -> str:
    """For a value in double quotes."""
    return escape(text).replace('"', "&quot;")


def direction(words: Iterable[str]) -> str:
    """For `dir`: that of the first letter that has one. A browser cannot tell it from tiles."""
    classes = (unicodedata.bidirectional(letter) for word in words for letter in word)
    first = next((name for name in classes if name in ("L", "R", "AL")), "L")
    return "ltr" if first == "L" else "rtl"
