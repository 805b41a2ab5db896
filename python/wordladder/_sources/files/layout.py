"""Works out how a text holds its words. `docs/word-lists.md` states the rules."""

import re

from . import delimited, literal, spaced, table, titles
from .numbers import is_number
from .refusal import Refusal
from .table import SAMPLE, Column, Entries, mostly

# A "#" straight before a delimiter heads a column of row numbers.
_COMMENT = re.compile(r"(?m)^[ \t]{0,99}(?:#(?![,;\t]\w)|//|```).*|[ \t]# .*")
_BULLET = re.compile(r"\s*(?:[-*•]|\d{1,9}[.)])\s+(?=\S)")
_KNUTH_ENTRY = re.compile(r"[a-z]{5}(?:[*+ ][\d,]*)?")
_HUNSPELL_FLAGS = re.compile(r"(?<!\\)/|(?<=\S)\t| \w\w:")


def entries_of(text: str, suffix: str, column: Column) -> Entries:
    if any(mark in text for mark in ("#", "//", "```")) and not literal.OPENING.match(
        text.lstrip()
    ):
        text = _COMMENT.sub("", text)
    if entries := literal.entries_of(text, column):
        return entries
    lines = list(filter(str.strip, text.split("\n")))
    if not lines:
        return Entries([])
    if not column and (stems := _knuth(lines) or _hunspell(lines, suffix)):
        return Entries(stems)
    lines = lines[titles.title_length(text, lines, column) :]
    if mostly(_BULLET.match, lines):
        lines = [line[mark.end() :] if (mark := _BULLET.match(line)) else line for line in lines]

    delimiter = delimited.usual_delimiter(lines)
    if column is None and (words := _side_by_side(lines, delimiter)):
        return Entries(words)
    is_quoted = mostly(lambda line: line.lstrip().startswith('"'), lines)
    if not delimiter and not is_quoted and mostly(spaced.has_space, lines):
        return spaced.entries_of(lines, column)
    delimiter = delimiter or delimited.rare_delimiter(lines, column)
    has_header = titles.has_lone_header(lines, suffix)
    if delimiter or is_quoted or column:
        rows = delimited.rows(lines, delimiter or ",")
        return table.entries_of(rows, column, has_header=has_header)
    return Entries(lines[has_header:])


def _knuth(lines: list[str]) -> list[str] | None:
    """The Stanford GraphBase's words.dat: comments, then five letters and their counts."""
    if not lines[0].startswith("* "):
        return None
    entries = [line.rstrip() for line in lines if not line.startswith("*")]
    return [entry[:5] for entry in entries] if all(map(_KNUTH_ENTRY.fullmatch, entries)) else None


def _hunspell(lines: list[str], suffix: str) -> list[str] | None:
    """A count, then stems with their flags."""
    if not lines[0].strip().isdecimal() or mostly(lambda line: is_number(line.strip()), lines[1:]):
        return None
    if suffix == ".dic":
        lines = [line for line in lines if not line.startswith("\t")]  # Comments.
    elif mostly(spaced.has_space, lines) or delimited.usual_delimiter(lines[1:]):
        return None
    return [_HUNSPELL_FLAGS.split(line, maxsplit=1)[0].replace("\\/", "/") for line in lines[1:]]


def _side_by_side(lines: list[str], delimiter: str | None) -> list[str] | None:
    """Words on one line, or wrapped after a delimiter, or in a grid of words of one length."""
    if delimiter:
        ends = [line.rstrip().endswith(delimiter) for line in lines[:SAMPLE] + lines[-1:]]
        if len(lines) > 1 and (not all(ends[:-2]) or ends[-1]):
            return None
        rows = delimited.rows(lines, delimiter)
        words = [cell.strip() for row in rows for cell in row if cell.strip()]
    else:
        top = [line.split() for line in lines[:SAMPLE]]
        is_grid = len(top[0]) > 2 and len({len(word) for row in top for word in row}) == 1
        if len(lines) > 1 and not is_grid:
            return None
        words = [word for line in lines for word in line.split()]
    if len({is_number(word) for word in words[:SAMPLE]}) > 1:
        return None
    if len(words) < 9 and table.names_words_and_counts(words):
        raise Refusal("there is a header, and no words under it")
    is_quoted = all(len(word) > 1 and word[0] == word[-1] in "'\"" for word in words)
    return [word[1:-1] for word in words] if is_quoted else words
