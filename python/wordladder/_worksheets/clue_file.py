"""A teacher's table of words and their clues."""

import re
from collections import Counter
from collections.abc import Callable

from .._sources.files.table import WORD_HEADERS
from .._sources.table_file import DELIMITERS, Row, TableFile
from .._support.wording import quote

_WORD_HEADINGS = {*WORD_HEADERS, "answer", "낱말"}
_CLUE_HEADINGS = {"clue", "clues", "hint", "definition", "meaning", "hinweis", "tipp", "bedeutung"}
_CLUE_HEADINGS |= {"pista", "definición", "indice", "définition", "힌트", "뜻"}
# A clue may hold any of these, but the word before it holds none.
_FIRST_DELIMITER = re.compile(rf'\s*(?:"[^"]*")?[^"]*?([{DELIMITERS}:=])')


def read_clues(path: str, spell: Callable[[str], str]) -> dict[str, str]:
    file = TableFile(path)
    delimiter = _usual_delimiter(file)
    rows = [row for row in file.rows(delimiter) if not row.cells[0].startswith("#")]
    clues: dict[str, str] = {}
    for row, word, text in _entries(rows, delimiter):
        if not word:
            raise ValueError(f"{row.place}: the clue {quote(text)} has no word")
        if clues.setdefault(spell(word), text) != text:
            raise ValueError(f"{row.place}: {quote(word)} already has another clue")
    if not clues:
        raise ValueError(f"{file.name}: there are no rows of a word and its clue")
    return clues


def _usual_delimiter(file: TableFile) -> str:
    firsts = Counter(found[1] for line in file.lines if (found := _FIRST_DELIMITER.match(line)))
    # On a tie, a title such as "Week 3: rain" must not win.
    return max(f"{DELIMITERS}:=", key=firsts.__getitem__)


def _entries(rows: list[Row], delimiter: str) -> list[tuple[Row, str, str]]:
    """Without the rows above a header, and those whose clue is left empty."""
    word_at, clue_at, has_more_columns = 0, 1, False
    for number, row in enumerate(rows):
        names = [cell.lower() for cell in row.cells]
        if _WORD_HEADINGS.intersection(names) and _CLUE_HEADINGS.intersection(names):
            word_at = next(at for at, name in enumerate(names) if name in _WORD_HEADINGS)
            clue_at = next(at for at, name in enumerate(names) if name in _CLUE_HEADINGS)
            has_more_columns, rows = any(names[clue_at + 1 :]), rows[number + 1 :]
            break
    entries: list[tuple[Row, str, str]] = []
    for row in rows:
        if len(row.cells) == 1 and entries and " " in row.cells[0]:
            raise ValueError(f"{row.place}: no {quote(delimiter)} separates the word from its clue")
        # Someone who types a table does not quote a clue that has a comma.
        parts = row.cells[clue_at : clue_at + 1 if has_more_columns else None]
        if text := f"{delimiter} ".join(filter(None, parts)):
            entries.append((row, "".join(row.cells[word_at : word_at + 1]), text))
    return entries
