"""The teacher's own words, ladders and clues."""

from argparse import Namespace
from typing import NamedTuple

from ... import WordGraph
from ..._sources.sheets.clues import read_clues
from ..._sources.sheets.ladders import read_ladders
from ..._sources.sheets.rows import Row
from ..._support import moves
from ..._support.wording import quote
from .. import dictionary, streams


class Material(NamedTuple):
    """Its words are spelled as the dictionary spells them."""

    ladders: list[Row]
    clues: dict[str, str]
    include: list[str]


def read(options: Namespace) -> Material:
    spell = dictionary.spelling(options).spell
    clues = read_clues(options.clues, spell) if options.clues else {}
    ladders: list[Row] = []
    if options.ladders:
        rows, skipped = read_ladders(
            options.ladders, letters_are_spaced=options.letters == "spaced"
        )
        for row in skipped:
            streams.warn(
                f"{row.place}: {quote(' '.join(row.cells).strip())} is skipped as a heading"
            )
        ladders = [Row(row.place, list(map(spell, row.cells))) for row in rows]
    # A list is often pasted with its commas.
    include = [spell(word.strip()) for given in options.include for word in given.split(",")]
    return Material(ladders, clues, list(filter(None, include)))


def graph_for(own: Material, options: Namespace, **more_moves: bool) -> WordGraph:
    """A word that has the teacher's clue is no slip. Nor can English judge another language."""
    graph = dictionary.graph(Namespace(**vars(options) | more_moves), edition=2)
    given = {*own.include, *(word for row in own.ladders for word in row.cells)}
    vouched_for = given.intersection(own.clues)
    if options.language != "en" and options.words is None:
        vouched_for.update(word for row in own.ladders if len(row.cells) > 2 for word in row.cells)
    new = [word for word in vouched_for if word not in graph]
    return graph.with_words(new) if new else graph


def check_ladders(own: Material, graph: WordGraph, options: Namespace) -> None:
    for place, words in own.ladders:
        if len(set(words)) < 2:
            raise ValueError(f"{place}: a ladder needs two different words")
        if len(words) == 2 and graph.distance(*words) is None:
            problem = f"there is no ladder: {graph.explain(*words)}"
            raise ValueError(f"{place}: {problem}{_remedy(own, options, words)}")
        if len(words) > 2 and not (verdict := graph.check(words)):
            at = verdict.position or 0
            problem = f"step {at}: {verdict.reason}"
            if verdict.fault == "not_a_word":
                problem = f"step {at}, from {quote(words[at - 1])}: {verdict.reason}"
                raise ValueError(
                    f"{place}: {problem}. If it is a word, give it a clue with --clues"
                )
            raise ValueError(f"{place}: {problem}{_remedy(own, options, words)}")


def _remedy(own: Material, options: Namespace, words: list[str]) -> str:
    for name in moves.OPTIONS:
        graph = graph_for(own, options, **{name: True})
        if graph.distance(*words) if len(words) == 2 else graph.check(words):
            return f". Pass --{name.replace('_', '-')} to allow it"
    return ""
