"""Draws all the shortest ladders, one row of words for each step."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from .._support.wording import amount
from . import svg

MAX_COLUMNS, MAX_ROWS = 8, 24
_TOP, _PITCH, _GAP = 72, 62, 14
# Only so many of a layer's commonest words are weighed for a place.
_MOST_WEIGHED = 64

IsMove = Callable[[str, str], bool]


class _Row(NamedTuple):
    words: list[str]
    #: The word of the ladder in bold.
    best: str | None
    #: Says what was left out.
    note: str


def ladders(title: str, layers: list[dict[str, int]], best: list[str], is_move: IsMove) -> str:
    """Each layer has the rarity of its words."""
    rows = _rows(layers, best, is_move)
    box = svg.box_width(word for row in rows for word in row.words)
    spans = [len(row.words) * (box + _GAP) + 8 * len(row.note) for row in rows]
    width = max(*spans, svg.text_width(title), 260) + 2 * svg.MARGIN
    height = _TOP + _PITCH * (len(rows) - 1) + svg.BOX_HEIGHT + svg.MARGIN

    centres, boxes = {}, []
    for number, (row, span) in enumerate(zip(rows, spans, strict=True)):
        x, y = (width - span + _GAP) // 2, _TOP + number * _PITCH
        for word in row.words:
            centres[word] = x + box // 2, y
            boxes.append(svg.box(word, x, y, box, is_marked=word == row.best))
            x += box + _GAP
        if row.note:
            boxes.append(f'<text x="{x}" y="{y + 18}" fill="{svg.GREY}">{row.note}</text>')
    lines = [
        (is_best := (a, b) == (upper.best, lower.best), _line(centres[a], centres[b], is_best))
        for upper, lower in pairwise(rows)
        for a in upper.words
        for b in lower.words
        if is_move(a, b)
    ]
    content = [*(line for _, line in sorted(lines)), *boxes]
    knows_commonness = any(any(layer.values()) for layer in layers)
    bold = "The most familiar" if knows_commonness else "The alphabetically first"
    return svg.document(width, height, title, f"{bold} is in bold.", content)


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


def _line(upper: tuple[int, int], lower: tuple[int, int], is_best: bool) -> str:
    (x1, y1), (x2, y2) = upper, lower
    return svg.line(f"M{x1} {y1 + svg.BOX_HEIGHT}L{x2} {y2}", is_marked=is_best)
