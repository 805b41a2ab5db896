"""A teacher's ladders: on each line, a whole one or its two ends.

A row shows that it is a ladder by its moves, and a column shows that it holds words by taking part
in them. Whatever is not used is named.
"""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from .._engine.engine import Engine
from .._sources.files.edited import DELIMITERS, TableFile, named
from .._support.moves import changes_length
from .._support.remarks import Remarks
from .._support.wording import quote
from .ladder_line import Line, starts_with_a_mark

_MOST_LINES_ABOVE_COLUMNS = 3
_HEAD_THE_ENDS = 'head the columns of the first and last words "Start" and "End"'


class Row(NamedTuple):
    #: As in "ladders.csv, line 12".
    place: str
    cells: list[str]
    #: Its lines, before their words were spelled as the dictionary does.
    as_typed: str


class _Word(NamedTuple):
    text: str
    line: Line
    column: int


def read_ladders(path: str, engine: Engine, remarks: Remarks) -> list[Row]:
    file = TableFile(path)
    marks = Counter(mark for line in file.lines for mark in DELIMITERS if mark in line)
    records = file.records(max(DELIMITERS, key=marks.__getitem__))
    lines = [Line(record, engine) for record in records if record.filled()]
    entries = [line for line in lines if not _is_a_comment(line)]
    ladders = _down_the_columns(file, entries) or _along_the_rows(file, entries, engine)
    used = {(word.line, word.column) for ladder in ladders for word in ladder}
    left_out = [
        (line.record.line, cell)
        for line in lines
        for at, cell in enumerate(line.record.cells)
        if cell and (line, at) not in used and not _serves_as_a_heading(line, at)
    ]
    if left_out:
        remarks.note(f"{file.name}: no part of a ladder, and so left out: {named(left_out)}")
    if not ladders:
        raise ValueError(f"{file.name}: there are no ladders in it. Type each on a line of its own")
    return [
        Row(
            file.place(ladder[0].line.record.line),
            [word.text for word in ladder],
            _as_typed(ladder),
        )
        for ladder in ladders
    ]


def _as_typed(ladder: list[_Word]) -> str:
    return " ".join(word.line.record.cell(word.column) for word in ladder)


def _is_a_comment(line: Line) -> bool:
    """But a lone # may head a column of row numbers, and "#1" may be one of them."""
    first = line.record.cells[0]
    if not first.startswith("#"):
        return False
    is_an_entry = line.is_a_chain() or line.is_joinable()
    return is_an_entry if first == "#" else not (first[1].isdigit() and is_an_entry)


def _serves_as_a_heading(line: Line, at: int) -> bool:
    return bool(line.headings[at]) and line.has_known_headings() and not line.is_joinable()


def _down_the_columns(file: TableFile, lines: list[Line]) -> list[list[_Word]]:
    """Empty, unless the ladders run that way."""
    if any(line.is_a_chain() or line.names_the_ends() for line in lines):
        return []
    for top in range(_MOST_LINES_ABOVE_COLUMNS + 1):
        columns = _columns_of(lines[top:])
        if columns and _runs_down(columns[0]):
            break
    else:
        return []
    place = file.place(lines[top].record.line)
    if not all(map(_runs_down, columns)):
        if any(line.is_one_phrase() and len(line.words) > 2 for line in lines[top:]):
            raise ValueError(
                f"{place}: the first words of these lines are a ladder, but the lines have more. "
                "Type that ladder on one line, and give its clues with --clues"
            )
        return []
    if all(line.is_a_pair() for line in lines[top:]):
        raise ValueError(
            f"{place}: each line could be two ends, or each column a ladder. For ladders, type "
            f"each on a line of its own. For ends, {_HEAD_THE_ENDS}"
        )
    return [ladder for column in columns for ladder in _split_at_gaps(column)]


def _columns_of(lines: list[Line]) -> list[list[_Word]]:
    """The first word of each line's cell makes one column, its second word the next, and so on."""
    columns: dict[tuple[int, int], list[_Word]] = defaultdict(list)
    for line in lines:
        words_so_far: Counter[int] = Counter()
        for at, text in line.words:
            columns[at, words_so_far[at]].append(_Word(text, line, at))
            words_so_far[at] += 1
    return [columns[place] for place in sorted(columns)]


def _runs_down(column: list[_Word]) -> bool:
    """Whether its first step, and most of the others, are moves."""
    ladders = [[word.text for word in ladder] for ladder in _split_at_gaps(column)]
    moves = [move for ladder in ladders for move in column[0].line.moves_among(ladder)]
    return len(moves) > 1 and moves[0] and 3 * sum(moves) >= 2 * len(moves)


