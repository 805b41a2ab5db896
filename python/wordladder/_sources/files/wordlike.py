"""The one check of whether what was read looks like words.

It stands in for a rule about each private notation: where syntax, tags or markers have ended up in
the words, it says so. It never refuses, since a list may really hold "C#" or "ice_cream".
"""

import re
import string

from ..._support.wording import amount, quote
from .lines import mostly, uncommented
from .numbers import is_number
from .reading import USE_COLUMN, USE_PATTERN, Refusal

# Apostrophes, hyphens and full stops are ordinary. Some lists write a space as an underscore.
_MARKERS = "".join(mark for mark in string.punctuation if mark not in "'-._")
_MARKED = re.compile(f"[{re.escape(_MARKERS)}]|--")
_TAGGED = re.compile(r"_|^\S\S+ (?:[a-z]|adj|adv|noun|verb)\.?$")  # As in "bake_n" and "bake v".


def doubts_about(words: list[str], ascii_in_use: str, text: str) -> list[Refusal]:
    """`text` is what the words were taken from, unless the reader was told where to find them."""
    if mostly(is_number, words) and (word := re.search(r"[^\W\d]{2,}", uncommented(text[:9999]))):
        reason = f"the entries are numbers, though the file also has {quote(word[0])}"
        return [Refusal(reason, USE_COLUMN, near=word[0])]
    sign = _TAGGED if mostly(_TAGGED.search, words) else _MARKED
    may_be_marked = sign is _TAGGED or not set(_MARKERS + "-").isdisjoint(ascii_in_use)
    if not may_be_marked or not (marked := list(filter(sign.search, words))):
        return []
    others = f", and so may {amount(len(marked) - 1, 'other')}" if len(marked) > 1 else ""
    reason = f"{quote(marked[0])} may be a word with a marker, or no word{others}"
    advice = USE_COLUMN if 2 * len(marked) > len(words) else USE_PATTERN
    return [Refusal(reason, advice, near=marked[0])]
