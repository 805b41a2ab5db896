"""A teacher's clues: typed lines of a word and its clue, or a table that a spreadsheet saved."""

import re
from collections import Counter
from collections.abc import Callable, Set
from itertools import pairwise
from typing import NamedTuple

from .._engine.engine import Engine
from .._sources.files import WORD_HEADERS, edited
from .._sources.files.edited import DELIMITERS, NO_DELIMITER, Record, TableFile, plain
from .._support.remarks import Remarks
from .._support.wording import quote

# Content cannot tell a clue from a definition or a private note, so headings choose among those.
_WORD = re.compile(rf"(?i)(?:\w+ )?(?:{'|'.join(WORD_HEADERS)}|answer|낱말)")
_CLUE = re.compile(r"(?i)(?:\w+ )?(?:clues?|hint|hinweis|tipp|pista|indice|힌트)(?: \S+){0,2}")
_MEANING = re.compile(r"(?i)definition|meaning|bedeutung|definición|définition|뜻")
# A clue may hold any separator, but the word before it holds none.
_FIRST_SEPARATOR = re.compile(rf'\s*("[^"]*" *|[^"]*?)([{DELIMITERS}:=–—：]|(?<= )-+(?= ))')
_NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•]) +")


class Clue(NamedTuple):
    line: int
    text: str


class _Layout(NamedTuple):
    delimiter: str
    header: Record | None
    word_at: int
    clue_at: int
    #: Otherwise the lines were typed, and a clue runs to the end of its line.
    has_columns: bool


def read_clues(path: str, engine: Engine, own_words: Set[str], remarks: Remarks) -> dict[str, Clue]:
    """`own_words` are those that the teacher's sheets are known to have."""
    file, spell = TableFile(path), engine.options.spell
    delimiter = _usual_delimiter(file)
    records = [record for record in file.records(delimiter) if record.filled()]
    rows = [record for record in records if len(record.filled()) > 1]
    layout = _by_headings(rows, delimiter) or _by_content(file, rows, delimiter, engine, own_words)
    clues: dict[str, Clue] = {}
    left_out: list[tuple[int, str]] = []
    for record in records:
        if layout.header and record.cells == layout.header.cells:
            continue
        place, (word, text, others) = file.place(record.line), _entry(record, layout)
        is_a_comment = record.cells[0].startswith("#") and not record.cells[0][1:].isdigit()
        is_a_heading = not (clues or layout.header) and _WORD.fullmatch(word) and " " not in text
        if is_a_comment or is_a_heading or not (clues or (word and text)):
            others = record.filled()
        elif word and text:
            if delimiter != NO_DELIMITER:
                file.check_quotes(record)
            if clues.setdefault(spell(word), Clue(record.line, text)).text != text:
                raise ValueError(f"{place}: {quote(word)} already has another clue")
            if not layout.has_columns and re.search(rf"{re.escape(delimiter)}[^\s\d]", text):
                remarks.note(f"{place}: all of {quote(text)} is taken for the clue")
        elif text:
            raise ValueError(f"{place}: the clue {quote(text)} has no word")
        elif len(record.cells) == 1 and " " in word:
            mark = ":" if delimiter == NO_DELIMITER else delimiter
            raise ValueError(f"{place}: no {quote(mark)} separates the word from its clue")
        else:
            others = record.filled()
        left_out += [(record.line, cell) for cell in others]
    if not clues:
        raise ValueError(f"{file.name}: there are no rows of a word and its clue")
    if left_out:
        remarks.note(f"{file.name}: not a clue, and so left out: {edited.named(left_out)}")
    return clues


def _usual_delimiter(file: TableFile) -> str:
    firsts = Counter(found[2] for line in file.lines if (found := _FIRST_SEPARATOR.match(line)))
    # On a tie, a title such as "Week 3: rain" must not win.
    usual = max([*DELIMITERS, *firsts], key=firsts.__getitem__)
    return usual if usual in DELIMITERS else NO_DELIMITER


def _by_headings(rows: list[Record], delimiter: str) -> _Layout | None:
    for row in rows:  # Sorting may have put the header anywhere.
        words, clues, meanings = (
            [at for at, cell in enumerate(row.cells) if heading.fullmatch(cell)]
            for heading in (_WORD, _CLUE, _MEANING)
        )
        if words and (clues or meanings):
            return _Layout(delimiter, row, words[0], (clues or meanings)[0], has_columns=True)
    return None


