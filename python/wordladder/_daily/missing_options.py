"""Infers from a calendar's solutions which options it needs, when it has no record of them."""

from collections.abc import Set
from itertools import pairwise

from .._support.wording import quote
from .._word_graph import WordGraph
from .calendar_file import CalendarFile, Day

_OPTION_FOR = {"add": "add_remove", "remove": "add_remove", "rearrange": "anagram"}


def check_no_option_is_missing(file: CalendarFile, graph: WordGraph, banned: Set[str]) -> None:
    """With a missing option, days would go out of play or have their solutions replaced."""
    ladders: list[tuple[Day, list[str]]] = []
    others: list[Day] = []
    needs: dict[str, Day] = {}
    for day in file.days.values():
        words = [graph._options.spell(word) for word in _words_of(day)]
        kinds = [graph._options.difference(before, after).kind for before, after in pairwise(words)]
        if None in kinds:
            others.append(day)
        elif kinds:
            ladders.append((day, words))
            needs = {_OPTION_FOR[kind]: day for kind in kinds if kind in _OPTION_FOR} | needs
    if moves := [move for move in needs if move not in graph._options.moves]:
        flags = " ".join(sorted(f"--{move.replace('_', '-')}" for move in moves))
        raise ValueError(f"{needs[moves[0]].place}: its solution needs other moves. Pass {flags}")
    # An editor may mistype a solution, but not most of them.
    if len(others) > max(len(ladders), 1):
        raise ValueError(
            f"{others[0].place}: like most of the solutions, this has a step that is not a move. "
            "Pass the --letters that the calendar was made with"
        )
    for day, words in ladders:
        for word in words[1:]:
            if not (word in graph or word in banned or graph._left_out_as_offensive(word)):
                raise ValueError(
                    f"{day.place}: its solution has {quote(word)}, which is not in the dictionary. "
                    f"{_remedy(word, graph)}. Or if you removed it, pass it with --ban FILE"
                )


def _words_of(day: Day) -> list[str]:
    """Only a solution as we write it counts."""
    return day.solution.split(" -> ") if isinstance(day.solution, str) else day.solution


def _remedy(word: str, graph: WordGraph) -> str:
    if graph._left_out_as_a_name(word):
        return "Pass --names"
    return "Pass the --words, --allow and --normalize that the calendar was made with"
