"""A teacher's ladders: on each line, a whole one or its two ends."""

import re
from collections import Counter
from itertools import zip_longest

from .._sources.table_file import DELIMITERS, Row, TableFile

_BEGINS = "begin|start|from|first|top|anfang|von|inicio|de|début|départ|시작"
_ENDS = "end|finish|to|last|goal|target|bottom|ziel|ende|nach|fin|final|arrivée|끝"
_RUNGS = "word|rung|step|ladder|wort|palabra|mot|단어|낱말"
#: The heading of a column of words, such as "Start word" or "Rung 2".
_WORD_HEADING = re.compile(rf"(?i)(?:{_BEGINS}|{_ENDS}|{_RUNGS})(?:[ _]?(?:{_RUNGS}))?[ _]?\d*")
_END_HEADING = re.compile(rf"(?i)(?:{_ENDS})(?![a-z])")
_ARROW = re.compile(r"[-=]*>|[→⇒➔➡←]|\s[-–—]\s")
_ROW_NUMBER = re.compile(r"\d+[.):]?")


def read_ladders(path: str, *, letters_are_spaced: bool) -> tuple[list[Row], list[Row]]:
    """The rows of words, and the rows above them that may or may not be a title or a header."""
    file = TableFile(path)
    marks = Counter(mark for line in file.lines for mark in DELIMITERS if mark in line)
    rows = list(file.rows(max(DELIMITERS, key=marks.__getitem__)))
    rows, doubtful = _below_the_top([row for row in rows if not row.cells[0].startswith("#")])
    found = [Row(row.place, _words_in(row, letters_are_spaced)) for row in rows]
    if not found:
        raise ValueError(f"{file.name}: there are no ladders in it")
    return found, doubtful


def _below_the_top(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    # A title has one cell, where other rows have several.
    top = next((at for at, row in enumerate(rows) if not _has_one_cell(row)), 0)
    titles, rows = rows[:top], rows[top:]
    if not rows or not _is_header(rows[0]):
        return rows, titles
    header, *rows = rows
    could_be_a_pair = header.cells in (["first", "last"], ["top", "bottom"])
    return [_under(header, row) for row in rows], [header] if could_be_a_pair else []


def _is_header(row: Row) -> bool:
    """One heading is not enough: "top, tip, tin, fin" is a ladder."""
    names = {cell.lower() for cell in row.cells if cell}
    names_the_ends = "end" in names and not names.isdisjoint(["begin", "start"])
    return names_the_ends or all(map(_WORD_HEADING.fullmatch, names))


def _under(header: Row, row: Row) -> Row:
    """Only the columns of words, from the first word to the last."""
    names = [name for name in header.cells if _WORD_HEADING.fullmatch(name)]
    is_backwards = _END_HEADING.match(names[0]) and not _END_HEADING.match(names[-1])
    columns = zip_longest(header.cells, row.cells, fillvalue="")
    cells = [cell for name, cell in columns if not name or name in names]
    return Row(row.place, cells[::-1] if is_backwards else cells)


def _has_one_cell(row: Row) -> bool:
    return len(list(filter(None, row.cells))) == 1 and not _ARROW.search("".join(row.cells))


def _words_in(row: Row, letters_are_spaced: bool) -> list[str]:
    parts = [
        part.strip()
        for cell in row.cells
        for part in re.split(f"[{DELIMITERS}]", _ARROW.sub(",", cell))
    ]
    if not letters_are_spaced:
        parts = " ".join(parts).split()
    words = list(filter(None, parts))
    is_numbered = len(words) > 1 and _ROW_NUMBER.fullmatch(words[0]) and not words[1].isdigit()
    return words[1:] if is_numbered else words
