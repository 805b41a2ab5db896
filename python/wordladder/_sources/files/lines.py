"""The lines of a text, and its comments."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

#: The lines, or rows, that decide a file's layout.
SAMPLE = 1000

QUOTED_CELL = r'(?<![^\s,;|\[(:])"[^"]{0,9999}(?:""[^"]{0,9999}){0,99}"'
# A quoted cell is passed over, whatever it holds. In "#,word", the sign heads the row numbers.
_COMMENT = re.compile(
    f"(?m)(?P<quoted>{QUOTED_CELL})"
    r"|^[ \t]{0,99}(?:#(?![,;\t]\w)|//|```|;;;(?=\s)).*|[ \t]# [^\t\n]{0,999}$"
)


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    sample = cells[:: len(cells) // SAMPLE + 1]
    return 2 * len(list(filter(test, sample))) > len(sample)


def has_space(line: str) -> bool:
    return len(line.split(maxsplit=1)) > 1


def pieces(text: str, separator: str = "\n", size: int = 2**16) -> Iterator[str]:
    """Each ends with `separator`, or where the text does."""
    start = 0
    while start < len(text):
        end = text.find(separator, start + size) + 1 or len(text)
        yield text[start:end]
        start = end


def uncommented(text: str, is_data: Callable[[re.Match[str]], object] = lambda _: False) -> str:
    """Every line keeps its number."""
    last = max(text.rfind(mark) if mark[0] in text else -1 for mark in ("#", "//", "```", ";;;"))
    if last < 0:
        return text
    # Comments are usually at the top. Only a quoted cell could reach past the last one's line.
    end = len(text) if text.find('"', last) >= 0 else text.find("\n", last) + 1 or len(text)
    top = _COMMENT.sub(lambda it: it[0] if it["quoted"] or is_data(it) else "", text[:end])
    return top + text[end:]


class Lines:
    """Those that are not blank. They are found afresh each time, and never all held."""

    def __init__(self, text: str) -> None:
        self.text = text
        #: All of a short text. Of a long one, the top and then lines from all over the rest.
        self.excerpt = list(islice(self, 3 * SAMPLE + 1))
        if len(self.excerpt) > 3 * SAMPLE:
            parts = pieces(text, size=len(text) // (2 * SAMPLE))
            self.excerpt[SAMPLE:] = filter(
                str.strip, (part.rstrip().rpartition("\n")[2] for part in parts)
            )

    def __iter__(self) -> Iterator[str]:
        blocks = (piece.split("\n") for piece in pieces(self.text))
        return filter(str.strip, chain.from_iterable(blocks))

    def is_long(self) -> bool:
        """Whether one odd line among them is too little to doubt the rest for."""
        return len(self.excerpt) >= SAMPLE

    def after(self, count: int) -> "Lines":
        top = re.match(rf"(?:\s*\S.*\n?){{{count}}}", self.text)
        return Lines(self.text[top.end() :]) if top and count else self
