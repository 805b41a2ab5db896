"""Hunspell dictionaries: a count, then stems. Flags after a stem stand for its other forms."""

import re

from . import delimited
from .lines import Lines, has_space, mostly
from .numbers import is_number
from .reading import Entries, Reading, as_lines
from .refusal import Advice, Refusal

_ENTRY_END = re.compile(r"(?<=\S)\t| \w\w:")
_FLAGS = re.compile(r"(?<!\\)/\S")
_ONLY_STEMS = Advice(
    "Use a list of whole words, or pass {} for the stems alone", "pattern", r"^[^/\s\d][^/\s]*"
)


def entries_of(lines: Lines, reading: Reading) -> Entries | None:
    """`None` if the lines are no Hunspell dictionary."""
    first, *rest = lines.excerpt
    is_dic = reading.suffix == ".dic"
    # More may follow the count. In a list of counts and words, though, every line has one.
    has_more = is_dic and not mostly(lambda line: line.lstrip()[0].isdigit(), rest)
    count = first.split()[0] if has_more and rest else first.strip()
    if not count.isdecimal() or mostly(lambda line: is_number(line.strip()), rest):
        return None
    if not is_dic and (mostly(has_space, rest) or delimited.delimiter_of(rest)):
        return None
    # In a file of another name, "2" may be an entry of a long list, and so may "and/or".
    flagged = [line for line in rest if _FLAGS.search(line) and not line.startswith("\t")]
    if len(flagged) > (0 if is_dic else len(rest) / 10):
        reason = "this Hunspell dictionary holds stems, and so lacks up to half of the common words"
        raise Refusal(reason, _ONLY_STEMS, near=flagged[0])
    if not is_dic and 10 * float(count) < len(rest):
        return None
    stems = (line for line in lines.after(1) if not (is_dic and line.startswith("\t")))
    return Entries(as_lines(_ENTRY_END.split(stem)[0].replace("\\/", "/") for stem in stems))
