"""Draws all the shortest ladders, one row of words for each step.

Notebooks show SVG as an image, which cannot see the theme. So the picture has no background, its
boxes carry their own colours, and the rest is in a grey that reads on both white and black.
"""

import unicodedata
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from .._support.wording import amount, shorten
from .markup import escape

MAX_COLUMNS, MAX_ROWS, MAX_LETTERS = 8, 24, 16
_MARGIN, _TOP, _PITCH, _HEIGHT, _GAP, _LETTER = 20, 72, 62, 26, 14, 9
_GREY, _LINE, _BOX, _ACCENT = "#777f8a", "#8b95a3", "#566170", "#1f6fd0"
# Only so many of a layer's commonest words are weighed for a place.
_MOST_WEIGHED = 64

IsMove = Callable[[str, str], bool]


class _Row(NamedTuple):
    words: list[str]
    #: The word of the most familiar ladder.
    best: str | None
    #: Says what was left out.
    note: str


def ladders(title: str, layers: list[dict[str, int]], best: list[str], is_move: IsMove) -> str:
    """Each layer has the rarity of its words."""
    rows = _rows(layers, best, is_move)
    labels = {word: shorten(word, MAX_LETTERS) for row in rows for word in row.words}
    box = max(map(_columns, labels.values())) * _LETTER + 18
    spans = [len(row.words) * (box + _GAP) + 8 * len(row.note) for row in rows]
    width = max(*spans, 8 * _columns(title), 260) + 2 * _MARGIN
    height = _TOP + _PITCH * (len(rows) - 1) + _HEIGHT + _MARGIN

    centres, boxes = {}, []
    for number, (row, span) in enumerate(zip(rows, spans, strict=True)):
        x, y = (width - span + _GAP) // 2, _TOP + number * _PITCH
        for word in row.words:
            centres[word] = x + box // 2, y
            boxes.append(_box(labels[word], x, y, box, is_best=word == row.best))
            x += box + _GAP
        if row.note:
            boxes.append(f'<text x="{x}" y="{y + 18}" fill="{_GREY}">{row.note}</text>')
    lines = [
        (is_best := (a, b) == (upper.best, lower.best), _line(centres[a], centres[b], is_best))
        for upper, lower in pairwise(rows)
        for a in upper.words
        for b in lower.words
        if is_move(a, b)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13">'
        f"<title>{escape(title)}</title>"
        f'<g text-anchor="middle" fill="{_GREY}">'
        f'<text x="{width // 2}" y="30" font-size="14" font-weight="bold">{escape(title)}</text>'
        f'<text x="{width // 2}" y="50" font-size="12">'
        f"The most familiar is in bold.</text></g>"
        f"{''.join(line for _, line in sorted(lines))}{''.join(boxes)}</svg>"
    )


def _rows(layers: list[dict[str, int]], best: list[str], is_move: IsMove) -> list[_Row]:
    half = MAX_ROWS // 2
    hidden = range(half, len(layers) - half + 1) if len(layers) > MAX_ROWS else range(0)
    rows: list[_Row] = []
    for step, layer in enumerate(layers):
        if step not in hidden:
            words = _choose(layer, best[step], rows[-1].words if rows else [], is_move)
            more = len(layer) - len(words)
            rows.append(_Row(words, best[step], f"+{more:,} more" if more else ""))
        elif step == half:
            rows.append(_Row([], None, f"⋮ {amount(len(hidden), 'more row')}"))
    return rows


def _choose(layer: dict[str, int], best: str, above: list[str], is_move: IsMove) -> list[str]:
    """The commonest words, each placed under those that lead to it, so that few lines cross."""

    def place(word: str) -> float:
        parents = [column for column, other in enumerate(above) if is_move(other, word)]
        return sum(parents) / len(parents) if parents else MAX_COLUMNS

    commonest = sorted(layer, key=layer.__getitem__)[:_MOST_WEIGHED]
    # Among words that are as common, one that a line can be drawn to goes first.
    commonest.sort(key=lambda word: (layer[word], place(word) == MAX_COLUMNS))
    chosen = [best, *[word for word in commonest if word != best][: MAX_COLUMNS - 1]]
    return sorted(chosen, key=lambda word: (place(word), word))


def _columns(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


def _box(label: str, x: int, y: int, width: int, *, is_best: bool) -> str:
    fill, weight = (_ACCENT, "bold") if is_best else (_BOX, "normal")
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{_HEIGHT}" rx="6" fill="{fill}"/>'
        f'<text x="{x + width // 2}" y="{y + 18}" text-anchor="middle" font-family="monospace" '
        f'font-size="15" font-weight="{weight}" fill="#fff">{escape(label)}</text>'
    )


def _line(upper: tuple[int, int], lower: tuple[int, int], is_best: bool) -> str:
    (x1, y1), (x2, y2) = (upper[0], upper[1] + _HEIGHT), lower
    colour, weight = (_ACCENT, 3.5) if is_best else (_LINE, 1.3)
    return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{weight}"/>'
