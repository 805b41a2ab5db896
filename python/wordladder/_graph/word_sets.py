"""The arguments `common` and `endpoints`, and the named sets of English."""

from collections.abc import Iterable

from .. import _native
from .._native import Graph, Selection
from .._sources.lines import words_without_endings
from .._support.arguments import integer, wrong_type
from .._support.light_typing import Any
from .._support.wording import quote

#: Some of a graph's words, as Rust takes them. A `str` is the name of a set, an `int` is a number
#: of the commonest, and `None` is the default.
Choice = Iterable[str] | int | Selection | None

#: The public name of each set of English, and its name in Rust.
_NAMED_SETS = {"everyday": "common", "children": "children"}


def choice(graph: Graph, argument: str, words: Any) -> Choice:
    """Validates what the caller passed as `argument`."""
    if words is None or isinstance(words, Selection):
        return words
    if hasattr(words, "__index__") and not hasattr(words, "__iter__"):
        return _number_of_words(graph, argument, words)
    if not isinstance(words, str):
        return words_without_endings(argument, words)
    if words not in _NAMED_SETS and not graph.is_built_in:
        raise wrong_type(argument, words, "an iterable of words, such as a list")
    return _set_named(graph, argument, words)


def looked_up(graph: Graph, chosen: Choice) -> Choice:
    """The same choice, for many questions. Looking up its words takes longer than one question."""
    if chosen is None or isinstance(chosen, str | Selection):
        return chosen
    return Selection(graph, chosen)


def word_set(graph: Graph, name: str) -> frozenset[str]:
    if not isinstance(name, str):
        raise wrong_type("name", name, "str")
    return frozenset(_native.word_set(graph, _set_named(graph, "name", name)))


def _number_of_words(graph: Graph, argument: str, number: Any) -> int:
    count = min(integer(argument, number, 1), len(graph))
    if not graph.has_commonness():
        raise ValueError(
            f"{argument} is a number of the commonest words, but this graph has no counts: "
            "pass the words themselves"
        )
    return count


def _set_named(graph: Graph, argument: str, name: str) -> str:
    if name not in _NAMED_SETS:
        raise ValueError(f'{argument} must be "everyday" or "children", not {quote(name)}')
    if not (graph.has_childrens_words if name == "children" else graph.is_built_in):
        raise ValueError(
            f"{argument} names the set {quote(name)} of the built-in English, which this graph "
            f"lacks: WordGraph.english().word_set({quote(name)}) gives those words"
        )
    return _NAMED_SETS[name]
