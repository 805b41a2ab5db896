"""A teacher's ladders: whole ones in rows or in columns, or pairs of ends.

Under the headings Start and End, only the columns from one to the other are read. Without them,
all the text below the titles is read as words, so a column of notes ends in an error.
"""

import re
from itertools import chain, pairwise
from typing import NamedTuple

from .._sources.files.edited import EditedFile, Record, Table, named
from .._sources.files.tables import DELIMITERS
from .._support.remarks import Remarks
from .._support.wording import quote
from .._word_graph import WordGraph
from .own_files import is_a_comment, read_table, unnumbered
from .request import MOST_SHEETS

_START = {"start", "begin", "from", "anfang", "inicio", "début", "départ", "시작"}
_END = {"end", "finish", "to", "ende", "ziel", "fin", "arrivée", "끝"}
_SEPARATOR = re.compile(rf"[{DELIMITERS}→⇒➔➡←]|[-=]{{0,9}}>|\s[-–—]\s")
_MOST_WORDS = 100
_MOST_ROWS_OF_HEADINGS = 3
_ADVICE = (
    'If each row is a ladder or two ends, type "Start" above the first column of words and "End" '
    "above the last. If the ladders run down the columns, type each in a row of its own instead"
)


class Row(NamedTuple):
    #: As in "ladders.csv, line 12".
    place: str
    cells: list[str]
    #: Its words, before they were spelled as the dictionary does.
    as_typed: str
    #: How the file may have been misread, to be said if these words are no ladder.
    doubt: str


class _Word(NamedTuple):
    text: str
    as_typed: str
    line: int
    #: That of its cell, and its place among the cell's words.
    column: tuple[int, int]


_Words = list[_Word]


def read_ladders(path: str, graph: WordGraph, remarks: Remarks) -> list[Row]:
    table, ends = read_table(path, _START, _END)
    file, rows, doubt = table.file, [row for row in table.rows if not is_a_comment(row)], ""
    if ends:
        ladders = _under_headings(table, rows, *ends, graph)
    else:
        ladders = _without_headings(table, rows, graph)
        if len(table.columns()) > 1:
            doubt = f"{table.columns_described()}. {_ADVICE}"
    _check_limits(file, ladders)
    used = {(word.line, word.column[0]) for ladder in ladders for word in ladder}
    left_out = [
        (row.line, cell)
        for row in table.rows
        for at, cell in enumerate(row.cells)
        if cell and (row.line, at) not in used
    ]
    if left_out:
        remarks.note(f"{file.name}: not part of a ladder, and so left out: {named(left_out)}")
    if not ladders:
        raise ValueError(f"{file.name}: there are no ladders in it. Type each on a line of its own")
    return [
        Row(
            file.place(ladder[0].line),
            [word.text for word in ladder],
            " ".join(word.as_typed for word in ladder),
            doubt,
        )
        for ladder in ladders
    ]


def _check_limits(file: EditedFile, ladders: list[_Words]) -> None:
    if len(ladders) > MOST_SHEETS:
        raise ValueError(f"{file.name}: it has more than {MOST_SHEETS:,} ladders, the limit")
    for ladder in ladders:
        if len(ladder) > _MOST_WORDS:
            place = file.place(ladder[0].line)
            raise ValueError(f"{place}: this ladder has more than {_MOST_WORDS} words, the limit")


def _under_headings(
    table: Table, rows: list[Record], start: int, end: int, graph: WordGraph
) -> list[_Words]:
    assert table.header is not None
    first, last = sorted([start, end])
    ladders = []
    for row in rows:
        every_word = _words_in(row, graph, first)
        words = [word for word in every_word if first <= word.column[0] <= last]
        is_past_the_header = last + 1 == len(table.header.cells) and row.cell(last + 1)
        if is_past_the_header and _is_a_chain(every_word, graph):
            raise ValueError(
                f"{table.file.place(row.line)}: {quote(row.cell(last + 1))} has no heading. If it "
                "is part of the ladder, move the last heading. If not, add a heading for it"
            )
        if words and (row.line > table.header.line or _is_an_entry(table, row, words, graph)):
            ladders.append(words if start < end else words[::-1])
    return ladders


