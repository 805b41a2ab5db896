"""A ladder as a table of lettered tiles.

Colours are translucent and leave the text its own colour, to suit light and dark themes. A mark is
also a border and bold type, since browsers print no backgrounds; and it is in the tags, since a
notebook that is not trusted loses its styles.
"""

from collections.abc import Mapping

from .._support.wording import amount
from .markup import direction, escape
from .rungs import Rung

MAX_ROWS, MAX_LETTERS = 40, 30

_TABLE = (
    "border-collapse:separate;border-spacing:3px;margin:4px 0;width:auto;table-layout:auto;"
    "color:inherit"
)
_ROW = '<tr style="background:none">'
_TILE = (
    "min-width:30px;height:30px;padding:0;text-align:center;vertical-align:middle;"
    "border-radius:5px;font-family:monospace;font-size:17px;"
)
_PLAIN = "background:rgba(128,128,128,.14);border:2px solid rgba(128,128,128,.25)"
_CHANGED = "background:rgba(31,111,208,.3);border:2px solid #1f6fd0"
_FAULT = "background:rgba(198,47,47,.3);border:2px solid #c62f2f"
_REMOVED = "border:2px dashed #1f6fd0"
_EMPTY = "border:2px dashed rgba(128,128,128,.5)"
_NOTE = 'dir="ltr" style="padding:0 8px;text-align:left;font-size:13px"'
_AT_FAULT = {"ltr": "← at fault", "rtl": "at fault →"}


def table(
    rungs: Mapping[int, Rung], fault: int | None = None, goal: Rung | None = None, blanks: int = 0
) -> str:
    """`rungs` are by their index in the ladder. A note stands for any that are missing.

    A ladder that is still to be finished has some rows of `blanks`, and then its `goal`.
    """
    rows, expected = [], 0
    way = direction(rung.word for rung in rungs.values())
    for index, rung in rungs.items():
        if index > expected:
            gap = amount(index - expected, "more word")
            rows.append(f'{_ROW}<td colspan="{MAX_LETTERS}" {_NOTE}>⋮ {gap}</td></tr>')
        rows.append(_row(rung, way, is_fault=index == fault))
        expected = index + 1
    if goal:
        empty = f'<td style="{_TILE}{_EMPTY}">&#160;</td>' * min(len(goal.letters), MAX_LETTERS)
        rows += [f"{_ROW}{empty}</tr>"] * min(blanks, MAX_ROWS)
        rows.append(_row(goal, way, is_fault=False))
    return f'<table dir="{way}" style="{_TABLE}">{"".join(rows)}</table>'


def _row(rung: Rung, way: str, *, is_fault: bool) -> str:
    letters = [letter.text for letter in rung.letters]
    if len(letters) > MAX_LETTERS:
        letters[MAX_LETTERS - 1 :] = ["…"]
    cells = [
        _tile(letter, is_changed=at in rung.changed, is_fault=is_fault)
        for at, letter in enumerate(letters)
    ]
    if rung.removed and rung.removed[0] < MAX_LETTERS:
        at, letter = rung.removed
        cells.insert(
            at, f'<td style="{_TILE}{_REMOVED}" title="removed"><del>{escape(letter)}</del></td>'
        )
    if is_fault:
        cells.append(f"<td {_NOTE}>{_AT_FAULT[way]}</td>")
    return f"{_ROW}{''.join(cells)}</tr>"


def _tile(letter: str, *, is_changed: bool, is_fault: bool) -> str:
    style, content = _PLAIN, escape(letter)
    if is_changed:
        style, content = _CHANGED, f"<b>{content}</b>"
    if is_fault:
        style = _FAULT
    return f'<td style="{_TILE}{style}">{content}</td>'
