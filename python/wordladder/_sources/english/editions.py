"""Reads the English dictionary that `scripts/make_english.py` writes."""

import os
from collections.abc import Iterator

from .contents import Contents, Tags

LOWEST_LEVEL, COMMON_LEVEL, TOP_LEVEL = 10, 35, 70


def load(top_level: int, clean: bool, length: int | None = None) -> Contents:
    """With a `length`, only the words of that many letters."""
    # `importlib.resources` takes longer to import than this file takes to read.
    path = os.path.join(os.path.dirname(__file__), os.pardir, "data", "english.txt")
    with open(path, "rb") as file:
        data = file.read()
    words: list[str] = []
    rarity: list[int] = []
    common: list[str] = []
    plurals: list[str] = []
    for title, body in _sections(data):
        level, letters = map(int, title.split()[:2])
        if level > top_level or (clean and "offensive" in title) or length not in (None, letters):
            continue
        found = str(body, "ascii").split()
        words += found
        rarity += [level] * len(found)
        if level <= COMMON_LEVEL:
            common += found
        if "plural" in title:
            plurals += found
    return Contents(words, rarity, Tags(common, plurals))


def _sections(data: bytes) -> Iterator[tuple[str, memoryview]]:
    """Each title and its words. Those are not copied, since most may not be wanted."""
    view, start = memoryview(data), 0
    while start < len(data):
        body = data.index(b"\n", start)
        end = data.find(b"#", body)
        end = len(data) if end < 0 else end
        yield data[start + 1 : body].decode(), view[body:end]
        start = end
