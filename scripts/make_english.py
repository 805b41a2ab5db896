"""Regenerate English's first edition from Debian's `scowl` package, version 2020.12.07.

    apt-get install scowl && python scripts/make_english.py [--check]

The file has sections, each a line such as `# 35 4 plural` (level, letters and tags), and then one
word a line.
"""

import gzip
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Container
from pathlib import Path

from generated import DATA, SCRIPTS, write_or_check

LISTS = ["english", "american", "british", "variant_1", "variant_2", "british_variant_1"]
TOP_LEVEL = 70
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


def read_offensive() -> set[str]:
    entries = re.sub(
        "#.*", "", (SCRIPTS / "labels" / "offensive-1.txt").read_text(encoding="utf-8")
    ).split()
    kept = {entry[1:] for entry in entries if entry.startswith("!")}
    return {form for entry in entries if entry[0] != "!" for form in inflections(entry)} - kept


def may_be_plural(word: str, words: Container[str]) -> bool:
    """Errs towards yes: the only cost is that a puzzle does not begin or end on the word."""
    if word.endswith("ss"):
        return False
    return (
        (word.endswith("s") and not word.endswith(("us", "is")))
        or word in IRREGULAR_PLURALS.split()
        or any(word.endswith(a) and word.removesuffix(a) + b in words for a, b in PLURAL_ENDINGS)
    )


def dictionary_text(scowl: Path) -> str:
    levels, offensive = read_levels(scowl), read_offensive()
    sections = defaultdict(list)
    for word, level in sorted(levels.items()):
        tags = " plural" * may_be_plural(word, levels) + " offensive" * (word in offensive)
        sections[f"# {level} {len(word)}{tags}"].append(word)
    return "".join("\n".join([title, *words, ""]) for title, words in sorted(sections.items()))


def notice() -> str:
    """From SCOWL's own README. Debian's copyright file has an older one, without VarCon's."""
    readme = gzip.decompress(Path("/usr/share/doc/scowl/README.gz").read_bytes()).decode("latin-1")
    return readme[readme.index("The collective work is") : readme.index("\nFUTURE PLANS:")]


if __name__ == "__main__":
    write_or_check(
        __doc__,
        lambda: {
            DATA / "english.txt": dictionary_text(SCOWL).encode(),
            DATA / "LICENSE-SCOWL": notice().encode(),
        },
    )
