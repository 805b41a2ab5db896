"""HTML for notebooks.

Colours are translucent or carry their own text colour, to suit light and dark themes. Meaning is
also in the tags, since a notebook that is not trusted loses its styles.
"""

from collections.abc import Sequence

from .._support.wording import amount, printable, shorten
from .changes import changed_places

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


def escape(text: str) -> str:
    text = printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")


def ladder(words: Sequence[str]) -> str:
    return _block(_tiles(words) + f"<div>{amount(max(len(words) - 1, 0), 'step')}</div>")


def puzzle(solution: Sequence[str], total: int) -> str:
    begin, end = (escape(shorten(word, MAX_LETTERS)) for word in (solution[0], solution[-1]))
    return _block(
        f'<div style="font-size:16px"><b>{begin}</b> → <b>{end}</b> '
        f"in {amount(len(solution) - 1, 'step')}</div>"
        f'<details><summary style="cursor:pointer;display:list-item">Show a solution</summary>'
        f"{_tiles(solution)}<div>{amount(total, 'shortest ladder')} in all</div></details>"
    )


def verdict(summary: str, words: Sequence[str], fault: int | None) -> str:
    sign = "✓" if fault is None else "✗"
    return _block(f"{_tiles(words, fault)}<div><b>{sign}</b> {escape(summary)}</div>")


def graph(
    words: int, edges: int, components: int, *, add_remove: bool, anagram: bool, normalize: bool
) -> str:
    sizes = [amount(words, "word"), amount(edges, "edge"), amount(components, "component")]
    moves = "change a letter" + ", add or remove one" * add_remove + ", anagram" * anagram
    spelling = "Words are normalised." if normalize else "Words are compared exactly."
    return _block(f"<b>WordGraph</b>: {', '.join(sizes)}<br>Moves: {moves}. {spelling}")


def _block(content: str) -> str:
    # The classes keep MathJax from reading a word with dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.6">{content}</div>'


def _tiles(words: Sequence[str], fault: int | None = None) -> str:
    shown: Sequence[int] = range(len(words))
    if len(words) > MAX_ROWS:
        near_fault = () if fault is None else shown[max(fault - 1, 0) : fault + 2]
        shown = sorted({*shown[: MAX_ROWS // 2], *near_fault, *shown[-MAX_ROWS // 4 :]})
    rows, previous = [], -1
    for index in shown:
        if index > previous + 1:
            gap = amount(index - previous - 1, "more word")
            rows.append(f'{_ROW}<td colspan="{MAX_LETTERS}" style="{_NOTE}">⋮ {gap}</td></tr>')
        word, previous = str(words[index]), index
        changed = changed_places(str(words[index - 1]), word) if index else []
        rows.append(_row(word, changed, is_fault=index == fault))
    return f'<table style="{_TABLE}">{"".join(rows)}</table>'


def _row(word: str, changed: list[int], *, is_fault: bool) -> str:
    cells = []
    for at, letter in enumerate(map(escape, shorten(word, MAX_LETTERS))):
        style = _FAULT if is_fault else _CHANGED if at in changed else _PLAIN
        cells.append(
            f'<td style="{_TILE}{style}">{f"<b>{letter}</b>" if at in changed else letter}</td>'
        )
    if is_fault:
        cells.append(f'<td style="{_NOTE}">← at fault</td>')
    return f"{_ROW}{''.join(cells)}</tr>"
