"""The teacher's own words, ladders and clues."""

import re
from functools import partial
from typing import NamedTuple

from .._sources.english.clues import clue
from .._support import moves
from .._support.iterables import split_at_commas
from .._support.remarks import Remarks
from .._support.remedies import helps
from .._support.wording import quote
from .._word_graph import WordGraph
from .clue_file import read_clues
from .ladder_file import Row, read_ladders
from .request import Request

_MOST_WORDS_IN_A_LIST = 1000
_WORD = re.compile(r"[^\W\d]+")


class Material(NamedTuple):
    """Its words are spelled as the dictionary spells them."""

    #: Each is a whole ladder, or two ends to be joined.
    ladders: list[Row]
    clues: dict[str, str]
    include: list[str]
    clue_lines: dict[str, int]

    def words(self) -> set[str]:
        """Those that the teacher wants on the sheets."""
        return {*self.include, *(word for row in self.ladders for word in row.cells)}


def read(request: Request, graph: WordGraph, remarks: Remarks) -> Material:
    spell = graph._options.spell
    ladders = read_ladders(request.ladders_file, graph, remarks) if request.ladders_file else []
    include = list(map(spell, split_at_commas(request.include, graph)))
    if request.include and not include:
        raise ValueError("--include needs at least one word")
    if len(set(include)) > _MOST_WORDS_IN_A_LIST:
        raise ValueError(f"--include takes at most {_MOST_WORDS_IN_A_LIST:,} words")
    own = Material(ladders, {}, include, {})
    if not request.clues_file:
        return own
    found = read_clues(request.clues_file, graph, remarks)
    return own._replace(
        clues={word: one.text for word, one in found.items()},
        clue_lines={word: one.line for word, one in found.items()},
    )


def with_vouched_words(graph: WordGraph, own: Material, request: Request) -> WordGraph:
    """Adds the words that the teacher gave a clue to, and whole ladders in another language."""
    vouched_for = own.words().intersection(own.clues)
    is_built_in = graph._is_built_in
    if is_built_in and not request.in_english:
        vouched_for.update(word for row in own.ladders if len(row.cells) > 2 for word in row.cells)
    new = [word for word in vouched_for if word not in graph]
    return graph.with_words(new) if new else graph


def capitals(own: Material, graph: WordGraph, request: Request) -> dict[str, str]:
    """The words that keep the capital that the teacher gave them, each as it was typed.

    A spreadsheet adds capitals by itself. So in English they stay only on a name, and in its
    ladder. A name is a word that has the teacher's clue, or none of ours.
    """
    in_english = request.in_english and graph._is_english
    found: dict[str, str] = {}
    for text in [*(row.as_typed for row in own.ladders), *request.include]:
        titled = {
            graph._options.spell(word): word for word in _WORD.findall(text) if word.istitle()
        }
        if not in_english or any(word in own.clues or not clue(word) for word in titled):
            found |= titled
    return found


def check_ladders(own: Material, graph: WordGraph) -> None:
    for place, words, _, doubt in own.ladders:
        problem = _problem(words, graph)
        if not problem:
            continue
        for move in moves.OPTIONS:
            if helps(partial(_is_sound, words, graph._with_move(move))):
                raise ValueError(f"{place}: {problem}. Pass --{move.replace('_', '-')} to allow it")
        raise ValueError(f"{place}: {problem}" + (f". {doubt}" if doubt else ""))


def _is_sound(words: list[str], graph: WordGraph) -> bool:
    return _problem(words, graph) is None


def _problem(words: list[str], graph: WordGraph) -> str | None:
    if len(set(words)) < 2:
        return "a ladder needs two different words"
    if len(words) == 2:
        return None if graph.distance(*words) else f"there is no ladder: {graph.explain(*words)}"
    verdict = graph.check(words)
    if verdict.position is None:
        return None
    step = f"step {verdict.position}"
    if verdict.fault == "not_a_word":
        advice = "If it is a word, give it a clue with --clues"
        return f"{step}, from {quote(words[verdict.position - 1])}: {verdict.reason}. {advice}"
    return f"{step}: {verdict.reason}"
