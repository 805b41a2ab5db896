"""The HTML that a notebook shows for each kind of result."""

import base64
from collections.abc import Mapping, Sequence

from .._support.wording import amount, shorten
from . import tiles
from .markup import direction, escape
from .rungs import Rung


def ladder(rungs: Mapping[int, Rung]) -> str:
    return block(f"{tiles.table(rungs)}<div>{amount(max(rungs, default=0), 'step')}</div>")


def ladders(summary: str, drawing: str, first: Sequence[list[str]], total: int) -> str:
    """A notebook that is not trusted drops the drawing, and still shows the list."""
    lines = [_chain(ladder, "span") for ladder in first]
    if total > len(first):
        lines.append(f"and {amount(total - len(first), 'more ladder')}")
    return block(f"{image(drawing)}<div><b>{escape(summary)}</b><br/>{'<br/>'.join(lines)}</div>")


def image(drawing: str) -> str:
    """As an image, since a sanitiser would keep the text of an inline drawing and nothing else."""
    encoded = base64.b64encode(drawing.encode()).decode()
    return f'<img alt="" src="data:image/svg+xml;base64,{encoded}"/>'


def puzzle(begin: Rung, end: Rung, steps: int, total: int) -> str:
    """It holds no solution: a sanitiser could bring to light one that was only folded away."""
    board = tiles.table({0: begin}, goal=end, blanks=steps - 1)
    count = f"{amount(total, 'shortest ladder')} in all. <code>.solution</code> shows an answer."
    return block(f"{_task(begin, end, steps)}{board}<div>{count}</div>")


def game(rungs: Mapping[int, Rung], end: Rung, par: int, steps_left: int, status: str) -> str:
    board = tiles.table(rungs, goal=end if steps_left else None, blanks=steps_left - 1)
    return block(f"{_task(rungs[0], end, par)}{board}<div>{escape(status)}</div>")


def verdict(summary: str, rungs: Mapping[int, Rung], fault: int | None) -> str:
    sign = "✓" if fault is None else "✗"
    return block(f"{tiles.table(rungs, fault)}<div><b>{sign}</b> {escape(summary)}</div>")


def graph(words: int, edges: int, components: int, rules: str) -> str:
    sizes = [amount(words, "word"), amount(edges, "edge"), amount(components, "component")]
    return block(f"<b>WordGraph</b>: {', '.join(sizes)}<br>{escape(rules)}")


def _task(begin: Rung, end: Rung, steps: int) -> str:
    task = f"{_chain([begin.word, end.word], 'b')} in {amount(steps, 'step')}"
    return f'<div style="font-size:16px">{task}</div>'


def _chain(words: list[str], tag: str) -> str:
    if len(words) > tiles.MAX_ROWS:
        words = [*words[: tiles.MAX_ROWS - 2], "…", words[-1]]
    way = direction(words)
    arrow = " → " if way == "ltr" else " ← "
    text = arrow.join(shorten(word, tiles.MAX_LETTERS) for word in words)
    return f'<{tag} dir="{way}">{escape(text)}</{tag}>'


def block(content: str) -> str:
    # The classes keep MathJax from reading a word with dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.6">{content}</div>'
