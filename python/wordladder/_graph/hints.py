"""A game's hints, from the least telling to the most."""

from collections.abc import Iterable, Mapping

from .. import _native
from .._native import Graph
from .._sources.english.clues import clue
from .._support import moves
from .._support.wording import amount, quote
from .word_sets import choice


def new_way(graph: Graph, word: str, end: str, common: Iterable[str] | int | None) -> list[str]:
    """The route for hints to follow. Empty if every route has a word that hints never show."""
    way = _native.way_to_show(graph, word, end, choice(graph, "common", common))
    return list(way or [])


def promised_way(ladder: list[str], ways_hinted: Mapping[str, list[str]]) -> list[str]:
    """The rest of the route that an earlier hint promised, if the player is still on it.

    A new search from each word could pick a longer route, and contradict the earlier hint.
    """
    way: list[str] = []
    for word in ladder:
        way = way[1:] if way[1:2] == [word] else ways_hinted.get(word, [])
    return way


def hints(graph: Graph, way: list[str]) -> list[str]:
    word, end, steps = way[0], way[-1], len(way) - 1
    steps_left = f"You can get there in {amount(steps, 'more step')}."
    if (fewest := _native.distance(graph, word, end)) != steps:
        steps_left += f" The shortest way takes {fewest}, but through words that hints avoid."
    found = [
        steps_left,
        moves.hint(graph.options.difference(word, way[1]), graph.options.letters_of(word)),
    ]
    if graph.language.is_english() and (text := clue(way[1])):
        found.append(f"Clue: {text}")
    return [*found, f"Try {quote(way[1])}."]
