"""Pairs of English words that belong together."""

import functools

from .data_files import read


def related_pairs() -> list[tuple[str, str]]:
    """English ends that a person would choose, model-labelled. The list may grow.

    Everyday words join each pair, with `add_remove` where the lengths differ.

    >>> ("cold", "warm") in related_pairs()
    True
    """
    return list(relations())


@functools.cache
def relations() -> dict[tuple[str, str], str]:
    """For each pair, what its last word is to its first, such as "opposite"."""
    found = {}
    for section in read("related.txt").split("\n[")[1:]:
        relation, pairs = section.split("]")
        for pair in pairs.split():
            first, last = pair.split("-")
            found[first, last] = relation
    return found
