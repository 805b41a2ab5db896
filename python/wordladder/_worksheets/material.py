"""The teacher's own words, ladders and clues."""

from argparse import Namespace
from typing import NamedTuple

from .. import WordGraph
from .._cli import dictionary, streams
from .._sources.table_file import Row
from .._support import moves
from .._support.wording import quote
from .clue_file import read_clues
from .ladder_file import read_ladders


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
    parts = (part.strip() for given in options.include for part in given.split(","))
    include = [spell(part) for part in parts if part]
    if options.include and not include:
        raise ValueError("--include needs at least one word")
    return Material(ladders, clues, include)


def graph_for(own: Material, options: Namespace) -> WordGraph:
    """A word that has the teacher's clue is no slip. Nor can English judge another language."""
    graph = dictionary.graph(options, edition=2)
    given = {*own.include, *(word for row in own.ladders for word in row.cells)}
    vouched_for = given.intersection(own.clues)
    if options.language != "en" and options.words is None:
        vouched_for.update(word for row in own.ladders if len(row.cells) > 2 for word in row.cells)
    new = [word for word in vouched_for if word not in graph]
    return graph.with_words(new) if new else graph


def check_ladders(own: Material, graph: WordGraph, options: Namespace) -> None:
    for place, words in own.ladders:
        if problem := _problem(words, graph):
            cures = (
                f". Pass --{move.replace('_', '-')} to allow it"
                for move in moves.OPTIONS
                if not _problem(words, dictionary.with_move(graph, options, move))
            )
            raise ValueError(f"{place}: {problem}{next(cures, '')}")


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
