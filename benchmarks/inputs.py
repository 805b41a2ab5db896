"""Word lists and questions."""

import random
from collections.abc import Iterable

from wordladder import WordGraph


def of_length(words: Iterable[str], length: int) -> list[str]:
    """Fresh strings in a fresh list, as reading a file of them would give."""
    return " ".join(word for word in words if len(word) == length).split()


def connected_pairs(graph: WordGraph, count: int) -> list[tuple[str, str]]:
    """Drawn evenly from all the pairs that have a ladder."""
    chance, components = random.Random(1), graph.components()
    weights = [len(words) * (len(words) - 1) for words in components]
    pairs = (chance.sample(words, 2) for words in chance.choices(components, weights, k=count))
    return [(begin, end) for begin, end in pairs]
