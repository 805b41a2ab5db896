"""Lists of quoted strings in source code, or pasted from an exercise."""

import re
from collections.abc import Iterator

from ..._support.wording import quote
from .lines import Lines
from .pieces import Entries, batched
from .refusal import USE_PATTERN, Refusal
from .table import Column

_LOOKS_LIKE_CODE = re.compile(
    r"""\s*(?:[\w.:<>\[\]&;'\ ]{1,99}=              # an assignment
       | (?:import|from|package|use|public|class)[ ] # a heading
       | /\* | "{3} | ['"]use[ ] | [\[({])""",
    re.VERBOSE,
)
# As in `words = [`, `ALLOWED = new Set([`, or a bracket that starts the file.
_LIST = re.compile(r"""(?:= {0,9}(?:[\w .<>]{0,30}\(|vec!|&)?|\A\s*)[\[({](?=\s*["'])""")
_STRING = re.compile(
    r"""\s*(?:'((?:[^'\\\n]|\\.){0,9999})' | "((?:[^"\\\n]|\\.){0,9999})")
        \s*(?:, | (?=[\])}]))
        (?:[ \t]*//.*)?""",
    re.VERBOSE,
)
_END = re.compile(r"\s*[\])}]")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def entries_of(lines: Lines, column: Column) -> Entries | None:
    """The strings of every list, or of the one named `column`. `None` if there is no such list."""
    if not _LOOKS_LIKE_CODE.match(lines.excerpt[0]):
        return None
    text = "".join(lines.blocks())
    starts = [match.end() for match in _LIST.finditer(text) if _is_wanted(match, column)]
    if not starts or not _STRING.match(text, starts[0]):
        return None
    return batched((word for at in starts for word in _strings(text, at)), are_certain=True)


def checked_text(word: str) -> str:
    """An escape can spell what no file could hold."""
    if not word.isprintable() and (bad := _NOT_TEXT.search(word)):
        raise Refusal(f"a word holds {quote(bad[0])}, which is not text")
    return word


def _is_wanted(opening: re.Match[str], column: Column) -> bool:
    if not isinstance(column, str):
        return True
    declaration = re.split("[\n,]", opening.string[max(opening.start() - 99, 0) : opening.start()])
    return column in re.findall(r"\w+", declaration[-1])


def _strings(text: str, at: int) -> Iterator[str]:
    while match := _STRING.match(text, at):
        yield checked_text(_ESCAPE.sub(_unescaped, match[1] or match[2] or ""))
        at = match.end()
    if not _END.match(text, at):
        line = text.count("\n", 0, len(text) - len(text[at:].lstrip())) + 1
        raise Refusal("not valid JSON or a list of strings, or cut short", USE_PATTERN, line=line)


def _unescaped(escape: re.Match[str]) -> str:
    code, letter = escape.groups()
    if code:
        return chr(int(code, 16))
    if letter not in "'\"\\/":
        raise Refusal(f"the escape {quote(escape[0])} is unknown", USE_PATTERN, near=escape[0])
    return str(letter)
