"""The ways to build a native graph."""

from collections.abc import Iterable

from .. import _native
from .._native import Graph
from .._sources.contents import Contents
from .._sources.english.language import Language
from .._sources.lines import words_without_endings
from .._support.light_typing import Any
from .options import Options


def from_contents(
    contents: Contents, options: Options, *, are_normalized: bool = False, sample: str = ""
) -> Graph:
    """If the words are only a few of a longer list, `sample` shows that list's language."""
    graph = _native.build(contents, options, are_normalized)
    return _finished(graph, options, contents.names_left_out, sample)


def from_file(file: Any, options: Options, length: int | None = None, **reading: Any) -> Graph:
    """With a `length`, only the words of that many code points."""
    from .._sources.files import read_file

    words, counts = read_file(file, options.spelling, with_counts=True, **reading)
    graph, names_left_out = _native.build_from_file(words, counts, length, options)
    return _finished(graph, options, names_left_out)


def english(level: int, clean: bool, options: Options, length: int | None = None) -> Graph:
    """With a `length`, only the words of that many letters."""
    return _finished(_native.build_english(level, clean, length, options), options)


def without(graph: Graph, words: Iterable[str]) -> Graph:
    smaller = _native.without(graph, words_without_endings("words", words), graph.options)
    return _finished(smaller, graph.options, graph.names_left_out)


def with_words(graph: Graph, words: Iterable[str]) -> Graph:
    larger = _native.with_words(graph, words_without_endings("words", words), graph.options)
    return _finished(larger, graph.options, graph.names_left_out)


def contents_in(graph: Graph) -> Contents:
    return Contents(
        graph.words(0, len(graph)),
        graph.rarity(),
        _native.named_sets(graph),
        graph.is_built_in,
        graph.is_clean,
        graph.names_left_out,
    )


def _finished(graph: Graph, options: Options, names_left_out: str = "", sample: str = "") -> Graph:
    drops_accents = options.normalize == "unaccented"
    language = Language(sample or graph.language_sample(), drops_accents=drops_accents)
    graph.keep(options, language, names_left_out)
    return graph
