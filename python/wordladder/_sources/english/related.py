"""Pairs of English words that belong together."""

import functools

from .data_files import read

_MUTUAL = ("opposite", "partner", "alike", "kin")


def related_pairs() -> list[tuple[str, str]]:
    """English ends that a person would choose, model-labelled. The list may grow.

    Everyday words join each pair, with `add_remove` where the lengths differ.

    >>> ("cold", "warm") in related_pairs()
    True
    """
    return list(_relations())


def relation_of(first: str, last: str) -> str | None:
    """What `last` is to `first`, such as "opposite"."""
    backwards = _relations().get((last, first))
    return backwards if backwards in _MUTUAL else _relations().get((first, last))


@functools.cache
def _relations() -> dict[tuple[str, str], str]:
    found = {}
    for section in read("related.txt").split("\n[")[1:]:
        relation, pairs = section.split("]")
        for pair in pairs.split():
            first, last = pair.split("-")
            found[first, last] = relation
    return found
