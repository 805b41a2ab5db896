"""Works out how a text holds its words. `docs/word-lists.md` states the rules."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from . import delimited, hunspell, json_values, program, spaced, table, titles
from .lines import SAMPLE, Lines, mostly
from .numbers import is_number
from .pieces import Batch, Entries, batched, pieces
from .refusal import Refusal
from .table import Column

_KNUTH_ENTRY = re.compile(r"[a-z]{5}(?:[*+ ][\d,]*)?\s*")
_RARE_LINE_ENDS = "\x85\u2028\u2029\f\v"


def entries_of(
    text: str, suffix: str, column: Column, affixes: hunspell.Affixes, *, is_spaced: bool
) -> Entries:
    lines = _lines_of(text)
    if not lines.excerpt:
        return Entries([])
    if entries := json_values.entries_of(text, lines, suffix, column) or program.entries_of(
        lines, column
    ):
        return entries
    if not column and (stems := _knuth(lines) or hunspell.entries_of(lines, suffix, affixes)):
        return stems
    if is_spaced and not delimited.usual_delimiter(lines.excerpt):
        if _are_quoted(lines.excerpt) or column is not None:
            return table.entries_of(lambda: delimited.rows(lines, ","), column)
        return spaced.of_spaced_letters(lines)
    top = next(lines.blocks())
    lines = lines.after(titles.title_length(top, lines.excerpt, column)).without_bullets()
    excerpt = lines.excerpt
    if not excerpt:
        return Entries([])

    delimiter = delimited.usual_delimiter(excerpt)
    if column is None and (words := _side_by_side(lines, delimiter)):
        return words
    is_quoted = _are_quoted(excerpt)
    if not delimiter and not is_quoted and mostly(spaced.has_space, excerpt):
        return spaced.entries_of(lines, column)
    delimiter = delimiter or delimited.rare_delimiter(lines, column)
    has_header = titles.has_lone_header(excerpt, suffix)
    if delimiter or is_quoted or column:
        mark = delimiter or ","
        return table.entries_of(lambda: delimited.rows(lines, mark), column, has_header=has_header)
    return Entries(map(Batch, lines.after(1 if has_header else 0).blocks()))


def _lines_of(text: str) -> Lines:
    """Unicode's other line ends part the entries of a list, but are text in a table's cells."""
    lines = Lines(text)
    ends = [end for end in _RARE_LINE_ENDS if end in text]
    if not ends or (len(lines.excerpt) > 1 and delimited.usual_delimiter(lines.excerpt)):
        return lines
    for end in ends:
        text = text.replace(end, "\n")
    return Lines(text)


def _knuth(lines: Lines) -> Entries | None:
    """The Stanford GraphBase's words.dat: comments, then five letters and their counts."""

    def entries() -> Iterator[str]:
        return (line for line in lines if not line.startswith("*"))

    if (
        lines.excerpt[0].startswith("* ")
        and any(entries())
        and all(map(_KNUTH_ENTRY.fullmatch, entries()))
    ):
        return batched(entry[:5] for entry in entries())
    return None


def _side_by_side(lines: Lines, delimiter: str | None) -> Entries | None:
    """Words on one line, or wrapped after a delimiter, or in a grid of words of one length."""
    excerpt = lines.excerpt
    if len(excerpt) > 1 and not (
        _is_wrapped(excerpt, delimiter) if delimiter else _is_grid(excerpt)
    ):
        return None
    top = list(islice(_cells(lines, delimiter), SAMPLE))
    if not top or len(set(map(is_number, top))) > 1:
        return None
    if len(top) < 9 and table.names_words_and_counts(top):
        raise Refusal("there is a header, and no words under it")
    if all(map(_is_quoted, top)):
        return batched(
            word[1:-1] if _is_quoted(word) else word for word in _cells(lines, delimiter)
        )
    return batched(_cells(lines, delimiter))


def _is_wrapped(lines: list[str], delimiter: str) -> bool:
    *above, _, last = (line.rstrip().endswith(delimiter) for line in lines[:SAMPLE] + lines[-1:])
    return all(above) and not last


def _is_grid(lines: list[str]) -> bool:
    top = [line[:9999].split()[:99] for line in lines[:SAMPLE]]
    return len(top[0]) > 2 and len({len(word) for row in top for word in row}) == 1


def _are_quoted(lines: list[str]) -> bool:
    return mostly(lambda line: line.lstrip().startswith('"'), lines)


def _is_quoted(word: str) -> bool:
    return len(word) > 1 and word[0] == word[-1] and word[0] in "'\""


def _cells(lines: Lines, delimiter: str | None) -> Iterator[str]:
    """One line may be the whole file, so each is cut into pieces."""
    parts = chain.from_iterable(pieces(line, 0, delimiter or " ") for line in lines)
    rows = delimited.rows(parts, delimiter) if delimiter else map(str.split, parts)
    return filter(None, map(str.strip, chain.from_iterable(rows)))
