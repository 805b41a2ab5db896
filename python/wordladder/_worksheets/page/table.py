"""A sheet's ladder, as a table: a row for each rung, with its number, its task and its boxes."""

import unicodedata
from contextlib import suppress
from typing import NamedTuple

from ..._render.labels import Labels, filled
from ..._render.markup import attribute, direction, escape
from ..._render.rungs import Rung
from .columns import columns_of

# In millimetres. The boxes fit A4, the narrower paper.
_BOXES_WIDTH, _TALLEST_ROW, _SHORTEST_ROW = 95, 21, 10
_FEWEST_ON_A_PAGE = 3


class Sheet(NamedTuple):
    rungs: list[Rung]
    #: For each rung.
    clues: list[str | None]
    #: What the last word is to the first, such as "opposite".
    relation: str | None
    support: frozenset[str]
    #: Whether its dictionary has taken the accents off, so that a child may type them.
    drops_accents: bool

    def is_given(self, number: int) -> bool:
        """With no clue to it, the last word has to be given, or there is nothing to aim for."""
        return number == 0 or (number == len(self.rungs) - 1 and not self.clues[number])

    def printed_letters(self, number: int) -> int:
        if self.is_given(number):
            return len(self.rungs[number].letters)
        return 1 if "first-letter" in self.support else 0


def table(sheet: Sheet, labels: Labels, height: float) -> str:
    """It keeps within `height` millimetres, unless its rows would be too small to write in."""
    columns = columns_of(sheet.rungs)
    count = 1 + max((column for row in columns for column in row), default=0)
    stretch = max(
        (_width(letter.text) for rung in sheet.rungs for letter in rung.letters), default=1
    )
    row = max(min(height / len(sheet.rungs), _TALLEST_ROW), _SHORTEST_ROW)
    box = max(min(0.68 * row, (_BOXES_WIDTH / count - 1) / stretch), 2)
    sizes = (
        f"--row:{row:.1f}mm;--box:{box:.1f}mm;--stretch:{stretch:.1f};--columns:{count};"
        f"--text:{min(row * 0.85, 13):.1f}pt"
    )
    way = direction(rung.word for rung in sheet.rungs)
    rows = [
        f'<tr><td class="number">{number or ""}</td>'
        f'<td class="task">{_task(sheet, number, labels)}</td>'
        f'<td class="boxes" dir="{way}"{_for_typing(sheet, number, labels)}>'
        f"{_boxes(sheet, number, columns, count)}</td></tr>\n"
        for number in range(len(sheet.rungs))
    ]
    return f'<table style="{sizes}">\n{_in_groups(rows)}</table>'


def _in_groups(rows: list[str]) -> str:
    """No page breaks among the first few or the last few. Firefox heeds that only of a group."""
    first, middle, last = (
        rows[:_FEWEST_ON_A_PAGE],
        rows[_FEWEST_ON_A_PAGE:-_FEWEST_ON_A_PAGE],
        rows[-_FEWEST_ON_A_PAGE:],
    )
    together = '<tbody class="together">'
    groups = [(together, first), ("<tbody>", middle), (together, last)]
    if len(rows) < 2 * _FEWEST_ON_A_PAGE:
        groups = [(together, rows)]
    return "".join(f"{opening}{''.join(group)}</tbody>" for opening, group in groups if group)


def _width(letter: str) -> float:
    """In boxes. One holds two characters, as in "ll"."""
    return max(1, sum(map(str.isalnum, letter)) / 2)


def _task(sheet: Sheet, number: int, labels: Labels) -> str:
    move = sheet.rungs[number].move
    if not move:
        return f"<b>{escape(labels['start_here'])}</b>"
    clue = escape(sheet.clues[number] or "")
    return f'<b>{escape(labels[move])}</b><span dir="auto">{clue}</span>'


def _boxes(sheet: Sheet, number: int, columns: list[list[int]], count: int) -> str:
    rung, own = sheet.rungs[number], columns[number]
    marked = set()
    if "place" in sheet.support:
        marked = {own[place] for place in rung.changed}
        if rung.removed:
            marked.add(columns[number - 1][rung.removed[0]])
    places = {column: place for place, column in enumerate(own)}
    cells = []
    for column in range(count):
        mark = " marked" if column in marked else ""
        if column in places:
            cells.append(_box(sheet, number, places[column], f"box{mark}"))
        else:
            inner = " inner" if own and own[0] < column < own[-1] else ""
            cells.append(f'<i class="gap{inner}{mark}"></i>')
    return "".join(cells) + "<output></output>"


def _box(sheet: Sheet, number: int, place: int, classes: str) -> str:
    letter = sheet.rungs[number].letters[place].text
    if place < sheet.printed_letters(number):
        return f'<span class="{classes}">{escape(_standing_alone(letter))}</span>'
    return f'<span class="{classes}" data-letter="{attribute(letter)}"></span>'


def _standing_alone(letter: str) -> str:
    """A Korean jamo as a keyboard has it. Some fonts draw the other form only inside a syllable."""
    if len(letter) != 1 or not "\u1100" <= letter <= "\u11ff":
        return letter
    with suppress(KeyError):
        return unicodedata.lookup(f"HANGUL LETTER {unicodedata.name(letter).split(maxsplit=2)[2]}")
    return letter


def _for_typing(sheet: Sheet, number: int, labels: Labels) -> str:
    """The attributes from which `typing.js` makes a rung's field, if it has a box to fill."""
    letters, printed = sheet.rungs[number].letters, sheet.printed_letters(number)
    if printed >= len(letters):
        return ""
    label = filled(labels["box"], rung=number, place=printed + 1)
    first = letters[0].text if printed else ""
    return f' data-label="{attribute(label)}" data-printed="{attribute(first)}"'
