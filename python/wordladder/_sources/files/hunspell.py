"""Hunspell dictionaries: a count, then stems with their flags, which an `.aff` file explains."""

import codecs
import re
from collections.abc import Iterator

from ..._support.spelling import normalize
from . import delimited, spaced
from .lines import Lines, mostly
from .numbers import is_number
from .pieces import Entries, batched
from .refusal import Advice, Refusal

_ENTRY_END = re.compile(r"(?<=\S)\t| \w\w:")
_FLAGS_START = re.compile(r"(?<!\\)/")
_DIRECTIVE = re.compile(
    rb"(?m)^(?:\xef\xbb\xbf)?(SET|FLAG|AF|FORBIDDENWORD|ONLYINCOMPOUND|OCONV)[ \t]+(.*)"
)


class Affixes:
    """The parts of an `.aff` file that bear on the stems. `NEEDAFFIX` does not: some dictionaries
    put it on real words."""

    def __init__(self, data: bytes = b"") -> None:
        directives = _DIRECTIVE.findall(data)
        stated = next((rest.split() for name, rest in directives if name == b"SET"), None)
        self.encoding = _codec(stated[0].decode("latin-1")) if stated else None
        lines: dict[bytes, list[list[str]]] = {}
        for name, rest in directives:
            if fields := rest.decode(self.encoding or "utf-8", "replace").split():
                lines.setdefault(name, []).append(fields)

        def first_fields(name: bytes) -> list[str]:
            return [fields[0] for fields in lines.get(name, [])]

        self._style = next(iter(first_fields(b"FLAG")), "")
        # The first line of a table gives its size, so an alias's number is its index.
        self._aliases = first_fields(b"AF")
        self.forbidden = set(first_fields(b"FORBIDDENWORD"))
        self.only_in_compounds = set(first_fields(b"ONLYINCOMPOUND"))
        pairs = [fields[:2] for fields in lines.get(b"OCONV", [])[1:] if len(fields) > 1]
        # Korean lists thousands that only compose syllables, as normalising does anyway.
        self._outputs = {old: new for old, new in pairs if normalize(old) != normalize(new)}
        longest_first = sorted(self._outputs, key=len, reverse=True)
        self._convertible = re.compile("|".join(map(re.escape, longest_first)))

    def flags(self, text: str) -> list[str]:
        if self._aliases and text.isdecimal() and len(text) < 9 and int(text) < len(self._aliases):
            text = self._aliases[int(text)]
        if self._style == "long":
            return [text[at : at + 2] for at in range(0, len(text), 2)]
        return text.split(",") if self._style == "num" else list(text)

    def as_written(self, stem: str) -> str:
        if not self._outputs:
            return stem
        return self._convertible.sub(lambda match: self._outputs[match[0]], stem)


def entries_of(lines: Lines, suffix: str, affixes: Affixes) -> Entries | None:
    """`None` if the lines are no Hunspell dictionary."""
    first, *rest = lines.excerpt
    if not first.strip().isdecimal() or mostly(lambda line: is_number(line.strip()), rest):
        return None
    if suffix != ".dic" and (mostly(spaced.has_space, rest) or delimited.usual_delimiter(rest)):
        return None
    return batched(_words(lines.after(1), suffix, affixes))


def _words(lines: Lines, suffix: str, affixes: Affixes) -> Iterator[str]:
    def entries() -> Iterator[tuple[str, list[str]]]:
        for line in lines:
            is_comment = suffix == ".dic" and line.startswith("\t")
            if not is_comment:
                stem, *flags = _FLAGS_START.split(_ENTRY_END.split(line, maxsplit=1)[0], maxsplit=1)
                yield stem.replace("\\/", "/"), affixes.flags(flags[0].strip()) if flags else []

    # A forbidden spelling is out, even where another entry allows it.
    forbidden = set()
    if affixes.forbidden:
        forbidden = {stem for stem, flags in entries() if affixes.forbidden.intersection(flags)}
    for stem, flags in entries():
        if stem not in forbidden and affixes.only_in_compounds.isdisjoint(flags):
            yield affixes.as_written(stem)


def _codec(name: str) -> str:
    name = name.lower().removeprefix("microsoft-").removesuffix("-2533")
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        advice = Advice("encoding", None, "Convert the list, or move that file and pass {}")
        raise Refusal("its .aff file names an encoding that Python lacks", advice) from None
    return codecs.lookup(name).name
