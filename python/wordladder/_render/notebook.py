"""The HTML that a notebook shows for each kind of result."""

from collections.abc import Mapping

from .._support.wording import amount, shorten
from . import tiles
from .markup import escape
from .rungs import Rung


def ladder(rungs: Mapping[int, Rung]) -> str:
    return _block(f"{tiles.table(rungs)}<div>{amount(max(rungs, default=0), 'step')}</div>")


def puzzle(begin: Rung, end: Rung, steps: int, total: int) -> str:
    """It holds no solution: a sanitiser could bring to light one that was only folded away."""
    board = tiles.table({0: begin}, goal=end, blanks=steps - 1)
    count = f"{amount(total, 'shortest ladder')} in all. <code>.solution</code> shows an answer."
    return _block(f"{_task(begin, end, steps)}{board}<div>{count}</div>")


def game(rungs: Mapping[int, Rung], end: Rung, par: int, steps_left: int, status: str) -> str:
    board = tiles.table(rungs, goal=end if steps_left else None, blanks=steps_left - 1)
    return _block(f"{_task(rungs[0], end, par)}{board}<div>{escape(status)}</div>")


def verdict(summary: str, rungs: Mapping[int, Rung], fault: int | None) -> str:
    sign = "✓" if fault is None else "✗"
    return _block(f"{tiles.table(rungs, fault)}<div><b>{sign}</b> {escape(summary)}</div>")


def graph(words: int, edges: int, components: int, rules: str) -> str:
    sizes = [amount(words, "word"), amount(edges, "edge"), amount(components, "component")]
    return _block(f"<b>WordGraph</b>: {', '.join(sizes)}<br>{escape(rules)}")


def _task(begin: Rung, end: Rung, steps: int) -> str:
    first, last = (escape(shorten(rung.word, tiles.MAX_LETTERS)) for rung in (begin, end))
    task = f"<b>{first}</b> → <b>{last}</b> in {amount(steps, 'step')}"
    return f'<div style="font-size:16px">{task}</div>'


def _block(content: str) -> str:
    # The classes keep MathJax from reading a word with dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.6">{content}</div>'
