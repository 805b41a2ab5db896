"""The one check of whether what was read looks like words.

It stands in for a rule about each private notation: where syntax, tags or markers have ended up in
the words, it says so, and `pattern` is the way out.
"""

import re
import string

from ..._support.wording import amount, quote
from .lines import SAMPLE, mostly
from .numbers import is_number
from .refusal import USE_PATTERN, Refusal

# Apostrophes, hyphens and full stops are ordinary. Some lists write a space as an underscore.
_MARKERS = set(string.punctuation) - set("'-._")
_MARKED = re.compile(f"[{re.escape(''.join(sorted(_MARKERS)))}]|--")
_MOST_TAGS = 40


def doubt_about(
    words: list[str], ascii_in_use: str, lines: list[str], *, is_spaced: bool
) -> Refusal | None:
    """Raises if most of the words are in doubt. `lines` are some that the words were taken from,
    unless the reader was told where to find them."""
    if mostly(is_number, words) and mostly(lambda line: re.search(r"[^\W\d]{2}", line), lines):
        raise Refusal(
            "only numbers were found, on lines that hold words", USE_PATTERN, near=words[0]
        )
    if not is_spaced and (" " in ascii_in_use or "_" in ascii_in_use):
        _refuse_tags(words)
    if _MARKERS.isdisjoint(ascii_in_use) and "-" not in ascii_in_use:
        return None
    marked = list(filter(_MARKED.search, words))
    if not marked:
        return None
    reason = f"{quote(marked[0])} may be a word with a marker, or no word"
    if len(marked) > 1:
        reason += f", and so may {amount(len(marked) - 1, 'other')}"
    doubt = Refusal(reason, USE_PATTERN, near=marked[0])
    if 2 * len(marked) > len(words):
        raise doubt
    return doubt


def _refuse_tags(words: list[str]) -> None:
    """As in "bake v" and "bake_noun": most end in a short last part, and those are few."""
    sample = words[:: len(words) // SAMPLE + 1]
    endings = {word: re.search(r"(?<=\S)[ _]\w{1,4}\.?$", word[-7:]) for word in sample}
    tagged = [word for word, ending in endings.items() if ending]
    tags = {ending[0] for ending in endings.values() if ending}
    are_few = len(tags) <= min(len(tagged) / 2, _MOST_TAGS)
    if len(tagged) > 3 and 2 * len(tagged) > len(sample) and are_few:
        raise Refusal(
            f"{quote(tagged[0])} looks like a word and a tag", USE_PATTERN, near=tagged[0]
        )
