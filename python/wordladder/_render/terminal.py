"""Text for a terminal or a pipe."""

from collections.abc import Iterator, Sequence

from .._native import Spelling
from .._support.wording import printable
from .rungs import Rung, rungs_of

_BAR = 40


def ladder(words: Sequence[str], spelling: Spelling, *, colour: bool) -> str:
    shown = map(coloured, rungs_of(words, spelling)) if colour else map(printable, words)
    return " -> ".join(shown)


def coloured(rung: Rung) -> str:
    return highlighted(rung, "\x1b[1;36m", "\x1b[0m")


def bracketed(rung: Rung) -> str:
    return highlighted(rung, "[", "]")


def highlighted(rung: Rung, opening: str, closing: str) -> str:
    """The word, with each changed letter between `opening` and `closing`. A removed one follows."""
    spans = sorted({(rung.letters[at].start, rung.letters[at].end) for at in rung.changed})
    pieces, done = [], 0
    for start, end in spans:
        pieces += [printable(rung.word[done:start]), opening]
        pieces += [printable(rung.word[start:end]), closing]
        done = end
    pieces.append(printable(rung.word[done:]))
    if rung.removed:
        pieces.append(f" {opening}-{printable(rung.removed[1])}{closing}")
    return "".join(pieces)


def bar_chart(counts: dict[int, int], block: str) -> Iterator[str]:
    most = max(counts.values())
    label_width, count_width = max(len(str(max(counts))), 5), max(len(f"{most:,}"), 5)
    yield f"{'steps':>{label_width}}  {'pairs':>{count_width}}"
    for steps, pairs in counts.items():
        bar = block * round(_BAR * pairs / most)
        yield f"{steps:>{label_width}}  {pairs:>{count_width},}  {bar}".rstrip()


def spreadsheet_cell(text: str) -> str:
    """A leading apostrophe makes a spreadsheet show as text what it would run as a formula."""
    text = printable(text)
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
