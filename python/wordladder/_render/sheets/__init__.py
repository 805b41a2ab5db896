"""Worksheets as one HTML document to print: black on white, with no script and nothing to fetch."""

from typing import NamedTuple

from ..._support.moves import INSTRUCTIONS
from ..markup import chain, direction, escape
from ..rungs import Rung

# In millimetres. The ladder fits Letter, the shorter paper, and A4, the narrower.
_LADDER_HEIGHT, _BOXES_WIDTH, _TALLEST_ROW, _SHORTEST_ROW = 190, 95, 21, 10

_STYLE = """
@page { margin: 14mm }
body { margin: 0 auto; max-width: 180mm; color: #000; background: #fff;
  font-family: "Century Gothic", Verdana, "DejaVu Sans", sans-serif }
section { break-after: page }
section:last-child { break-after: auto }
@media screen { section { padding: 12mm 4mm; border-bottom: 1px dashed #888 } }
h1 { margin: 6mm 0 1mm; font-size: 20pt; overflow-wrap: anywhere }
p { margin: 0 0 4mm; font-size: 11pt }
.name { display: flex; gap: 3mm; margin: 6mm 0 0; font-size: 12pt }
.name span { flex: 2; border-bottom: 1px solid #000 }
.name span + b + span { flex: 1 }
table { width: 100%; border-collapse: collapse }
tr { break-inside: avoid }
td { padding: 0 3mm; border-bottom: 1px solid #000; overflow-wrap: anywhere }
.number { width: 7mm; padding: 0; text-align: right; font-weight: bold; white-space: nowrap }
.task b { display: block; font-size: .75em }
.boxes { width: 1%; white-space: nowrap; text-align: center;
  border: 1px solid #000; border-width: 1px 4px }
.boxes span { display: inline-block; box-sizing: border-box; margin: 0 .5mm;
  min-width: var(--box); height: var(--box);
  border: 1.5px solid #000; vertical-align: middle; text-align: center;
  font-size: calc(var(--box) * .6); line-height: calc(var(--box) - 3px); font-weight: bold }
li[dir=rtl] { margin-right: 10mm }
li { margin: 0 0 3mm; font-size: 11pt; break-inside: avoid; overflow-wrap: anywhere }
"""


class Sheet(NamedTuple):
    rungs: list[Rung]
    #: For each rung.
    clues: list[str | None]


def document(sheets: list[Sheet], title: str) -> str:
    pages = [
        _page(sheet, f"{title} {number}" if len(sheets) > 1 else title)
        for number, sheet in enumerate(sheets, 1)
    ]
    answers = "".join(chain([rung.word for rung in sheet.rungs], "li") for sheet in sheets)
    return (
        f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"/><title>{escape(title)}</title>\n'
        f"<style>{_STYLE}</style></head><body>\n{''.join(pages)}"
        f"<section><h1>Answers</h1><ol>{answers}</ol></section>\n</body></html>\n"
    )


def _page(sheet: Sheet, title: str) -> str:
    row = max(min(_LADDER_HEIGHT / len(sheet.rungs), _TALLEST_ROW), _SHORTEST_ROW)
    longest = max(max(len(rung.letters) for rung in sheet.rungs), 1)
    box = min(0.68 * row, _BOXES_WIDTH / longest - 1)
    sizes = f"--box:{max(box, 2):.1f}mm;font-size:{min(row * 0.85, 13):.1f}pt"
    rows = "\n".join(
        f'<tr style="height:{row:.1f}mm">{_cells(sheet, number)}</tr>'
        for number in range(len(sheet.rungs))
    )
    return (
        '<section><div class="name"><b>Name</b><span></span><b>Date</b><span></span></div>\n'
        f'<h1 dir="auto">{escape(title)}</h1>'
        "<p>Start at the top. Make each new word from the one above it.</p>\n"
        f'<table style="{sizes}">\n{rows}\n</table></section>\n'
    )


def _cells(sheet: Sheet, number: int) -> str:
    rung, clue = sheet.rungs[number], sheet.clues[number]
    # With no clue to it, the last word has to be given, or there is nothing to aim for.
    is_given = number == 0 or (number == len(sheet.rungs) - 1 and not clue)
    boxes = "".join(
        f"<span>{escape(letter.text) if is_given else ''}</span>" for letter in rung.letters
    )
    task = "<b>Start here.</b>"
    if rung.move:
        task = f'<b>{INSTRUCTIONS[rung.move]}</b><span dir="auto">{escape(clue or "")}</span>'
    way = direction(each.word for each in sheet.rungs)
    return (
        f'<td class="number">{number or ""}</td><td class="task">{task}</td>'
        f'<td class="boxes" dir="{way}">{boxes}</td>'
    )