def _by_content(
    file: TableFile, rows: list[Record], delimiter: str, engine: Engine, own_words: Set[str]
) -> _Layout:
    widths = {len(row.cells) for row in rows}
    has_columns = len(widths) == 1 or delimiter in "\t|"
    columns = [[row.cell(at) for row in rows] for at in range(max(widths, default=0))]

    def holding(test: Callable[[str], object]) -> list[int]:
        passed = ([bool(test(cell)) for cell in cells if cell] for cells in columns)
        return [at for at, passes in enumerate(passed) if 2 * sum(passes) > len(passes)]

    def likelihood_of_words(at: int) -> tuple[bool, bool]:
        has_own_words = not own_words.isdisjoint(map(engine.options.spell, columns[at]))
        return has_own_words, len(set(columns[at])) == len(rows) and at != texts[-1]

    texts = holding(lambda cell: cell in engine.native or any(map(str.isalpha, cell)))
    phrases = holding(lambda cell: " " in _NUMBERING.sub("", cell) and cell not in engine.native)
    words = [at for at in texts if at not in phrases]
    has_prose = any(_is_prose(*pair, delimiter) for row in rows for pair in pairwise(row.typed[1:]))
    if has_prose or not has_columns or not words or len(texts) < 2:
        first = next(iter(texts), 0)
        return _Layout(delimiter, None, first, first + 1, has_columns)
    word_at = max(words, key=likelihood_of_words)
    clue_at, *later = [at for at in texts if at > word_at] or [texts[-2]]
    if clue_at not in phrases and not set(later).isdisjoint(phrases):
        raise ValueError(
            f"{file.place(rows[-1].line)}: it is not clear which column has the clues. "
            'Head that one "Clue", and the words "Word"'
        )
    return _Layout(delimiter, None, word_at, clue_at, has_columns)


def _entry(record: Record, layout: _Layout) -> tuple[str, str, list[str]]:
    """Its word, its clue and its other cells."""
    delimiter, _, word_at, clue_at, _ = layout
    is_one_cell = record.filled() == record.cells[:1]
    line = record.cells[0] if is_one_cell else plain(delimiter.join(record.typed).rstrip(delimiter))
    cut = _FIRST_SEPARATOR.match(line) if word_at == 0 else None
    if cut and (is_one_cell or (cut[2] != delimiter and not layout.header)):
        word, text = plain(edited.unquoted(cut[1])), line[cut.end() :].strip()
        text = edited.unquoted(text) if cut[2] in DELIMITERS else text
        return _NUMBERING.sub("", word), text, []
    end = clue_at + 1
    while _runs_on(record, end, layout):
        end += 1
    is_whole_cell = end == clue_at + 1
    text = (
        record.cell(clue_at) if is_whole_cell else plain(delimiter.join(record.typed[clue_at:end]))
    )
    used = {word_at, *range(clue_at, end)}
    others = [cell for at, cell in enumerate(record.cells) if cell and at not in used]
    return _NUMBERING.sub("", record.cell(word_at)), text, others


def _runs_on(record: Record, at: int, layout: _Layout) -> bool:
    """Whether the clue goes on into cell `at`. Someone who types a clue does not quote a comma."""
    has_a_later_heading = layout.header and any(layout.header.cells[layout.clue_at + 1 :])
    if has_a_later_heading or at == layout.word_at or not (record.cell(at - 1) and record.cell(at)):
        return False
    before, after = record.typed[at - 1 : at + 1]
    if edited.is_quoted(before) and layout.delimiter in before:
        return False
    return not layout.has_columns or _is_prose(before, after, layout.delimiter)


def _is_prose(before: str, after: str, delimiter: str) -> bool:
    """As in "Rex, our pet" and "1,000". A spreadsheet puts no space after its delimiter."""
    is_in_a_number = before[-1:].isdigit() and bool(re.match(r"\d{3}(?!\d)", after))
    return delimiter in ",;" and (after.startswith(" ") or is_in_a_number)
