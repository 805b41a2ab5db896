"""Tells a solution that was written for another judge, or for Python 2."""

import re

from .source import Source

_FOR_LINTCODE = re.compile(
    r"""
    \b(ladder_length|find_ladders) \s* \( \s* self\b
    | \b(ladderLength|findLadders) \s* \( [^)]{0,500}? (
        [sS]et \s* [<\[] [^,)]{0,99}   # The last parameter is a set,
        | , \s* dict              # or has LintCode's name and no type.
    ) \s* \)
    | :type \s word\w+: \s Set\b
    """,
    re.VERBOSE,
)
#: What only Python 2 has, and what takes its place.
_IN_PYTHON_3 = {
    r"\bxrange(?=\s*\()": "range",
    r"\bunichr(?=\s*\()": "chr",
    r"\bunicode(?=\s*\()": "str",
    r"(?<=\.)has_key\b": "the operator in",
    r"(?<=\.)iteritems\b": "items",
    r"(?<=\.)iterkeys\b": "keys",
    r"(?<=\.)itervalues\b": "values",
    r"\bsys\.maxint\b": "sys.maxsize",
    r"\bstring\.lowercase\b": "string.ascii_lowercase",
    r"(?<=\bimport )Queue$(?<!queue import Queue)|(?<=\bfrom )Queue\b": "queue",
    r"(?<=\bfrom )sets\b": "the built-in set",
    r"\bprint(?= +[\w\"'])": "print(...)",
}
_COMMENT_OR_DOCSTRING = re.compile(r"""#.*|("{3}|'{3})(?s:.*?)\1""")


def doubts_about(source: Source) -> tuple[str, ...]:
    """Each may explain why it fails, or cannot be run."""
    doubts = []
    if _FOR_LINTCODE.search(source.text):
        doubts.append(
            "This looks like LintCode's signature, or an old one of LeetCode's. There the words "
            "are a set, and the end need not be in it. LeetCode now calls ladderLength or "
            "findLadders with a list, and an end that is not listed has no ladder."
        )
    if source.path.suffix.lower() == ".py" and (changes := _changes_for_python_3(source.text)):
        doubts.append(f"This is Python 2, and is run here as Python 3. Write {changes}.")
    return tuple(doubts)


def _changes_for_python_3(text: str) -> str:
    code = _COMMENT_OR_DOCSTRING.sub("", text)
    changes = []
    for pattern, new in _IN_PYTHON_3.items():
        old = re.search(pattern, code, re.MULTILINE)
        is_defined_here = old and re.search(rf"\b{old[0]}\s*=|\bdef {old[0]}\b", code)
        if old and not is_defined_here:
            changes.append(f"{new} for {old[0]}")
    return ", and ".join(changes)
