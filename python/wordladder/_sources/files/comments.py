"""Takes the comments out. In a table, "#" is text wherever its line is a whole row."""

import re
from collections import Counter
from typing import NamedTuple

from ..._support.wording import quote
from .delimited import delimiter_of, place_of_words
from .lines import Lines, uncommented
from .reading import Column
from .refusal import Refusal
from .tables import headings, without_quoted_cells

_RANKED = re.compile(r"#\d+[,;\t|]")


class _Shape(NamedTuple):
    """What the rows of a table look like."""

    delimiter: str
    delimiters_in_a_row: int
    #: The first line that has the delimiter, and where it starts in the text.
    top: str
    top_at: int
    #: Whether rows start with a rank, as "#1,the" does.
    has_ranks: bool
    #: Whether the first column is neither the words nor numbers, and so might hold "#fff".
    starts_with_free_text: bool


def lines_of(text: str, column: Column) -> Lines:
    lines = Lines(uncommented(text))
    shape = _shape_of(text, lines, column) if "#" in text else None
    if shape is None:
        return lines
    return Lines(uncommented(text, lambda comment: _is_data(comment, shape, lines.is_long())))


def _shape_of(text: str, lines: Lines, column: Column) -> _Shape | None:
    """`None` if it is no table. `lines` are those of `text` with every "#" taken as a comment."""
    records = without_quoted_cells("\n".join(Lines(text).excerpt)).split("\n")
    ranked = sum(bool(_RANKED.match(record)) for record in records)
    # Where other rows start with a number, "#3,card" is a row that was commented out.
    numbered = sum(record[0].isdigit() for record in records)
    has_ranks = ranked > max(numbered, 1)
    rows = [record for record in records if has_ranks or record[0] != "#"]
    delimiter = delimiter_of(rows, column)
    rows_with_it = [row for row in rows if delimiter and delimiter in row]
    if delimiter and len(rows_with_it) <= len(rows) / 2:
        # The top line may be a title that looks like a header, as "Spelling, week 3" does.
        delimiter = delimiter_of(rows[1:], column) or delimiter
    if not delimiter or not (has_ranks or delimiter in lines.text):
        return None
    counts = Counter(row.count(delimiter) for row in rows if delimiter in row)
    [(usual_count, _)] = counts.most_common(1)
    top = next((line for line in lines.excerpt if delimiter in line), "")
    named_at = place_of_words(headings(top, delimiter), column)
    words_at = column if isinstance(column, int) else named_at
    starts_with_free_text = bool(words_at) and not numbered
    return _Shape(delimiter, usual_count, top, text.find(top), has_ranks, starts_with_free_text)


def _is_data(comment: re.Match[str], shape: _Shape, is_long: bool) -> bool:
    """`comment` runs from a "#" to the end of its line. Three kinds of line hold one as text."""
    # A rank: "#1,the".
    if shape.has_ranks and _RANKED.match(comment[0]):
        return True

    text = comment.string
    line = text[text.rfind("\n", 0, comment.start()) + 1 : comment.end()]
    if not _completes_a_row(comment[0], line, shape):
        return False

    # A later cell: "red, #f00,9". In "red,9 # a colour", the row is whole without it.
    if line != comment[0] or line.startswith(shape.delimiter):
        return True

    # A first cell: "#f00,red". Above the table, it is a comment.
    if comment.start() <= shape.top_at:
        return False
    if shape.starts_with_free_text:
        return True
    if not is_long:
        reason = f"{quote(line)} may be a row or a comment. Delete it, or quote its first cell"
        raise Refusal(reason, near=line)
    return False


def _completes_a_row(comment: str, line: str, shape: _Shape) -> bool:
    spaced_delimiter = f"{shape.delimiter} "
    is_prose = spaced_delimiter in without_quoted_cells(comment)
    table_has_spaces = spaced_delimiter in without_quoted_cells(shape.top)
    has_every_cell = without_quoted_cells(line).count(shape.delimiter) == shape.delimiters_in_a_row
    goes_on_below = line.count('"') % 2 == 1
    return (
        shape.delimiter in comment
        and (has_every_cell or goes_on_below)
        and (table_has_spaces or not is_prose)
    )
