"""Draws words in columns, with their links, for a trace or for a case."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .._render import svg
from .._render.markup import escape
from .._support.wording import amount
from .._word_graph import WordGraph

_MOST_WORDS, _MOST_COLUMNS = 10, 14
_TOP, _PITCH, _GAP, _BULGE = 92, 34, 44, 22

_IsMove = Callable[[str, str], bool]


class Column(NamedTuple):
    heading: str
    words: Sequence[str]
    #: Says what was left out.
    note: str = ""


class _Box(NamedTuple):
    word: str
    left: int
    right: int
    middle: int


def cut(levels: Iterable[Column], wanted: Sequence[str], graph: WordGraph) -> Iterator[Column]:
    """A wide level keeps the `wanted` words, and then familiar ones that link to the one before."""
    priority = {word: place for place, word in enumerate(dict.fromkeys(wanted))}
    before: Sequence[str] = ()

    def rank(word: str) -> tuple[int, bool, int]:
        return priority.get(word, len(priority)), word not in linked, graph._rarity(word)

    for level in levels:
        if len(level.words) > _MOST_WORDS:
            linked = {neighbor for word in before for neighbor in graph.neighbors(word)}
            words = sorted(sorted(level.words, key=rank)[: _MOST_WORDS - 1])
            level = Column(level.heading, words, f"and {len(level.words) - len(words):,} more")
        yield level
        before = level.words


def drawing(
    title: str,
    subtitle: str,
    columns: list[Column],
    ladder: Sequence[str],
    graph: WordGraph,
    *,
    links_within: bool = False,
) -> str:
    """Links join one column to the next. With `links_within`, they also join words of one."""
    marked, is_move = set(ladder), graph._is_move
    columns = _without_the_middle(columns)
    box_width = svg.box_width(word for column in columns for word in column.words)
    labels = [label for column in columns for label in (column.heading, column.note)]
    pitch = max(box_width + _GAP, *map(svg.text_width, labels))
    width = max(pitch * len(columns), *map(svg.text_width, (title, subtitle))) + 2 * svg.MARGIN
    rows = max(len(column.words) + bool(column.note) for column in columns)

    boxes: list[list[_Box]] = []
    parts = []
    for number, column in enumerate(columns):
        centre = (width - pitch * (len(columns) - 1)) // 2 + pitch * number
        left = centre - box_width // 2
        top = _TOP + _PITCH * (rows - len(column.words) - bool(column.note)) // 2
        parts.append(_label(column.heading, centre, _TOP - 12))
        boxes.append([])
        for word in column.words:
            boxes[-1].append(_Box(word, left, left + box_width, top + svg.BOX_HEIGHT // 2))
            parts.append(svg.box(word, left, top, box_width, is_marked=word in marked))
            top += _PITCH
        parts.append(_label(column.note, centre, top + 14))

    arcs = _arcs(boxes, is_move) if links_within else ()
    content = [*arcs, *_links(boxes, marked, is_move), *parts]
    return svg.document(width, _TOP + _PITCH * rows + svg.MARGIN, title, subtitle, content)


def _without_the_middle(columns: list[Column]) -> list[Column]:
    if len(columns) <= _MOST_COLUMNS:
        return columns
    kept = _MOST_COLUMNS // 2 - 1
    gap = Column("⋯", [], amount(len(columns) - 2 * kept, "column"))
    return [*columns[:kept], gap, *columns[-kept:]]


def _links(boxes: list[list[_Box]], marked: set[str], is_move: _IsMove) -> list[str]:
    lines = []
    for firsts, seconds in pairwise(boxes):
        # Where two searches meet, the same words stand on both sides. Only those are joined.
        is_meeting = not {box.word for box in firsts}.isdisjoint(box.word for box in seconds)
        for a, b in ((a, b) for a in firsts for b in seconds):
            if a.word == b.word if is_meeting else is_move(a.word, b.word):
                is_marked = {a.word, b.word} <= marked
                line = svg.line(f"M{a.right} {a.middle}L{b.left} {b.middle}", is_marked=is_marked)
                dashed = f'<g stroke-dasharray="4">{line}</g>'
                lines.append((is_marked, dashed if is_meeting else line))
    return [line for _, line in sorted(lines)]  # The ladder is drawn last, and so on top.


def _arcs(boxes: list[list[_Box]], is_move: _IsMove) -> Iterator[str]:
    for column in boxes:
        for a, b in ((a, b) for a in column for b in column if a.middle < b.middle):
            if is_move(a.word, b.word):
                bend = f"{a.right + _BULGE} {(a.middle + b.middle) // 2}"
                path = f"M{a.right} {a.middle}Q{bend} {b.right} {b.middle}"
                yield f'<g fill="none">{svg.line(path, is_marked=False)}</g>'


def _label(text: str, x: int, y: int) -> str:
    place = f'x="{x}" y="{y}" text-anchor="middle"'
    return f'<text {place} font-size="12" fill="{svg.GREY}">{escape(text)}</text>' if text else ""
