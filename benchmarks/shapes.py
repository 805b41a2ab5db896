"""Dictionaries whose graphs are unlike a language's: a design that suits one may fail another."""

from itertools import product

from inputs import Inputs
from timing import duration, heading, one_core, race, row
from wordladder import WordGraph


def letter(number: int) -> str:
    return chr(0x4E00 + number)


def corridor(count: int) -> list[str]:
    """Each word is one move from the next, and from no later one."""
    return [letter(number // 2) + letter((number + 1) // 2) for number in range(count)]


def grid(side: int) -> list[str]:
    return [across + down for across, down in product(corridor(side), repeat=2)]


def cube(length: int) -> list[str]:
    return ["".join(letters) for letters in product("ab", repeat=length)]


def clique(count: int) -> list[str]:
    return ["a" + letter(number) for number in range(count)]


def run(_: Inputs) -> None:
    heading("How fast is the histogram on hard shapes?", "Shape", "Words", "Time on one core")
    shapes = {
        "Corridor": corridor(6000),
        "Grid": grid(70),
        "Cube": cube(13),
        "Clique": clique(20_000),
    }
    with one_core():
        for name, words in shapes.items():
            row(name, f"{len(words):,}", duration(*race(WordGraph(words).distance_histogram)))
