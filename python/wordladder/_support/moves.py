"""A move in messages and hints. Rust says what kind of move two words are, and where."""

from .._native import Difference
from .arguments import flag
from .wording import amount, quote

#: The names of the options that a graph has switched on.
Moves = tuple[str, ...]

#: Each option that allows more moves, with what it allows.
OPTIONS = {
    "add_remove": "add or remove one",
    "anagram": "anagram",
}
OPTION_HELP = {
    "add_remove": "also allow adding or removing a letter",
    "anagram": "also allow rearranging the letters",
}


def chosen_moves(**switches: bool) -> Moves:
    return tuple(name for name in OPTIONS if flag(name, switches.get(name, False)))


def changes_length(moves: Moves) -> bool:
    return "add_remove" in moves


def summary(moves: Moves) -> str:
    return ", ".join(["change a letter", *(OPTIONS[name] for name in moves)])


def hint(move: Difference, letters_before: list[str]) -> str:
    def letter(place: int) -> str:
        return f"letter {place + 1}, the {quote(letters_before[place])}"

    match move.kind, move.place:
        case "change", int(place):
            return f"Change {letter(place)}."
        case "remove", int(place):
            return f"Take away {letter(place)}."
        case "add", 0:
            return "Add a letter at the start."
        case "add", int(place):
            return f"Add a letter after {letter(place - 1)}."
    return "Rearrange the letters."


def refusal(difference: Difference, moves: Moves) -> str:
    """What a step does that makes it none of `moves`."""
    growth, changes = difference.growth, len(difference.marked)
    if growth == 0 and changes == 0:
        return "changes no letter"
    if growth == 0:
        return f"changes {changes} letters{' and is not an anagram' if 'anagram' in moves else ''}"
    resizes = f"{'adds' if growth > 0 else 'removes'} {amount(abs(growth), 'letter')}"
    if not changes_length(moves):
        return f"{resizes}, and the length must stay the same"
    return f"{resizes} and changes others" if abs(growth) == 1 else resizes
