"""What each piece of `unsafe` code gains over its safe twin."""

from functools import partial
from unittest.mock import patch

from inputs import Inputs, questions_on
from timing import heading, race, race_by_call, row, times
from wordladder import WordGraph, ladder_length


class Subclass(str):
    """The unsafe reader gives up on a list that starts with one, and its safe twin takes over."""


def ask(words: list[str], begin: str, end: str) -> int:
    return ladder_length(begin, end, words)


def run(inputs: Inputs) -> None:
    heading("What does the `unsafe` code gain?", "Job", "Faster than its safe twin")
    lists = {inputs.five_letters_name: inputs.five_letters, "all English": inputs.english}
    for name, words in lists.items():
        readers = [partial(ask, words), partial(ask, [Subclass(words[0]), *words[1:]])]
        pairs = [question[:2] for question in questions_on(words, 100)]
        unsafe, safe = race_by_call(readers, pairs)
        row(f"`ladder_length` on {name}", times(safe / unsafe))

    graph = WordGraph(inputs.five_letters)

    def copied_matrix() -> object:
        with patch("wordladder._graph.network.ENTRIES_FILLED_IN_PLACE", 10**10):
            return graph.distance_matrix()

    unsafe, safe = race(graph.distance_matrix, copied_matrix)
    row(f"`distance_matrix` of {inputs.five_letters_name}", times(safe / unsafe))
