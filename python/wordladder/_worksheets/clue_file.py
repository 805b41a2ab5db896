"""A teacher's clues: the columns headed Word and Clue, a table of two columns, or typed lines.

Content cannot tell a clue from a private note, so any other table is refused.
"""

import re
from typing import NamedTuple

from .._sources.files.edited import Record, Table, named, plain, unquoted
from .._sources.files.lines import mostly
from .._sources.files.tables import DELIMITERS, without_quoted_cells
from .._support.remarks import Remarks
from .._support.wording import quote
from .._word_graph import WordGraph
from .own_files import headed, is_a_comment, read_table, unnumbered

_WORD = {"word", "words", "wort", "wörter", "palabra", "palabras", "mot", "mots", "낱말", "단어"}
_CLUE = {"clue", "clues", "hinweis", "hinweise", "pista", "pistas", "indice", "indices", "힌트"}
_CLUE |= {"definición", "definiciones", "définition", "définitions", "뜻"}  # As our pages say it.
# A clue may hold any separator, but the word before it holds none.
_TYPED = re.compile(
    rf'(?s)(?P<word>"[^"]*" ?|[^"]*?)(?P<separator>[{DELIMITERS}:=–—：]| -+ )(?P<clue>.*)'
)
# In prose, a space follows a comma, except in a number such as 1,000. In a table, none does.
_BETWEEN_CELLS = re.compile(r"[\t|]|;(?! )|,(?! |(?<=\d,)\d{3}(?!\d))")


class Clue(NamedTuple):
    line: int
    text: str


class _Entry(NamedTuple):
    word: str
    clue: str
    other_cells: list[str]


def read_clues(path: str, graph: WordGraph, remarks: Remarks) -> dict[str, Clue]:
    table, columns = read_table(path, _WORD, _CLUE)
    file, columns = table.file, columns or _only_two_columns(table)
    clues: dict[str, Clue] = {}
    left_out: list[tuple[int, str]] = []
    for row in table.rows:
        place = file.place(row.line)
        if is_a_comment(row) or (columns and not clues and _is_a_heading(table, row)):
            left_out += [(row.line, cell) for cell in row.filled()]
            continue
        word, clue, others = _in_columns(table, row, *columns) if columns else _typed(table, row)
        if word and clue:
            if clues.setdefault(graph._options.spell(word), Clue(row.line, clue)).text != clue:
                raise ValueError(f"{place}: {quote(word)} already has another clue")
        elif clues and clue:
            raise ValueError(f"{place}: the clue {quote(clue)} has no word")
        elif clues and " " in word and len(row.cells) == 1:
            raise ValueError(f"{place}: put a comma or a colon between the word and its clue")
        else:  # A title, or a word that has no clue yet.
            others = row.filled()
        left_out += [(row.line, cell) for cell in others]
    if not clues:
        raise ValueError(f"{file.name}: there are no rows of a word and its clue")
    if left_out:
        remarks.note(f"{file.name}: not a clue, and so left out: {named(left_out)}")
    return clues


def _only_two_columns(table: Table) -> tuple[int, int] | None:
    """Those of the words and of the clues, or `None` for typed lines."""
    columns = table.columns()
    if len(columns) < 2 or _are_typed_lines(table):
        return None
    if len(columns) > 2:
        columns = {at: cells for at, cells in columns.items() if not _are_numbers(cells)}
    if len(columns) != 2:
        raise _which_columns(table, table.file.name)

    def has_words(at: int) -> bool:
        """Phrases do not count, since a rung is one word."""
        return mostly(lambda cell: " " not in unnumbered(cell), columns[at][1:] or columns[at])

    left, right = columns
    tops = [columns[left][0], columns[right][0]]
    is_headed_backwards = headed(tops, _CLUE) == [0] or headed(tops, _WORD) == [1]
    is_backwards = is_headed_backwards or (has_words(right) and not has_words(left))
    return (right, left) if is_backwards else (left, right)


def _are_numbers(column: list[str]) -> bool:
    """Whether the column has only numbers below its first cell, which may be a heading."""
    return all(re.fullmatch(r"#?\d[\d.,/)-]*", cell) for cell in column[1:] or column)


def _are_typed_lines(table: Table) -> bool:
    """A spreadsheet gives every row as many cells, and has the word in a cell of its own."""
    if table.file.sheet is not None:
        return False
    rows = [row for row in table.rows[len(table.titles) :] if not is_a_comment(row)]
    widths = [len(row.cells) for row in rows]
    is_rectangular = len(set(widths)) == 1 and (len(rows) > 1 or widths == [2])
    return not is_rectangular or any(_is_a_typed_line(table, row) for row in table.rows)


def _is_a_typed_line(table: Table, row: Record) -> bool:
    """As in "dog: Rex, our pet", whose comma is part of the clue."""
    start = _TYPED.match(unnumbered(row.cells[0]))
    return bool(start and " " not in start["word"].strip()) and not _ends_a_cell(table, row, 0)


def _ends_a_cell(table: Table, row: Record, at: int) -> bool:
    """Whether cell `at` has a delimiter after it that cannot be the punctuation of prose."""
    text = table.delimiter.join(row.typed[at : at + 2])
    return bool(_BETWEEN_CELLS.match(text, len(row.typed[at])))


def _is_a_heading(table: Table, row: Record) -> bool:
    """Such as "Word, Meaning", which is not a clue to "word"."""
    return table.header is None and bool(headed(row.cells, _WORD | _CLUE))


def _in_columns(table: Table, row: Record, word_at: int, clue_at: int) -> _Entry:
    is_past_the_header = table.header and len(table.header.cells) == clue_at + 1 < len(row.cells)
    if is_past_the_header and row.cell(clue_at + 1) and not _ends_a_cell(table, row, clue_at):
        raise ValueError(
            f"{table.file.place(row.line)}: {quote(row.cell(clue_at + 1))} has no heading. If it "
            "is part of the clue, put the whole clue in double quotes. If not, add a heading for it"
        )
    others = [cell for at, cell in enumerate(row.cells) if cell and at not in (word_at, clue_at)]
    return _Entry(unnumbered(row.cell(word_at)), row.cell(clue_at), others)


def _typed(table: Table, row: Record) -> _Entry:
    """The clue runs to the end of the line."""
    is_one_cell = len(row.filled()) == 1 and row.cells[0]
    line = row.cells[0] if is_one_cell else plain(table.text_of(row)).rstrip(table.delimiter)
    found = _TYPED.match(unnumbered(line))
    if not found:
        return _Entry(line, "", [])
    word, clue = plain(unquoted(found["word"])), found["clue"].strip()
    if _BETWEEN_CELLS.search(without_quoted_cells(clue)):
        advice = ". Or if that line is one clue, separate its parts by a comma and a space"
        raise _which_columns(table, table.file.place(row.line), advice)
    return _Entry(word, plain(unquoted(clue)) if found["separator"] in DELIMITERS else clue, [])


def _which_columns(table: Table, place: str, more_advice: str = "") -> ValueError:
    return ValueError(
        f"{place}: it is not clear which column has the clues. {table.columns_described()}. In a "
        f'row of headings, type "Word" above the words and "Clue" above the clues{more_advice}'
    )
