"""Worksheets as one HTML document, to print or to fill in on a screen. It fetches nothing."""

from pathlib import Path

from ..._render import scripts
from ..._render.labels import Labels, filled
from ..._render.markup import attribute, direction, escape
from .table import Sheet, table

_FOLDER = Path(__file__).parent
# In millimetres. A sheet fits Letter, the shorter paper.
_LADDER_HEIGHT, _BANK_HEIGHT, _BANK_LINE = 190, 16, 6
_LETTERS_IN_A_BANK_LINE = 56


def document(sheets: list[Sheet], labels: Labels) -> str:
    is_pack = len(sheets) > 1
    numbers = [str(number) if is_pack else "" for number in range(1, len(sheets) + 1)]
    pages = "".join(
        _page(sheet, number, labels) for sheet, number in zip(sheets, numbers, strict=True)
    )
    style, script = (
        (_FOLDER / "style.css").read_text("utf-8"),
        scripts.joined(_FOLDER / "typing.js"),
    )
    for_the_script = {"right": "right", "wrong": "wrong", "finished": "sheet_finished"}
    said = "".join(
        f' data-{name}="{attribute(labels[key])}"' for name, key in for_the_script.items()
    )
    return (
        f'<!DOCTYPE html>\n<html lang="{attribute(labels["language"])}">'
        '<head><meta charset="utf-8"/>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1"/>\n'
        f'<title>{escape(labels["title"])}</title><link rel="icon" href="data:,"/>\n'
        f"<style>{style}</style></head>\n<body{said}><main>\n"
        f'<p class="no-scripts" dir="auto">{escape(labels["sheet_needs_scripts"])}</p>\n'
        f"{pages}{_key(sheets, numbers, labels)}</main>\n"
        f'<script type="module">/*<![CDATA[*/\n{script}/*]]>*/</script></body></html>\n'
    )


def _page(sheet: Sheet, number: str, labels: Labels) -> str:
    title = f"{labels['title']} {number}" if number else labels["title"]
    instructions = labels["instructions"]
    if "place" in sheet.support:
        instructions += f" {labels['place_marked']}"
    words = _banked_words(sheet) if "bank" in sheet.support else []
    bank_lines = 1 + sum(len(word) + 2 for word in words) // _LETTERS_IN_A_BANK_LINE
    height = _LADDER_HEIGHT - (_BANK_HEIGHT + bank_lines * _BANK_LINE if words else 0)
    name, date = (
        f'<b>{escape(labels[key])}</b><span class="line"></span>' for key in ("name", "date")
    )
    accents = ' data-drops-accents=""' if sheet.drops_accents else ""
    spaced = ' data-spaced=""' if any(" " in rung.word for rung in sheet.rungs) else ""
    return (
        f'<section class="sheet"{accents}{spaced}><div class="name">{name}{date}</div>\n'
        f'<h1 dir="auto">{escape(title)}</h1>{_goal(sheet, labels)}'
        f'<p dir="auto">{escape(instructions)}</p>\n'
        f"{table(sheet, labels, height)}{_bank(words, labels)}</section>\n"
    )


def _goal(sheet: Sheet, labels: Labels) -> str:
    if not sheet.relation or sheet.is_given(len(sheet.rungs) - 1):
        return ""
    goal = filled(labels[f"goal_{sheet.relation}"], word=sheet.rungs[0].word)
    return f'<p class="goal" dir="auto">{escape(goal)}</p>'


def _banked_words(sheet: Sheet) -> list[str]:
    """Alphabetically, unless that is the ladder's own order."""
    hidden = [rung.word for at, rung in enumerate(sheet.rungs) if not sheet.is_given(at)]
    words = sorted(hidden)
    return words[1::2] + words[::2] if words == hidden else words


def _bank(words: list[str], labels: Labels) -> str:
    if not words:
        return ""
    listed = " ".join(f"<bdi>{escape(word)}</bdi>" for word in words)
    return f'<div class="bank"><b>{escape(labels["bank"])}</b> {listed}</div>'


def _key(sheets: list[Sheet], numbers: list[str], labels: Labels) -> str:
    answers = []
    for sheet, number in zip(sheets, numbers, strict=True):
        words = [rung.word for rung in sheet.rungs]
        heading = f"<h2>{number}</h2>" if number else ""
        items = "".join(f"<li>{escape(word)}</li>" for word in words)
        rungs = f'<ol start="0" dir="{direction(words)}">{items}</ol>'
        answers.append(f'<div class="answer">{heading}{rungs}</div>')
    # The answers stand beside the details and not in them, where a closed one would not print.
    switch = f"<details><summary>{escape(labels['show_answers'])}</summary></details>"
    title = f'<h1 dir="auto">{escape(labels["answers"])}</h1>'
    return f'<section class="key">{switch}<div>{title}{"".join(answers)}</div></section>\n'
