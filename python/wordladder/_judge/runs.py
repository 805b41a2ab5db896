"""Finds runs: words of a text that are set out one after another, as a ladder's are.

A run is along a line, with one kind of separator, or down a list or a table. No word inside a run
is ever dropped, and no two runs are joined across other text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .vocabulary import Vocabulary

ARROW = "→"
_SEPARATOR = re.compile(
    r"""(?P<arrow>→) | (?P<comma>[,，、;；](?:[ ](?:and[ ])?(?:then[ ]|finally[ ])?)?)
      | (?P<number>[ ]\d{1,3}[.)][ ]) | (?P<word>[ ](?:to|then)[ ]) | (?P<dash>[-–—/|])""",
    re.VERBOSE,
)
_CLOSER = re.compile(r"[\].!?]\W{0,9}$")


class Run(NamedTuple):
    words: list[str]
    #: Whether it has its lines to itself, but for a label.
    stands_alone: bool


class _Piece(NamedTuple):
    """The text between two separators."""

    words: list[str]
    #: The kind of separator that follows it, unless it closes a sentence or a list.
    link: str | None
    has_label: bool


def along(line: str, vocabulary: Vocabulary) -> Iterator[Run]:
    pieces = _pieces(line, vocabulary)
    start = 0
    while start < len(pieces):
        end = start + 1
        link = pieces[start].link
        while end < len(pieces) and len(pieces[end].words) == 1 and pieces[end].link == link:
            end += 1
        yield from _with_spaces(pieces[start], vocabulary, is_whole_line=len(pieces) == 1)
        if link and end < len(pieces) and pieces[start].words:
            chain = pieces[start : end + 1]
            is_whole_line = start == 0 and end == len(pieces) - 1
            if run := _linked(chain, link, vocabulary, is_whole_line):
                yield run
        start = end if link and pieces[start].words else start + 1


def _pieces(line: str, vocabulary: Vocabulary) -> list[_Piece]:
    pieces, start = [], 0
    for separator in [*_SEPARATOR.finditer(line), None]:
        text = line[start : separator.start() if separator else len(line)]
        label, colon, text = text.rpartition(":")
        words = words_in(text, vocabulary)
        if colon and not words:  # As in "COLD → WARM:", where the colon ends what it follows.
            words, text, label = words_in(label, vocabulary), ".", ""
        if before := words_in(label, vocabulary):
            pieces.append(_Piece(before, None, False))
        closes = _CLOSER.search(text.rstrip()[-12:])
        pieces.append(
            _Piece(words, None if closes or not separator else separator.lastgroup, bool(colon))
        )
        start = separator.end() if separator else len(line)
    while pieces and not pieces[-1].words:
        pieces.pop()
    labelled = [at for at, piece in enumerate(pieces[:2]) if piece.has_label and piece.words]
    return pieces[labelled[0] :] if labelled else pieces


def words_in(text: str, vocabulary: Vocabulary) -> list[str]:
    """Without their marks. Numbers are dropped, unless they are words."""
    whole = text.strip(vocabulary.decoration)
    if whole and (vocabulary.is_spaced or vocabulary.knows(whole)):
        return [whole]
    tokens = (token.strip(vocabulary.decoration) for token in whole.split())
    return [
        token for token in tokens if token and (not token.isdecimal() or vocabulary.knows(token))
    ]


def _linked(
    chain: list[_Piece], link: str, vocabulary: Vocabulary, is_whole_line: bool
) -> Run | None:
    """The first piece gives its last word and the last its first, since prose may lie around."""
    first, *middle, last = chain
    words = [first.words[-1], *(piece.words[0] for piece in middle), *last.words[:1]]
    spelled = list(map(vocabulary.spell, words[:2] + words[-2:]))
    stands_alone = is_whole_line and len(first.words) == 1 and len(last.words) <= 1
    if link != "arrow" and len(words) > 2:
        # In "So, cold, cord, warm, which is shortest", the commas at the edges are the sentence's.
        if spelled[1] == vocabulary.begin and _is_prose(first, words[0], words[1], vocabulary):
            del words[0]
        if spelled[-2] == vocabulary.end and _is_prose(last, words[-1], words[-2], vocabulary):
            del words[-1]
        elif [word.lower() for word in last.words[1:2]] == ["and"]:
            words += last.words[2:3]
    return (
        Run(words, stands_alone) if len(words) > (1 if link in ("arrow", "comma") else 2) else None
    )


def _is_prose(piece: _Piece, word: str, neighbour: str, vocabulary: Vocabulary) -> bool:
    has_other_case = (word.isupper(), word.islower()) != (neighbour.isupper(), neighbour.islower())
    return len(piece.words) > 1 or has_other_case or not vocabulary.has_a_likely_length(word)


def _with_spaces(piece: _Piece, vocabulary: Vocabulary, *, is_whole_line: bool) -> Iterator[Run]:
    """Only their likeness tells words that spaces part from prose."""
    words, start = piece.words, 0
    while start < len(words) - 2:
        end = start + 1
        if vocabulary.has_a_likely_length(words[start]):
            while end < len(words) and vocabulary.look_alike(words[end - 1], words[end]):
                end += 1
        if end - start > 2:
            is_all_one_list = is_whole_line and all(map(vocabulary.has_a_likely_length, words))
            if is_all_one_list and vocabulary.spell(words[0]) == vocabulary.begin:
                yield Run(words, True)
                return
            yield Run(words[start:end], is_whole_line and end - start == len(words))
            is_whole_line = False
        start = end
