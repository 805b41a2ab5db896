"""Text and entries are handled a piece at a time, so that memory stays low and Ctrl-C gets in."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

PIECE = 2**16


class Batch(NamedTuple):
    #: A list, or text with an entry on each line.
    words: list[str] | str
    #: A cell for each word, if there is a column of counts.
    counts: list[str] | None = None


class Entries(NamedTuple):
    batches: Iterable[Batch]
    #: The file said, in a syntax with no doubt in it, that these strings are its words.
    are_certain: bool = False


def pieces(text: str, start: int = 0, separator: str = "\n") -> Iterator[str]:
    """Each ends with `separator`, or where the text does."""
    while start < len(text):
        cut = text.find(separator, start + PIECE)
        end = len(text) if cut < 0 else cut + 1
        yield text[start:end]
        start = end


def batched(words: Iterable[str], *, are_certain: bool = False) -> Entries:
    source = iter(words)
    return Entries(map(Batch, iter(lambda: list(islice(source, 4096)), [])), are_certain)
