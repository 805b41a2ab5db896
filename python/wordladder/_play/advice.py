"""A game's hints, from the least telling to the most."""

from .._engine.engine import Engine
from .._render.rungs import Rung, rung_at
from .._setting.hints import way_to_show
from .._sources.english.clues import clue, look_english
from .._support.wording import amount, quote


def hints(engine: Engine, word: str, end: str) -> list[str]:
    way = way_to_show(engine, word, end, engine.default_common())
    if not way:
        return [f"No hint leads on from {quote(word)}."]
    found = [
        f"You can get there in {amount(way.steps, 'more step')}.",
        _move(engine.letters(word), rung_at(way, 1, engine.options.spelling)),
    ]
    is_english = engine.tags.common is not None or look_english(way)
    if is_english and (text := clue(way[1])):
        found.append(f"Clue: {text}")
    return [*found, f"Try {quote(way[1])}."]


def _move(before: list[str], rung: Rung) -> str:
    if rung.removed:
        at, letter = rung.removed
        return f"Take away letter {at + 1}, the {quote(letter)}."
    at = min(rung.changed)
    if rung.move == "add":
        return (
            f"Add a letter after letter {at}, the {quote(before[at - 1])}."
            if at
            else "Add a letter at the start."
        )
    if rung.move == "rearrange":
        return "Rearrange the letters."
    return f"Change letter {at + 1}, the {quote(before[at])}."
