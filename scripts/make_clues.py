"""Regenerate the clues for English's everyday words, from Debian's `wordnet-base` and the labels.

    apt-get install scowl wordnet-base && python scripts/make_clues.py [--check]

The file has a line for each word: the word, a tab and its clue.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generated import DATA, SCRIPTS, write_or_check
from make_english import SCOWL, English
from wordnet import PARTS_OF_SPEECH, Sense, WordNet

LONGEST = 80

_OFFENSIVE = re.compile(
    r"offensive|derogat|obscen|vulgar|disparag|\bslur|slang|sexual|\bsex\b|genital|excre|urin[ae]|"
    r"prostitu|homosex|marijuana|cocaine|heroin\b|narcotic"
)
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "derogation", "disparagement", "slang"}
_MARKS = {
    ("noun", "s"): ["(more than one)", "(plural)"],
    ("verb", "s"): ["(ends in -s)"],
    ("verb", "ing"): ["(ends in -ing)"],
    ("verb", "ed"): ["(in the past)", "(ends in -ed)"],
    ("adj", "er"): ["(more so)", "(ends in -er)"],
    ("adj", "est"): ["(the most)", "(ends in -est)"],
}
# Clues are spelled as in America. These are WordNet's lapses.
_AMERICAN = {
    "cancelling": "canceling",
    "colour": "color",
    "grey": "gray",
    "greyish": "grayish",
    "molluscs": "mollusks",
    "saleable": "salable",
    "savoury": "savory",
    "sizeable": "sizable",
    "travelled": "traveled",
    "travelling": "traveling",
    "worshipped": "worshiped",
}


class Clue(NamedTuple):
    text: str
    part: str | None


def written(name: str) -> dict[str, Clue]:
    lines = (SCRIPTS / "labels" / name).read_text("utf-8").splitlines()
    entries = (line.split(": ", 1) for line in lines if not line.startswith("#"))
    return {word: Clue(text, _part_shown_by(text)) for word, text in entries}


def _part_shown_by(text: str) -> str | None:
    if text.startswith(("a ", "an ")):
        return "noun"
    return "verb" if text.startswith("to ") else None


def gives_away(word: str, text: str) -> bool:
    """Whether `text` holds the word, even inside another, or the stem that its relatives share."""
    stem = re.sub("(?<=...)(?:ies|ily|ing|ed|er|ly|[eys])$", "", word)
    return word in text.lower() or bool(
        re.search(rf"\b{stem}(?:[ey]|i?es|i?ed|ing|i?er|s)?\b", text)
    )


class Writer:
    def __init__(self, wordnet: WordNet, english: English) -> None:
        self._wordnet, self._english = wordnet, english
        self._senses = {part: wordnet.senses(part) for part in PARTS_OF_SPEECH}
        self._written = written("other-clues.txt") | written("children-clues.txt")
        faults = [w for w, clue in self._written.items() if gives_away(w, clue.text)]
        if faults:
            raise SystemExit(f"these clues hold their words: {' '.join(faults)}")

    def text(self) -> str:
        clues = {word: self.clue(word) for word in sorted(self._english.everyday)}
        if missing := [word for word in sorted(self._english.children) if not clues[word]]:
            raise SystemExit(f"these children's words have no clue: {' '.join(missing)}")
        used = {word for clue in clues.values() for word in re.findall("[a-z]+", clue or "")}
        if british := used & (_spellings("british") - _spellings("american")):
            raise SystemExit(f"clues have these British spellings: {' '.join(sorted(british))}")
        return "".join(f"{word}\t{clue}\n" for word, clue in clues.items() if clue)

    def clue(self, word: str) -> str | None:
        if word in self._written:
            return self._written[word].text
        own = (clue.text for clue in self._from_wordnet(word))
        derived = self._derived(word)
        first, second = (derived, own) if word in self._english.inflected else (own, derived)
        return next(first, None) or next(second, None)

    def _derived(self, word: str) -> Iterator[str]:
        """The clue of the base, with a mark for the ending. Written clues come first."""
        forms = [
            form for form in self._wordnet.inflections(word) if form.base in self._english.everyday
        ]
        forms.sort(key=lambda form: -self._weight(*form))
        of_written = [
            (base, part, self._written[base]) for base, part in forms if base in self._written
        ]
        of_wordnet = (
            (base, part, clue) for base, part in forms for clue in self._from_wordnet(base, part)
        )
        for source in (of_written, of_wordnet):
            for base, part, clue in source:
                if clue.part != part and (clue.part, part) != (None, "adj"):
                    continue
                for mark in _MARKS.get((part, _ending(word, part)), []):
                    text = f"{clue.text} {mark}"
                    if (
                        len(text) <= LONGEST
                        and not gives_away(word, text)
                        and base not in text.lower()
                    ):
                        yield text

    def _from_wordnet(self, word: str, only: str | None = None) -> Iterator[Clue]:
        """The first fit sense of each part of speech, the commonest part first."""
        parts = [only] if only else sorted(PARTS_OF_SPEECH, key=lambda p: -self._weight(word, p))
        for part in parts:
            senses = (self._senses[part][at] for at in self._wordnet.offsets[part].get(word, []))
            texts = (_as_a_clue(sense.gloss, part) for sense in senses if self._is_fit(word, sense))
            if text := next((text for text in texts if text and not gives_away(word, text)), None):
                yield Clue(text, part)

    def _weight(self, word: str, part: str) -> float:
        """A noun is the easier to clue, so it counts double, and wins a tie."""
        tags = self._wordnet.tags[word][part]
        return 2 * tags + 0.5 if part == "noun" else tags

    def _is_fit(self, word: str, sense: Sense) -> bool:
        usages = {name for at in sense.usages for name in self._senses["noun"][at].words}
        is_proper = sense.is_an_instance or word not in sense.words
        gloss = sense.gloss.partition('"')[0].lower()
        shows_hidden_words = not self._english.unshown.isdisjoint(
            re.findall("[a-z]+", gloss.partition(";")[0])
        )
        return not (
            is_proper
            or usages & _OFFENSIVE_USAGES
            or _OFFENSIVE.search(gloss)
            or shows_hidden_words
        )


def _spellings(country: str) -> set[str]:
    lists = [*SCOWL.glob(f"{country}-words.*"), *SCOWL.glob("english-words.[1-5]*")]
    return {word for path in lists for word in path.read_text("utf-8").split()}


def _ending(word: str, part: str) -> str:
    endings = {"noun": ["s"], "verb": ["ing", "s", "ed"], "adj": ["est", "er"], "adv": [""]}[part]
    return next((ending for ending in endings if word.endswith(ending)), endings[-1])


def _as_a_clue(gloss: str, part: str) -> str | None:
    text = " ".join(re.sub(r"\([^()]*\)|`|(?<=\w)'(?!s)", "", re.split('[;"]', gloss)[0]).split())
    text = text.replace(" ,", ",").rstrip(":, ")
    text = re.sub("[a-z]+", lambda word: _AMERICAN.get(word[0], word[0]), text)
    if part == "verb":
        text = "to " + text.removeprefix("to ")
    # A gloss that is too long is passed over, since no rule finds where it could end and be whole.
    return text if 3 < len(text) <= LONGEST and not re.search("[()]", text) else None


def clue_text() -> str:
    wordnet = WordNet()
    return Writer(wordnet, English(wordnet)).text()


if __name__ == "__main__":
    write_or_check(__doc__, lambda: {DATA / "clues.txt": clue_text().encode()})
