"""Reads Princeton's WordNet 3.0, as Debian's `wordnet-base` installs it."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
_PART_BY_NUMBER = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# An ending, what the base has in its place, and the base's part of speech.
_ENDINGS = [
    *((end, base, part) for part in ("noun", "verb") for end, base in (("s", ""), ("ies", "y"))),
    *(
        (end + "es", end, part)
        for part in ("noun", "verb")
        for end in ("s", "x", "z", "ch", "sh", "o")
    ),
    ("men", "man", "noun"),
    *((end, base, "verb") for end in ("ed", "ing") for base in ("e", "")),
    ("ied", "y", "verb"),
    *((end, base, "adj") for end in ("er", "est") for base in ("e", "")),
    *((end, "y", "adj") for end in ("ier", "iest")),
]


class Inflection(NamedTuple):
    base: str
    part: str


class Sense(NamedTuple):
    #: As written, with capitals for proper names.
    words: list[str]
    gloss: str
    #: The offsets of the senses that name its usage, such as "obscenity".
    usages: list[str]
    is_an_instance: bool


class WordNet:
    def __init__(self, folder: Path = FOLDER) -> None:
        if not (folder / "index.noun").exists():
            sys.exit(f"no WordNet in {folder}: install Debian's wordnet-base package")
        self._folder = folder
        #: For each part of speech and word, the offsets of its senses, commonest first.
        self.offsets = {part: self._index(part) for part in PARTS_OF_SPEECH}
        #: How often each word was tagged as each part of speech.
        self.tags: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for key, _, count in self._rows("cntlist.rev"):
            word, _, sense = key.partition("%")
            self.tags[word][_PART_BY_NUMBER[sense[0]]] += int(count)
        self._irregular: defaultdict[str, list[Inflection]] = defaultdict(list)
        for part in PARTS_OF_SPEECH:
            for word, *bases in self._rows(f"{part}.exc"):
                self._irregular[word] += [Inflection(base, part) for base in bases if base != word]

    def inflections(self, word: str) -> list[Inflection]:
        """The words that this could be a form of."""
        regular = [
            Inflection(word.removesuffix(end) + base, part)
            for end, base, part in _ENDINGS
            if word.endswith(end) and not word.endswith("ss")
        ]
        found = self._irregular.get(word, []) + [form for form in regular if len(form.base) > 1]
        return [form for form in dict.fromkeys(found) if form.base in self.offsets[form.part]]

    def senses(self, part: str) -> dict[str, Sense]:
        """By offset."""
        found = {}
        for line in self._lines(f"data.{part}"):
            head, _, gloss = line.partition(" | ")
            offset, _, _, count, *rest = head.split()
            words, pointers = rest[: 2 * int(count, 16) : 2], rest[2 * int(count, 16) + 1 :]
            usages = [pointers[at + 1] for at, kind in enumerate(pointers) if kind == ";u"]
            plain = [word.partition("(")[0] for word in words]
            found[offset] = Sense(plain, gloss.strip(), usages, "@i" in pointers)
        return found

    def _index(self, part: str) -> dict[str, list[str]]:
        return {row[0]: row[-int(row[2]) :] for row in self._rows(f"index.{part}")}

    def _rows(self, name: str) -> Iterator[list[str]]:
        return map(str.split, self._lines(name))

    def _lines(self, name: str) -> Iterator[str]:
        lines = (self._folder / name).read_text("utf-8").splitlines()
        return (line for line in lines if not line.startswith(" "))  # Those are its licence.
