"""The parts of every drawing: words in boxes, and lines between them.

Notebooks show SVG as an image, which cannot see the theme. So a picture has no background, its
boxes carry their own colours, and the rest is in a grey that reads on both white and black.
"""

import unicodedata
from collections.abc import Iterable

from .._support.wording import shorten
from .markup import escape

MARGIN, BOX_HEIGHT, MAX_LETTERS = 20, 26, 16
GREY, _LINE, _BOX, _ACCENT = "#777f8a", "#8b95a3", "#566170", "#1f6fd0"


def document(width: int, height: int, title: str, subtitle: str, content: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13">'
        f"<title>{escape(title)}</title>"
        f'<g text-anchor="middle" fill="{GREY}">'
        f'<text x="{width // 2}" y="30" font-size="14" font-weight="bold">{escape(title)}</text>'
        f'<text x="{width // 2}" y="50" font-size="12">{escape(subtitle)}</text></g>'
        f"{''.join(content)}</svg>"
    )


def box(word: str, x: int, y: int, width: int, *, is_marked: bool) -> str:
    fill, weight = (_ACCENT, "bold") if is_marked else (_BOX, "normal")
    label = escape(shorten(word, MAX_LETTERS))
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{BOX_HEIGHT}" rx="6" fill="{fill}"/>'
        f'<text x="{x + width // 2}" y="{y + 18}" text-anchor="middle" font-family="monospace" '
        f'font-size="15" font-weight="{weight}" fill="#fff">{label}</text>'
    )


def line(path: str, *, is_marked: bool) -> str:
    colour, weight = (_ACCENT, 3.5) if is_marked else (_LINE, 1.3)
    return f'<path d="{path}" stroke="{colour}" stroke-width="{weight}"/>'


def box_width(words: Iterable[str]) -> int:
    return 9 * max(_columns(shorten(word, MAX_LETTERS)) for word in words) + 18


def text_width(text: str) -> int:
    return 8 * _columns(text)


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)
