"""Reads the English dictionary that `scripts/make_english.py` writes."""

import os

from .contents import Contents, Tags

LOWEST_LEVEL, COMMON_LEVEL, TOP_LEVEL = 10, 35, 70


def load(top_level: int, clean: bool, length: int | None = None) -> Contents:
    """With a `length`, only the words of that many letters."""
    # `importlib.resources` takes longer to import than this file takes to read.
    path = os.path.join(os.path.dirname(__file__), os.pardir, "data", "english.txt")
    with open(path, encoding="ascii") as file:
        sections = file.read().split("#")[1:]
    words: list[str] = []
    rarity: list[int] = []
    common: list[str] = []
    plurals: list[str] = []
    for section in sections:
        title, _, body = section.partition("\n")
        level, letters = map(int, title.split()[:2])
        if level > top_level or (clean and "offensive" in title) or length not in (None, letters):
            continue
        found = body.split()
        words += found
        rarity += [level] * len(found)
        if level <= COMMON_LEVEL:
            common += found
        if "plural" in title:
            plurals += found
    return Contents(words, rarity, Tags(common, plurals))
