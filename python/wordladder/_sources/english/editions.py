"""English's two editions. Seeded puzzles depend on their words and tags, so neither may change."""

from ..contents import Contents, Tags
from .data_files import sections

LOWEST_LEVEL, COMMON_LEVEL, TOP_LEVEL = 10, 35, 70
LATEST_EDITION = 2

# In edition 2 these are added to a word's level, so that its kind counts first.
_NOT_EVERYDAY, _UNSHOWN = 100, 200
_SECOND_TAGS = (
    "children",
    "everyday",
    "inflected",
    "inoffensive",
    "new",
    "offensive",
    "uninflected",
    "unshown",
)


def load(edition: int, top_level: int, clean: bool, length: int | None) -> Contents:
    """With a `length`, only the words of that many letters."""
    return (_first if edition == 1 else _second)(top_level, clean, length)


def _first(top_level: int, clean: bool, length: int | None) -> Contents:
    words: list[str] = []
    rarity: list[int] = []
    common: list[str] = []
    plurals: list[str] = []
    for (stated_level, _, *tags), found in sections("english.txt", length):
        level = int(stated_level)
        if level > top_level or (clean and "offensive" in tags):
            continue
        words += found
        rarity += [level] * len(found)
        if level <= COMMON_LEVEL:
            common += found
        if "plural" in tags:
            plurals += found
    return Contents(words, rarity, Tags(common, plurals))


def _second(top_level: int, clean: bool, length: int | None) -> Contents:
    tagged: dict[str, list[str]] = {tag: [] for tag in _SECOND_TAGS}
    for (tag, _), found in sections("english-2.txt", length):
        tagged[tag] += found
    levels = dict.fromkeys(tagged["new"] if top_level >= COMMON_LEVEL else (), COMMON_LEVEL)
    for (stated_level, _, *tags), found in sections("english.txt", length):
        if int(stated_level) <= top_level:
            levels.update(dict.fromkeys(found, int(stated_level)))
        if "offensive" in tags:
            tagged["offensive"] += found
        if "plural" in tags:
            tagged["inflected"] += found

    offensive = _without(tagged["offensive"], tagged["inoffensive"])
    refused = offensive if clean else []
    for word in refused:
        levels.pop(word, None)
    unshown = tagged["unshown"] + offensive
    kinds = dict.fromkeys(tagged["everyday"], 0) | dict.fromkeys(unshown, _UNSHOWN)
    rarity = [level + kinds.get(word, _NOT_EVERYDAY) for word, level in levels.items()]
    inflected = _without(tagged["inflected"], tagged["uninflected"])
    return Contents(
        levels, rarity, Tags(tagged["everyday"], inflected, tagged["children"], unshown, refused)
    )


def _without(words: list[str], unwanted: list[str]) -> list[str]:
    dropped = set(unwanted)
    return [word for word in words if word not in dropped]