def _without_headings(table: Table, rows: list[Record], graph: WordGraph) -> list[_Words]:
    """There may still be titles, and headings that we do not know."""
    first_column = min(table.columns(), default=0)
    lines = {row.line: _words_in(row, graph, first_column) for row in rows}
    body = [row for row in rows if lines[row.line]]
    if not any(_is_a_chain(words, graph) for words in lines.values()):
        for top in range(_MOST_ROWS_OF_HEADINGS + 1):
            if ladders := _down_the_columns(table, [lines[row.line] for row in body[top:]], graph):
                return ladders
            if top == len(body) or _has_lower_case_cell(body[top]):
                break
    while body and not _is_an_entry(table, body[0], lines[body[0].line], graph):
        if len((above := body.pop(0)).filled()) > 1:
            _check_the_last_column(table, above, body)
            break
    return [lines[row.line] for row in body]


def _check_the_last_column(table: Table, headings: Record, body: list[Record]) -> None:
    """Refuses a last column that may hold notes, unless its heading is like "Rung 4"."""
    last = max(at for at, cell in enumerate(headings.cells) if cell)
    if not (all(row.cell(last) for row in body) or headings.cells[last][-1].isdigit()):
        raise ValueError(
            f"{table.file.place(headings.line)}: {quote(headings.cells[last])} may head rungs or "
            f"notes. {table.columns_described()}. {_ADVICE}"
        )


def _down_the_columns(table: Table, lines: list[_Words], graph: WordGraph) -> list[_Words]:
    """Empty, unless every column is a ladder."""
    columns: dict[tuple[int, int], _Words] = {}
    for word in chain.from_iterable(lines):
        columns.setdefault(word.column, []).append(word)
    ladders = [columns[column] for column in sorted(columns)]
    for words in ladders:
        if not (_is_a_chain(words, graph) and _is_a_move(words[0], words[1], graph)):
            return []
    if ladders and all(_is_a_pair(words, graph) for words in lines):
        raise ValueError(
            f"{table.file.place(lines[0][0].line)}: each line could be two ends, or each column a "
            f"ladder. {_ADVICE}"
        )
    return ladders


def _words_in(row: Record, graph: WordGraph, first_column: int) -> _Words:
    """Each cell is one word, but a line's only cell may hold several. Numbers are skipped."""

    def is_text(text: str) -> bool:
        return any(map(str.isalpha, text)) or text in graph

    cells = {at: [unnumbered(cell)] for at, cell in enumerate(row.cells) if is_text(cell)}
    at = min(cells, default=0)
    if len(cells) == 1 and all(row.cells[first_column:at]):
        parts = _SEPARATOR.split(cells[at][0])
        cells[at] = parts if graph._options.letters == "spaced" else " ".join(parts).split()
    return [
        _Word(graph._options.spell(part), part, row.line, (at, place))
        for at, parts in cells.items()
        for place, part in enumerate(filter(is_text, map(str.strip, parts)))
    ]


def _is_an_entry(table: Table, row: Record, words: _Words, graph: WordGraph) -> bool:
    """Whether a top row is a ladder and not a title. A mistyped ladder counts, and fails later."""
    if _is_a_chain(words, graph) or _has_lower_case_cell(row):
        return True
    is_a_title = row in table.titles and not _SEPARATOR.search(row.cells[0])
    return _is_a_pair(words, graph) and not is_a_title


def _has_lower_case_cell(row: Record) -> bool:
    """Titles and headings have a capital or a number."""
    return any(cell.islower() and not re.search(r"\d", cell) for cell in map(unnumbered, row.cells))


def _is_a_chain(words: _Words, graph: WordGraph) -> bool:
    """A whole ladder, perhaps with a slip in it."""
    moves = [_is_a_move(before, after, graph) for before, after in pairwise(words)]
    return len(moves) > 1 and 2 * sum(moves) >= len(moves)


def _is_a_pair(words: _Words, graph: WordGraph) -> bool:
    """Two ends, perhaps with a slip in one."""
    if len(words) != 2:
        return False
    begin, end = (word.text for word in words)
    are_alike = len(graph._options.letters_of(begin)) == len(graph._options.letters_of(end))
    has_a_word = begin in graph or end in graph
    return (are_alike and has_a_word) or bool(graph.distance(begin, end))


def _is_a_move(before: _Word, after: _Word, graph: WordGraph) -> bool:
    """Any kind counts, as an option may be missing. "A, B" and "Rung 1, Rung 2" are labels."""
    are_labels = all(
        not (text.isalpha() or text in graph) or (len(text) == 1 and text.isascii())
        for text in (before.text, after.text)
    )
    return graph._options.difference(before.text, after.text).kind is not None and not are_labels
