"""A game's hints, from the least telling to the most."""

from collections.abc import Iterable

from .. import _native
from .._engine.engine import Engine
from .._sources.english.clues import clue
from .._support import moves
from .._support.wording import amount, quote


def hints(engine: Engine, word: str, end: str, common: Iterable[str] | None) -> list[str]:
    way = _native.way_to_show(engine.native, word, end, True, engine.choice("common", common))
    if not way:
        return [f"No hint leads on from {quote(word)}."]
    steps_left = f"You can get there in {amount(way.steps, 'more step')}."
    if (fewest := _native.distance(engine.native, word, end)) != way.steps:
        steps_left += f" The shortest way takes {fewest}, but through words that hints avoid."
    found = [steps_left, moves.hint(engine.difference(word, way[1]), engine.letters(word))]
    if engine.language.is_english() and (text := clue(way[1])):
        found.append(f"Clue: {text}")
    return [*found, f"Try {quote(way[1])}."]
