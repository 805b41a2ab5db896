"""Regenerate the built-in English, from Debian's `scowl` 2020.12.07, `wordnet-base` and the labels.

    apt-get install scowl wordnet-base && python scripts/make_english.py [--check]

`src/dictionary/english.rs` describes the file, and compiles it into the extension.
"""

import gzip
import re
import sys
import unicodedata
from collections.abc import Container
from pathlib import Path

from generated import DATA, SCRIPTS, write_or_check
from wordnet import WordNet

LISTS = ["english", "american", "british", "variant_1", "variant_2", "british_variant_1"]
TOP_LEVEL = 70
NEW_LEVEL = 35
#: SCOWL puts the unusual forms of a usual word at a higher level than this.
USUAL_FORM_LEVEL = 40
SCOWL = Path("/usr/share/dict/scowl")

# Model-labelled. Plurals that no ending gives away.
IRREGULAR_PLURALS = """
    alumni bacteria brethren cacti cherubim children corpora criteria curricula data dice errata
    foci fungi genera loci media memoranda millennia nuclei ova oxen pence people phenomena phyla
    quanta radii spectra stimuli strata syllabi termini
"""
PLURAL_ENDINGS = [
    ("s", ""),
    ("es", ""),
    ("ae", "a"),
    ("men", "man"),
    ("feet", "foot"),
    ("teeth", "tooth"),
    ("geese", "goose"),
    ("mice", "mouse"),
    ("lice", "louse"),
    ("eaux", "eau"),
]


def read_levels(scowl: Path) -> dict[str, int]:
    levels: dict[str, int] = {}
    for path in (path for name in LISTS for path in scowl.glob(f"{name}-words.*")):
        level = int(path.suffix[1:])
        letters = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        for word in "".join(c for c in letters if not unicodedata.combining(c)).split():
            if level <= TOP_LEVEL and re.fullmatch("[a-z]+", word):
                levels[word] = min(level, levels.get(word, level))
    if not levels:
        sys.exit(f"no SCOWL lists in {scowl}: install Debian's scowl package")
    return levels


def inflections(word: str) -> set[str]:
    stems = {word, word.removesuffix("e"), word + word[-1]}
    forms = {word, word + "s", word + "es"} | {s + end for s in stems for end in ("ed", "ing")}
    if word.endswith("y"):
        forms |= {word[:-1] + end for end in ("ies", "ied", "ier", "iest")}
    return forms | {form + "s" for form in forms if form.endswith("ing")}


def may_be_plural(word: str, words: Container[str]) -> bool:
    """Errs towards yes: the only cost is that a puzzle does not begin or end on the word."""
    if word.endswith("ss"):
        return False
    return (
        (word.endswith("s") and not word.endswith(("us", "is")))
        or word in IRREGULAR_PLURALS.split()
        or any(word.endswith(a) and word.removesuffix(a) + b in words for a, b in PLURAL_ENDINGS)
    )


def read_labels(name: str) -> dict[str, set[str]]:
    text = re.sub("#.*", "", (SCRIPTS / "labels" / name).read_text("utf-8"))
    return {title: set(words.split()) for title, words in re.findall(r"\[(.*)\]([^[]*)", text)}


def with_inflections(words: set[str]) -> set[str]:
    return {form for word in words for form in inflections(word)}


class English:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        labels = self._labels = read_labels("english.txt")
        self.levels = dict.fromkeys(labels["new"], NEW_LEVEL) | read_levels(SCOWL)
        words = set(self.levels)

        may_be_rude = words - labels["harmless"]
        self.offensive = (with_inflections(labels["offensive"]) & may_be_rude) - labels["mild"]
        self.unshown = (with_inflections(labels["mild"]) & may_be_rude) | self.offensive

        inflected = set(filter(self._is_inflected, words)) - labels["base"]
        self.inflected = inflected | labels["no end"]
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
        if parts or may_be_plural(word, self.levels):
            return True
        # WordNet lacks many verbs, the newest above all.
        stems = re.fullmatch("((.{2,}?)(.)\\3?)(?:ed|ing)", word)
        bases = {stems[1], stems[1] + "e", stems[2] + stems[3]} if stems else set()
        return len(word) > 5 and any(base in self.levels for base in bases)

    def text(self) -> str:
        return "".join(map(self._line, sorted(self.levels)))

    def _line(self, word: str) -> str:
        kinds = {"x": self.offensive, "m": self.unshown, "c": self.children, "e": self.everyday}
        kind = next((letter for letter, words in kinds.items() if word in words), "o")
        return f"{word} {self.levels[word]}{kind}{'+' if word in self.inflected else '-'}\n"


def scowl_licence() -> str:
    """From SCOWL's own README. Debian's copyright file has an older one, without VarCon's."""
    readme = gzip.decompress(Path("/usr/share/doc/scowl/README.gz").read_bytes()).decode("latin-1")
    return readme[readme.index("The collective work is") : readme.index("\nFUTURE PLANS:")]


def wordnet_licence() -> bytes:
    notice = Path("/usr/share/doc/wordnet-base/copyright").read_text("utf-8")
    return notice.partition("\nFiles: debian/")[0].encode()


if __name__ == "__main__":
    write_or_check(
        __doc__,
        lambda: {
            SCRIPTS.parent / "src/dictionary/english.txt": English(WordNet()).text().encode(),
            DATA / "LICENSE-SCOWL": scowl_licence().encode(),
            DATA / "LICENSE-WordNet": wordnet_licence(),
        },
    )
