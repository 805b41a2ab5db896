"""Hunspell dictionaries: a count, then stems with their flags, which an `.aff` file explains."""

import os
import re
from collections.abc import Iterator
from typing import Any

from ..._support.spelling import normalize
from . import delimited, spaced
from .lines import Lines, mostly
from .numbers import is_number
from .reading import Advice, Entries, Reading, Refusal, batched
from .unpack import read_limited

_ENTRY_END = re.compile(r"(?<=\S)\t| \w\w:")
_FLAGS_START = re.compile(r"(?<!\\)/")


class Affixes:
    """What an `.aff` file says of the stems. `NEEDAFFIX` is ignored, since real words have it."""

    def __init__(self, data: bytes = b"") -> None:
        stated = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?i:microsoft-)?(\S+)", data)
        self.encoding = stated[1].decode("latin-1").removesuffix("-2533") if stated else None
        try:
            text = data.decode(self.encoding or "utf-8", "replace")
        except (LookupError, ValueError):
            advice = Advice("encoding", None, "Convert the list, or move that file and pass {}")
            raise Refusal("its .aff file names an encoding that Python lacks", advice) from None

        def fields(name: str, form: str = r"(\S+)") -> list[Any]:
            return re.findall(rf"(?m)^\ufeff?{name}[ \t]+{form}", text)

        #: With no `.aff` file, a flag is taken to stand for an affix.
        self.may_inflect = not data or bool(fields("[SP]FX"))
        self._style = next(iter(fields("FLAG")), "")
        # The first line of a table gives its size, so an alias's number is its index.
        self._aliases = fields("AF")
        self.forbidden = set(fields("FORBIDDENWORD"))
        self.only_in_compounds = set(fields("ONLYINCOMPOUND"))
        pairs = fields("OCONV", r"(\S+)[ \t]+([^\s#]\S*)")
        # Korean lists thousands that only compose syllables, as normalising does anyway.
        self._outputs = {old: new for old, new in pairs if normalize(old) != normalize(new)}
        longest_first = sorted(self._outputs, key=len, reverse=True)
        self._convertible = re.compile("|".join(map(re.escape, longest_first)))

    def flags(self, text: str) -> set[str]:
        if self._aliases and text.isdecimal() and len(text) < 9 and int(text) < len(self._aliases):
            text = self._aliases[int(text)]
        if self._style == "long":
            return set(re.findall("..?", text))
        return set(text.split(",") if self._style == "num" else text)

    def as_written(self, stem: str) -> str:
        outputs = self._outputs
        return self._convertible.sub(lambda match: outputs[match[0]], stem) if outputs else stem


def affixes_beside(path: str) -> Affixes:
    stem, suffix = os.path.splitext(path)
    for beside in (f"{stem}.aff", f"{stem}.AFF") if suffix.lower() == ".dic" else ():
        if os.path.isfile(beside):
            with open(beside, "rb") as file:
                return Affixes(read_limited(file))
    return Affixes()


def entries_of(lines: Lines, affixes: Affixes, reading: Reading) -> Entries | None:
    """`None` if the lines are no Hunspell dictionary."""
    first, *rest = lines.excerpt
    is_dic = reading.suffix == ".dic"
    # More may follow the count. In a list of counts and words, though, every line has one.
    has_more = is_dic and not mostly(lambda line: line.lstrip()[0].isdigit(), rest)
    count = first.split()[0] if has_more and rest else first.strip()
    if not count.isdecimal() or mostly(lambda line: is_number(line.strip()), rest):
        return None
    if not is_dic and (mostly(spaced.has_space, rest) or delimited.usual_delimiter(rest)):
        return None
    if affixes.may_inflect and (flagged := next(filter(_FLAGS_START.search, rest), None)):
        reason = "affixes are not applied, so many common words are missing. Expand it with unmunch"
        reading.doubt(reason, near=flagged)
    stems = [_stem(line) for line in lines.after(1) if not (is_dic and line.startswith("\t"))]
    return Entries(batched(_allowed(stems, affixes)))


def _stem(line: str) -> tuple[str, str]:
    stem, *flags = _FLAGS_START.split(_ENTRY_END.split(line, maxsplit=1)[0], maxsplit=1)
    return stem.replace("\\/", "/"), "".join(flags).strip()


def _allowed(stems: list[tuple[str, str]], affixes: Affixes) -> Iterator[str]:
    # A forbidden spelling is out, even where another entry allows it.
    forbidden = {stem for stem, flags in stems if affixes.forbidden & affixes.flags(flags)}
    for stem, flags in stems:
        if stem not in forbidden and not affixes.only_in_compounds & affixes.flags(flags):
            yield affixes.as_written(stem)
