"""Works out how a text or a sheet holds its words. `docs/word-lists.md` states the rules."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from . import (
    comments,
    delimited,
    hunspell,
    json_values,
    program,
    spaced,
    tables,
    titles,
    word_table,
)
from .lines import SAMPLE, Lines, has_space, mostly, pieces
from .numbers import is_number
from .reading import SHEETS, Entries, Reading, as_lines
from .refusal import Refusal

_KNUTH_LINE = re.compile(r"\*.*|[a-z]{5}(?:[*+ ][\d,]*)?\s*")
_RARE_LINE_ENDS = "\x85\u2028\u2029\f\v"
_QUOTED = re.compile(r'\s*"')
_BULLET = re.compile(r"(?m)^[^\S\n]{0,99}(?:[-*•]|\d{1,9}[.)])[^\S\n]+(?=\S)")


def of_text(text: str, reading: Reading) -> Entries:
    lines = comments.lines_of(text, reading.column)
    # Unicode's other line ends separate the entries of a list, but are text in a table's cells.
    has_rare_ends = any(end in text for end in _RARE_LINE_ENDS)
    if has_rare_ends and not (lines.excerpt[1:] and delimited.delimiter_of(lines.excerpt)):
        lines = comments.lines_of(re.sub(f"[{_RARE_LINE_ENDS}]", "\n", text), reading.column)
    if not lines.excerpt:
        return Entries("")
    entries = json_values.entries_of(text, lines, reading) or program.entries_of(lines, reading)
    if not entries and not reading.column:
        entries = _knuth(lines) or hunspell.entries_of(lines, reading)
    return entries or _of_lines(lines, reading)


def of_sheet(rows: list[list[str]], reading: Reading) -> Entries:
    rows = [row for row in rows if any(row[1:]) or (any(row) and not re.match("#|//", row[0]))]
    if not any(any(row[1:]) for row in rows):  # One column is a list, with a cell for a line.
        lines = Lines("\n".join(row[0] for row in rows))
        return _of_lines(lines, reading) if lines.excerpt else Entries("")
    if len(rows) == 1 and reading.column is None and (words := _all_words(rows[0])):
        return words
    top = rows[: min(titles.MOST_LINES, len(rows) - 1)]
    above = tables.count_titles(top, reading.column)
    return word_table.entries_of(word_table.Rows(lambda: rows[above:]), reading)


def _of_lines(lines: Lines, reading: Reading) -> Entries:
    column = reading.column
    if reading.spelling.is_spaced and not delimited.delimiter_of(lines.excerpt):
        if mostly(_QUOTED.match, lines.excerpt) or column is not None:
            return word_table.entries_of(delimited.rows_of(lines, ","), reading)
        return spaced.of_spaced_letters(lines)
    lines = titles.below(lines, reading)
    starts_with_an_item = bool(_BULLET.match(lines.excerpt[0]))
    if mostly(_BULLET.match, lines.excerpt):
        lines = Lines(_BULLET.sub("", lines.text))
    mark = delimited.delimiter_of(lines.excerpt, column)
    is_loose = column is None and _are_side_by_side(lines.excerpt, mark)
    if is_loose and (words := _all_words(_cells(lines, mark))):
        return words

    has_header = not starts_with_an_item and titles.has_lone_header(lines.excerpt, reading)
    are_quoted = mostly(_QUOTED.match, lines.excerpt)
    is_spaced = not (mark or are_quoted) and mostly(has_space, lines.excerpt)
    if is_spaced and (entries := spaced.entries_of(lines, reading, has_header=has_header)):
        return entries
    if reading.suffix != ".xlsx" or (mark and not has_header):
        mark = mark or delimited.rare_delimiter(lines, column)
        may_quote = reading.suffix in SHEETS and '"' in lines.text
        if mark or are_quoted or (may_quote and re.search('(?m)^".*"$', lines.text)):
            rows = delimited.rows_of(lines, mark or ",")
            return word_table.entries_of(rows, reading, has_header=has_header)
    if column:
        return word_table.entries_of(word_table.Rows(lambda: ([line] for line in lines)), reading)
    return Entries(lines.after(1 if has_header else 0).text)


def _knuth(lines: Lines) -> Entries | None:
    """The Stanford GraphBase's words.dat: comments, then five letters and their counts."""
    if not lines.excerpt[0].startswith("* ") or not all(map(_KNUTH_LINE.fullmatch, lines)):
        return None
    words = [line[:5] for line in lines if not line.startswith("*")]
    return Entries(as_lines(words)) if words else None


def _are_side_by_side(lines: list[str], mark: str | None) -> bool:
    """Words on one line, or wrapped after a delimiter, or in a grid of words of one length."""
    if mark and len(lines) > 1:
        *above, _, last = (line.rstrip().endswith(mark) for line in lines[:SAMPLE] + lines[-1:])
        return all(above) and not last
    top = [line[:9999].split()[:99] for line in lines[:SAMPLE]]
    is_grid = len(top[0]) > 2 and len({len(word) for row in top for word in row}) == 1
    return is_grid or len(lines) == 1


def _all_words(cells: Iterable[str]) -> Entries | None:
    """`None` if numbers are among them, as in a table of one row."""
    filled = filter(None, map(str.strip, cells))
    top = list(islice(filled, SAMPLE))
    if not top or len(set(map(is_number, top))) > 1:
        return None
    if len(top) < 9 and word_table.names_counts(top) and any(map(word_table.is_word_header, top)):
        raise Refusal("there is a header, and no words under it")
    quotes = "'\"" if all(delimited.unquoted(cell, "'\"") != cell for cell in top) else ""
    return Entries(as_lines(delimited.unquoted(cell, quotes) for cell in chain(top, filled)))


def _cells(lines: Lines, mark: str | None) -> Iterable[str]:
    """One line may be the whole file, so each is cut into pieces."""
    parts = [piece for line in lines for piece in pieces(line, mark or " ")]
    return chain.from_iterable(delimited.csv_rows(parts, mark) if mark else map(str.split, parts))