def _split_at_gaps(column: list[_Word]) -> list[list[_Word]]:
    ladders = [column[:1]]
    for above, word in pairwise(column):
        follows_a_gap = word.line.record.line > above.line.record.line + 1
        if follows_a_gap and not any(word.line.moves_among([above.text, word.text])):
            ladders.append([])
        ladders[-1].append(word)
    return ladders


def _along_the_rows(file: TableFile, lines: list[Line], engine: Engine) -> list[list[_Word]]:
    header, body = _header_and_body(lines)
    may_differ_in_length = changes_length(engine.options.moves)
    width = max((len(line.parts) for line in body), default=0)
    columns = [at for at in range(width) if _holds_words(at, header, body, may_differ_in_length)]
    known = [kind for kind in header.headings if kind] if header else []
    left, right = (known[0], known[-1]) if known else (None, None)
    is_backwards = left != right and (left == "end" or right == "begin")
    ladders = []
    for line in body:
        file.check_quotes(line.record)
        words = [
            _Word(text, line, at)
            for at in columns
            for parts in line.parts[at : at + 1]
            for text in parts
        ]
        if starts_with_a_mark([word.text for word in words]):
            del words[0]
        texts = [word.text for word in words]
        if len(texts) > 2 and not any(line.moves_among(texts)) and max(map(len, texts)) > 1:
            raise ValueError(
                f"{file.place(line.record.line)}: {quote(', '.join(texts))} is no ladder. If it is "
                f"a note, start it with #. If only some columns have words, {_HEAD_THE_ENDS}"
            )
        if words:
            ladders.append(words[::-1] if is_backwards else words)
    return ladders


def _header_and_body(lines: list[Line]) -> tuple[Line | None, list[Line]]:
    """Titles, and then a header, are the lines at the top that are no ladders."""
    width = max((len(line.record.filled()) for line in lines), default=0)
    is_a_table = not all(line.is_one_phrase() for line in lines)
    header, top = None, 0
    for line in lines:
        is_title = line.is_a_title(is_over_a_table=is_a_table)
        if line.may_be_an_entry() and not (is_title or line.has_known_headings()):
            break
        top += 1
        header = line if len(line.record.filled()) > 1 else header
        if line.has_known_headings() or 1 < len(line.record.filled()) == width:
            break
    body = [line for line in lines[top:] if not line.is_a_numbered_title()]
    # Sorting a table moves its header, and joining two repeats it.
    moved = [line for line in body if line.has_known_headings() and not line.is_a_plain_pair()]
    strangers = [line for line in body if not (any(line.moves) or line.may_be_an_entry())]
    has_one_full_stranger = [len(line.record.filled()) for line in strangers] == [width]
    if has_one_full_stranger and width > 2 and not (header or moved):
        moved = strangers
    return header or next(iter(moved), None), [line for line in body if line not in moved]


def _holds_words(
    at: int, header: Line | None, body: list[Line], may_differ_in_length: bool
) -> bool:
    filled = [line for line in body if line.record.cell(at)]
    wordlike = [line for line in filled if any(column == at for column, _ in line.words)]
    linked = [line for line in wordlike if at in _linked_columns(line)]
    if not header or not header.record.cell(at) or header.headings[at]:
        is_mostly_words = 2 * len(wordlike) >= len(filled)
        return is_mostly_words or bool(linked) or any(line.adjoins_a_move(at) for line in filled)
    with_links = [line for line in filled if _linked_columns(line)]
    if linked:
        return 2 * len(linked) >= len(with_links)
    # Words that make no move may be a note, or a slip. In doubt they stay, and so are an error.
    ends = [column for column, kind in enumerate(header.headings) if kind in ("begin", "end")]
    is_outside_the_ends = header.names_the_ends() and not ends[0] < at < ends[-1]
    if is_outside_the_ends or len(with_links) > 1 or len(wordlike) < len(filled):
        return False
    return may_differ_in_length or all(_is_like_a_neighbour(at, line) for line in filled)


def _linked_columns(line: Line) -> set[int]:
    """Those with a word that makes a move, or that is one of the line's only two."""
    columns = [column for column, _ in line.words]
    if len(columns) == 2:
        return set(columns)
    return {
        at
        for pair, is_move in zip(pairwise(columns), line.moves, strict=True)
        if is_move
        for at in pair
    }


def _is_like_a_neighbour(at: int, line: Line) -> bool:
    return any(
        at in (column, next_column) and line.are_alike(word, next_word)
        for (column, word), (next_column, next_word) in pairwise(line.words)
    )
