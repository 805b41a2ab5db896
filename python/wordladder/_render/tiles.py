"""A ladder as a table of lettered tiles.

Colours are translucent or carry their own text colour, to suit light and dark themes. Meaning is
also in the tags, since a notebook that is not trusted loses its styles.
"""

from collections.abc import Mapping

from .._support.wording import amount
from .markup import escape
from .rungs import Rung

MAX_ROWS, MAX_LETTERS = 40, 30

_TABLE = "border-collapse:separate;border-spacing:3px;margin:4px 0;width:auto;table-layout:auto"
_ROW = '<tr style="background:none">'
_TILE = (
    "min-width:30px;height:30px;padding:0;text-align:center;vertical-align:middle;"
    "border-radius:5px;font-family:monospace;font-size:17px;"
)
_PLAIN = "background:rgba(128,128,128,.18)"
_CHANGED = "background:#1f6fd0;color:#fff"
_FAULT = "background:#c62f2f;color:#fff"
_NOTE = "padding:0 8px;text-align:left;font-size:13px"


def table(rungs: Mapping[int, Rung], fault: int | None = None) -> str:
    """`rungs` are by their index in the ladder. A note stands for any that are missing."""
    rows, expected = [], 0
    for index, rung in rungs.items():
        if index > expected:
            gap = amount(index - expected, "more word")
            rows.append(f'{_ROW}<td colspan="{MAX_LETTERS}" style="{_NOTE}">⋮ {gap}</td></tr>')
        rows.append(_row(rung, is_fault=index == fault))
        expected = index + 1
    return f'<table style="{_TABLE}">{"".join(rows)}</table>'


def _row(rung: Rung, *, is_fault: bool) -> str:
    letters = [letter.text for letter in rung.letters]
    if len(letters) > MAX_LETTERS:
        letters[MAX_LETTERS - 1 :] = ["…"]
    cells = [
        _tile(letter, is_changed=at in rung.changed, is_fault=is_fault)
        for at, letter in enumerate(letters)
    ]
    if is_fault:
        cells.append(f'<td style="{_NOTE}">← at fault</td>')
    return f"{_ROW}{''.join(cells)}</tr>"


def _tile(letter: str, *, is_changed: bool, is_fault: bool) -> str:
    style, content = _PLAIN, escape(letter)
    if is_changed:
        style, content = _CHANGED, f"<b>{content}</b>"
    if is_fault:
        style = _FAULT
    return f'<td style="{_TILE}{style}">{content}</td>'
