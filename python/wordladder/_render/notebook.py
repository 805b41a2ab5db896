"""The HTML that a notebook shows for each kind of result."""

from collections.abc import Mapping

from .._support.wording import amount, shorten
from . import tiles
from .markup import escape
from .rungs import Rung


def ladder(rungs: Mapping[int, Rung]) -> str:
    return _block(f"{tiles.table(rungs)}<div>{amount(max(rungs, default=0), 'step')}</div>")


def puzzle(solution: Mapping[int, Rung], steps: int, total: int) -> str:
    begin, end = (
        escape(shorten(solution[at].word, tiles.MAX_LETTERS)) for at in (0, max(solution))
    )
    return _block(
        f'<div style="font-size:16px"><b>{begin}</b> → <b>{end}</b> '
        f"in {amount(steps, 'step')}</div>"
        f'<details><summary style="cursor:pointer;display:list-item">Show a solution</summary>'
        f"{tiles.table(solution)}<div>{amount(total, 'shortest ladder')} in all</div></details>"
    )


def verdict(summary: str, rungs: Mapping[int, Rung], fault: int | None) -> str:
    sign = "✓" if fault is None else "✗"
    return _block(f"{tiles.table(rungs, fault)}<div><b>{sign}</b> {escape(summary)}</div>")


def graph(words: int, edges: int, components: int, rules: str) -> str:
    sizes = [amount(words, "word"), amount(edges, "edge"), amount(components, "component")]
    return _block(f"<b>WordGraph</b>: {', '.join(sizes)}<br>{escape(rules)}")


def _block(content: str) -> str:
    # The classes keep MathJax from reading a word with dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.6">{content}</div>'
