"""Regenerate English's second edition, from Debian's `scowl` and `wordnet-base` and the labels.

    apt-get install scowl wordnet-base && python scripts/make_edition_2.py [--check]

The file holds only what differs from edition 1. It has sections, each a line such as
`# everyday 4` (a tag and the letters), and then one word a line.
"""

import re
from collections import defaultdict
from pathlib import Path

import make_english
from generated import DATA, SCRIPTS, write_or_check
from wordnet import WordNet

NEW_LEVEL = 35
#: SCOWL puts the unusual forms of a usual word at a higher level than this.
USUAL_FORM_LEVEL = 40


def read_labels(name: str) -> dict[str, set[str]]:
    text = re.sub("#.*", "", (SCRIPTS / "labels" / name).read_text("utf-8"))
    return {title: set(words.split()) for title, words in re.findall(r"\[(.*)\]([^[]*)", text)}


def with_inflections(words: set[str]) -> set[str]:
    return {form for word in words for form in make_english.inflections(word)}


class Edition:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        labels = self._labels = read_labels("edition-2.txt")
        first_levels = make_english.read_levels(make_english.SCOWL)
        self.new = labels["new"] - first_levels.keys()
        self.levels = first_levels | dict.fromkeys(self.new, NEW_LEVEL)
        words = set(self.levels)

        self.first_offensive = make_english.read_offensive() & words
        refused = self.first_offensive | (with_inflections(labels["refused"]) - labels["shown"])
        self.offensive = (refused & words) - labels["innocent"]
        unshown = (with_inflections(labels["unshown"]) - labels["shown"]) | labels["innocent"]
        self.unshown = (unshown & words) | self.offensive

        self.first_plurals = {
            w for w in first_levels if make_english.may_be_plural(w, first_levels)
        }
        self.inflected = (set(filter(self._is_inflected, words)) - labels["base"]) | labels[
            "no end"
        ]
        self.everyday = self._everyday(words) - self.unshown
        self.children = read_labels("children.txt")["children"]
        if strays := self.children - self.everyday:
            raise SystemExit(f"children's words that are not everyday: {' '.join(sorted(strays))}")

    def _everyday(self, words: set[str]) -> set[str]:
        labels = self._labels
        chosen = set(filter(self._is_in_first_cut, words)) | labels["everyday"] | labels["new"]
        chosen = (chosen & words) - labels["odd"]
        # Only the short words were read. A longer form stays out unless the first cut has it.
        read = {word for word in chosen if len(word) <= 5 and word not in self.inflected}
        forms = {
            word
            for word in words
            if self.levels[word] <= USUAL_FORM_LEVEL
            and any(
                form.base in read and self._is_usual(word, *form)
                for form in self._wordnet.inflections(word)
            )
        }
        unvouched = chosen - read - forms - labels["everyday"]
        forms_of_odd_words = {
            word
            for word in unvouched
            if (found := self._wordnet.inflections(word))
            and all(form.base in labels["odd"] for form in found)
        }
        return ((chosen - forms_of_odd_words) | forms) - labels["odd"]

    def _is_usual(self, word: str, base: str, part: str) -> bool:
        """A plural is. Any other form is if the base is mostly that part of speech."""
        tags = self._wordnet.tags[base]
        if word.endswith("s") and part == "noun":
            return tags["noun"] > 0 or tags.total() == 0
        return part == "verb" and tags["verb"] > 0 and 4 * tags["verb"] >= tags.total()

    def _is_in_first_cut(self, word: str) -> bool:
        level, tags = self.levels[word], self._wordnet.tags
        if level != 35:
            return level <= 20
        forms = self._wordnet.inflections(word)
        return tags[word].total() >= 1 or any(tags[base][part] >= 5 for base, part in forms)

    def _is_inflected(self, word: str) -> bool:
        parts = {part for base, part in self._wordnet.inflections(word) if base in self.levels}
        is_a_noun_too = self._wordnet.tags[word]["noun"] >= 1 and len(word) > 5
        if parts == {"adj"} and is_a_noun_too:
            return False
        if parts or make_english.may_be_plural(word, self.levels):
            return True
        # WordNet lacks many verbs, the newest above all.
        stems = re.fullmatch("((.{2,}?)(.)\\3?)(?:ed|ing)", word)
        bases = {stems[1], stems[1] + "e", stems[2] + stems[3]} if stems else set()
        return len(word) > 5 and any(base in self.levels for base in bases)

    def text(self) -> str:
        tags = {
            "new": self.new,
            "offensive": self.offensive - self.first_offensive,
            "inoffensive": self.first_offensive - self.offensive,
            "inflected": self.inflected - self.first_plurals,
            "uninflected": self.first_plurals - self.inflected,
            "unshown": self.unshown - self.offensive,
            "everyday": self.everyday,
            "children": self.children,
        }
        sections = defaultdict(list)
        for tag, words in tags.items():
            for word in sorted(words):
                sections[f"# {tag} {len(word)}"].append(word)
        return "".join("\n".join([title, *words, ""]) for title, words in sorted(sections.items()))


def wordnet_licence() -> bytes:
    notice = Path("/usr/share/doc/wordnet-base/copyright").read_text("utf-8")
    return notice.partition("\nFiles: debian/")[0].encode()


if __name__ == "__main__":
    write_or_check(
        __doc__,
        lambda: {
            DATA / "english-2.txt": Edition(WordNet()).text().encode(),
            DATA / "LICENSE-WordNet": wordnet_licence(),
        },
    )
