"""Lists of quoted strings in source code, or pasted from an exercise."""

import re
from collections.abc import Iterator
from itertools import islice

from ..._support.wording import quote
from .decode import checked_text
from .lines import Lines, mostly
from .reading import Column, Entries, Reading, as_lines
from .refusal import USE_PATTERN, Advice, Refusal

_LOOKS_LIKE_CODE = re.compile(
    r"""\s*(?:[\w.:<>\[\]&;'\ ]{1,99}=              # an assignment
       | (?:import|from|package|use|public|class)[ ] # a heading
       | /\* | "{3} | ['"]use[ ] | [\[({])""",
    re.VERBOSE,
)
# As in `words = [`, `ALLOWED = new Set([`, or a bracket that starts the file.
_LIST = re.compile(r"""(?:= {0,9}(?:[\w .<>]{0,30}\(|vec!|&)?|\A\s*)[\[({](?=\s*["'])""")
_ESCAPE = r"""\\(?:u[0-9a-fA-F]{4}|['"\\/])"""
_STRING = re.compile(
    rf"""\s*(?:'((?:[^'\\\n]|{_ESCAPE}){{0,9999}})' | "((?:[^"\\\n]|{_ESCAPE}){{0,9999}})")
        \s*(?:, | (?=[\])}}])) (?:[ \t]*//.*)?""",
    re.VERBOSE,
)
_BEFORE_NO_COMMA = re.compile(r"""\s*(["'])([^"'\n]{0,99})\1\s+["']""")
_END = re.compile(r"\s*[\])}]")


def entries_of(lines: Lines, reading: Reading) -> Entries | None:
    """The strings of every list, or of the one named `column`. `None` if there is no such list."""
    if not _LOOKS_LIKE_CODE.match(lines.excerpt[0]):
        return None
    text, column = lines.text, reading.column
    openings = [match for match in _LIST.finditer(text) if _is_wanted(match, column)]
    first = openings[0].end() if openings else len(text)
    if not (_STRING.match(text, first) or _BEFORE_NO_COMMA.match(text, first)):
        return None
    if openings[1:] and column is None:
        _refuse_a_list_of_letters(openings)
    strings = (word for opening in openings for word in _strings(text, opening.end()))
    return Entries(as_lines(strings), are_certain=True)


def _refuse_a_list_of_letters(openings: list[re.Match[str]]) -> None:
    """A game keeps its alphabet or its keyboard beside its words."""
    starts = {each: list(islice(_strings(each.string, each.end()), 99)) for each in openings}
    of_words = [each for each in openings if not mostly(lambda s: len(s) == 1, starts[each])]
    if 0 < len(of_words) < len(openings):
        name = re.search(r"(\w+)\s*(?::.*|\[\])?\s*$", _declaration(of_words[0]))
        advice = Advice("Name one list, as in {}", "column", name[1]) if name else None
        raise Refusal("one of its lists has letters, and another has words", advice or USE_PATTERN)


def _is_wanted(opening: re.Match[str], column: Column) -> bool:
    return not isinstance(column, str) or column in re.findall(r"\w+", _declaration(opening))


def _declaration(opening: re.Match[str]) -> str:
    return re.split("[\n,]", opening.string[max(opening.start() - 99, 0) : opening.start()])[-1]


def _strings(text: str, at: int) -> Iterator[str]:
    while match := _STRING.match(text, at):
        yield checked_text(re.sub(_ESCAPE, _unescaped, match[1] or match[2] or ""))
        at = match.end()
    if _END.match(text, at):
        return
    line = text.count("\n", 0, len(text) - len(text[at:].lstrip())) + 1
    if string := _BEFORE_NO_COMMA.match(text, at):
        raise Refusal(f"a comma is missing after {quote(string[2])}", line=line)
    raise Refusal("not valid JSON or a list of strings, or cut short", USE_PATTERN, line=line)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[0][2:], 16)) if escape[0][1] == "u" else escape[0][1]
