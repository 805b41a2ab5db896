"""`WordGraph`: a dictionary prepared for many questions."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Callable, Iterable, Iterator
from itertools import compress
from os import PathLike
from typing import Any

from .. import _native
from .._render import html as _html
from .._results import puzzle as _puzzles
from .._results import verdict as _verdict
from .._results.ladders import Ladder, Ladders
from .._results.puzzle import Puzzle
from .._results.verdict import Verdict
from .._sources import english as _english
from .._sources import files as _wordlist
from .._sources.contents import Contents, contents_of
from .._support import arguments as _arguments
from .._support import wording as _text
from .._support.arguments import flag
from .._support.wording import amount, quote
from . import export as _export

PICKLE_FORMAT = 1
_OPPOSITE = bytes.maketrans(b"\0\1", b"\1\0")


class WordGraph:
    """Words and the moves between them: immutable, safe to share between threads, picklable.

    `words` is any iterable of `str`. A mapping gives commonness, higher being commoner.
    `add_remove` also allows adding or removing a letter, and `anagram` rearranging the letters.
    `normalize` strips, lower-cases and NFC-composes the words, and every word asked about.

    >>> graph = WordGraph(["cold", "cord", "card", "ward", "warm"])
    >>> len(graph), "card" in graph, graph.distance("cold", "warm")
    (5, True, 4)
    """

    __module__ = "wordladder"
    __slots__ = ("__weakref__", "_common", "_masks", "_native", "_options", "_plurals")

    def __init__(
        self,
        words: Iterable[str],
        *,
        add_remove: bool = False,
        anagram: bool = False,
        normalize: bool = False,
    ) -> None:
        contents = words._contents() if isinstance(words, WordGraph) else contents_of(words)
        self._build(contents, add_remove, anagram, normalize, are_normal=False)

    @classmethod
    def english(
        cls, *, level: int = 70, clean: bool = True, add_remove: bool = False, anagram: bool = False
    ) -> WordGraph:
        """The built-in dictionary, SCOWL, from `level` 10 (the commonest words) up to 70.

        `clean` leaves out slurs and obscenities. The graph is normalised, and built only once.

        >>> WordGraph.english(level=35).distance("COLD", "WARM")
        4
        """
        level = _arguments.integer("level", level, _english.LOWEST_LEVEL, _english.TOP_LEVEL)
        rules = flag("add_remove", add_remove), flag("anagram", anagram)
        return _cached_english(level, flag("clean", clean), *rules)

    @classmethod
    def from_file(
        cls,
        path: str | bytes | PathLike[Any],
        *,
        encoding: str | None = None,
        column: str | int | None = None,
        add_remove: bool = False,
        anagram: bool = False,
    ) -> WordGraph:
        """The normalised graph of a file (see `read_words`). A column of counts is commonness.

        >>> _ = Path("words.csv").write_text("word,count\\nCOT,9\\nCAG,1\\nCOG,5\\n")
        >>> WordGraph.from_file("words.csv").shortest_ladder("cat", "cog")
        ['cat', 'cot', 'cog']
        """
        words = _wordlist.read_file(path, encoding, column, with_counts=True)
        return cls(words, add_remove=add_remove, anagram=anagram, normalize=True)

    def __len__(self) -> int:
        return len(self._native)

    def __contains__(self, word: object) -> bool:
        return word in self._native

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), 4096):
            yield from self._native.words(start, start + 4096)

    @property
    def edge_count(self) -> int:
        """The number of pairs of words that are one move apart.

        >>> WordGraph(["cat", "cot", "cut"]).edge_count
        3
        """
        return self._native.edge_count()

    def without(self, words: Iterable[str]) -> WordGraph:
        """A new graph that lacks `words` and is otherwise the same.

        >>> list(WordGraph(["cat", "cot", "cut"]).without(["cot"]))
        ['cat', 'cut']
        """
        kept = self._native.mask(words, "words").translate(_OPPOSITE)
        whole = self._contents()
        rest = whole._replace(
            words=compress(whole.words, kept), rarity=list(compress(whole.rarity, kept))
        )
        return object.__new__(WordGraph)._build(rest, **self._options)

    def neighbors(self, word: str) -> list[str]:
        """The words one move from `word`, alphabetically. `word` need not be in the graph.

        >>> WordGraph(["cat", "cot", "dog"]).neighbors("cut")
        ['cat', 'cot']
        """
        return self._native.neighbors(word)

    def distance(self, begin: str, end: str) -> int | None:
        """The steps in a shortest ladder, or `None` if there is no ladder.

        >>> WordGraph.english().distance("cold", "warm")
        4
        """
        return self._native.distance(begin, end)

    def distances(
        self, pairs: Iterable[Iterable[str]], *, workers: int | None = None
    ) -> list[int | None]:
        """The `distance` of each pair, on at most `workers` threads; by default, one a core.

        >>> WordGraph.english().distances([("cold", "warm"), ("cold", "hot")])
        [4, None]
        """
        return self._native.distances(pairs, _arguments.workers(workers))

    def distances_from(self, word: str) -> dict[str, int]:
        """The steps to every word that a ladder from `word` reaches, nearest first.

        >>> WordGraph(["cat", "cot", "cog", "emu"]).distances_from("cat")
        {'cat': 0, 'cot': 1, 'cog': 2}
        """
        return self._native.distances_from(word)

    def shortest_ladder(self, begin: str, end: str) -> Ladder | None:
        """The most familiar of the shortest ladders, or `None` if there is no ladder.

        Its rarest inner word is as common as can be, and it has as few rare words as it can.

        >>> WordGraph({"cag": 1, "cot": 9, "cog": 5}).shortest_ladder("cat", "cog")
        ['cat', 'cot', 'cog']
        """
        ladders = self._native.ladders(begin, end, "begin")
        return ladders.most_familiar() if ladders else None

    def shortest_ladders(self, begin: str, end: str) -> Ladders:
        """All the shortest ladders, lazily and in alphabetical order.

        >>> list(WordGraph(["cag", "cot", "cog"]).shortest_ladders("cat", "cog"))
        [['cat', 'cag', 'cog'], ['cat', 'cot', 'cog']]
        """
        return Ladders(self._native, begin, end)

    def explain(self, begin: str, end: str) -> str:
        """A sentence: how many steps the ladder takes, or why there is none.

        >>> print(WordGraph.english().explain("cold", "hot"))
        "cold" and "hot" have different lengths: 4 letters and 3
        """
        steps = self.distance(begin, end)
        begin, end = self._native.spelling(begin, "begin"), self._native.spelling(end, "end")
        both = f"{quote(begin)} and {quote(end)}"
        if steps is not None:
            return f"{quote(begin)} to {quote(end)} takes {amount(steps, 'step')}"
        if len(begin) != len(end) and not self._options["add_remove"]:
            return f"{both} have different lengths: {amount(len(begin), 'letter')} and {len(end)}"
        if end not in self:
            return f"{quote(end)} is not in the dictionary"
        for word in (begin, end):
            if not self.neighbors(word):
                return f"{quote(word)} has no neighbours: no word is one move away from it"
        return f"{both} are in separate components: no chain of words joins them"

    def components(self) -> list[list[str]]:
        """The sets of words that ladders connect: largest first, each in alphabetical order.

        >>> WordGraph(["emu", "cot", "cat"]).components()
        [['cat', 'cot'], ['emu']]
        """
        return self._native.components()

    def hardest_ladder(self, *, length: int | None = None) -> Ladder | None:
        """A longest shortest ladder, or `None` if no two words are connected.

        Its ends are the alphabetically first such pair, among the words of `length` letters.

        >>> WordGraph(["cat", "cot", "cog", "dog"]).hardest_ladder()
        ['cat', 'cot', 'cog', 'dog']
        """
        pair = self._native.hardest_pair(_arguments.length(length))
        return self.shortest_ladder(*pair) if pair else None

    def distance_histogram(
        self,
        *,
        length: int | None = None,
        workers: int | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> dict[int, int]:
        """How many unordered pairs of words, both of `length` letters, lie at each distance.

        `progress(done, total)` is called now and then on the calling thread, and at the end.

        >>> WordGraph(["cat", "cot", "cog", "dog"]).distance_histogram()
        {1: 3, 2: 2, 3: 1}
        """
        if progress is not None and not callable(progress):
            raise _arguments.wrong_type("progress", progress, "a function")
        counts = self._native.histogram(
            _arguments.length(length), _arguments.workers(workers), progress
        )
        return {steps: pairs for steps, pairs in enumerate(counts, 1) if pairs}

    def to_networkx(self) -> Any:
        """A `networkx.Graph` whose nodes are the words. Needs the `networkx` extra.

        >>> list(WordGraph(["cat", "cot", "emu"]).to_networkx().edges)
        [('cat', 'cot')]
        """
        return _export.to_networkx(self._native)

    def to_scipy(self) -> Any:
        """The adjacency matrix as a `csr_array`, in iteration order. Needs the `scipy` extra.

        >>> WordGraph(["cat", "cot"]).to_scipy().toarray().tolist()
        [[0.0, 1.0], [1.0, 0.0]]
        """
        return _export.to_scipy(self._native)

    def puzzles(
        self,
        count: int,
        *,
        length: int | None = None,
        steps: int | tuple[int, int] | None = None,
        seed: int | str | None = None,
        start: int = 0,
        common: Iterable[str] | None = None,
        endpoints: Iterable[str] | None = None,
        max_solutions: int | None = None,
    ) -> list[Puzzle]:
        """`count` fair puzzles, from position `start` of the sequence that `seed` names.

        A puzzle joins two `endpoints` of `length` letters. Its `steps` (a number, or an inclusive
        pair) is their distance in the whole graph, and its solution reaches that with `common`
        words alone, ends included. It has at most `max_solutions` shortest ladders. By default,
        English uses its common words and no plural as an end; other graphs use all their words.

        Asking for more puzzles than exist is a `ValueError` that says how many there are.

        >>> [puzzle.steps for puzzle in WordGraph.english().puzzles(3, length=4, steps=5, seed=1)]
        [5, 5, 5]
        """
        default_common, default_endpoints = self._puzzle_masks()
        mask = self._native.mask
        request = _puzzles.request(
            count,
            length=length,
            steps=steps,
            seed=seed,
            start=start,
            common=default_common if common is None else mask(common, "common"),
            endpoints=default_endpoints if endpoints is None else mask(endpoints, "endpoints"),
            max_solutions=max_solutions,
        )
        return _native.puzzles(self._native, request, Puzzle)

    def check(
        self, answer: str | Iterable[str], begin: str | None = None, end: str | None = None
    ) -> Verdict:
        """Judge an answer: a sequence of words, or text as people and language models write it.

        >>> WordGraph.english().check("cold -> cald -> card", "cold", "card").reason
        '"cald" is not in the dictionary'
        """
        return _verdict.judge(self._native, answer, begin, end, **self._options)

    def hint(self, word: str, end: str) -> str | None:
        """The next word of the most familiar ladder, or `None` if there is no move to make.

        >>> WordGraph(["cot", "cog", "dog"]).hint("cat", "dog")
        'cot'
        """
        ladders = self._native.ladders(word, end, "word")
        return ladders.most_familiar()[1] if ladders and ladders.steps() else None

    def __repr__(self) -> str:
        options = "".join(f", {name}" for name, is_on in self._options.items() if is_on)
        return (
            f"<WordGraph: {amount(len(self), 'word')}, {amount(self.edge_count, 'edge')}{options}>"
        )

    def _repr_html_(self) -> str:
        sizes = len(self), self.edge_count, self._native.component_count()
        return _html.graph(*sizes, **self._options)

    def __getstate__(self) -> dict[str, Any]:
        contents = self._contents()
        return {"format": PICKLE_FORMAT, **contents._asdict(), "options": dict(self._options)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        version = state.get("format") if isinstance(state, dict) else None
        if version != PICKLE_FORMAT:
            raise ValueError(
                f"this WordGraph was pickled in format {version!r}, and this release reads "
                f"format {PICKLE_FORMAT}: upgrade wordladder"
            )
        try:
            contents = Contents(state["words"], state["rarity"], state["common"], state["plurals"])
            self._build(contents, **state["options"])
        except (KeyError, TypeError, OverflowError) as error:
            raise ValueError(f"this pickled WordGraph is damaged: {error!r}") from error

    def _build(
        self,
        contents: Contents,
        add_remove: bool,
        anagram: bool,
        normalize: bool,
        are_normal: bool = True,
    ) -> WordGraph:
        rules = flag("add_remove", add_remove), flag("anagram", anagram)
        normalize = flag("normalize", normalize)
        rarity = array("I", contents.rarity).tobytes() if contents.rarity else None
        normalizer = _text.normalize if normalize else None
        self._native = _native.Graph(contents.words, rarity, rules, normalizer, are_normal, Ladder)
        self._options = {"add_remove": rules[0], "anagram": rules[1], "normalize": normalize}
        self._common, self._plurals = contents.common, contents.plurals
        self._masks: tuple[bytes, bytes] | None = None
        return self

    def _contents(self) -> Contents:
        words = self._native.words(0, len(self))
        return Contents(words, self._native.rarity(), self._common, self._plurals)

    def _puzzle_masks(self) -> tuple[bytes, bytes]:
        """A byte for each word: whether by default it is common, and whether it is an endpoint."""
        if self._masks is None:
            mask = self._native.mask
            self._masks = (
                b"\1" * len(self) if self._common is None else mask(self._common, "common"),
                mask(self._plurals or (), "plurals").translate(_OPPOSITE),
            )
        return self._masks


def load_english(
    level: int, clean: bool, add_remove: bool, anagram: bool, length: int | None = None
) -> WordGraph:
    contents = _english.load(level, clean, length)
    return object.__new__(WordGraph)._build(contents, add_remove, anagram, normalize=True)


_cached_english: Callable[[int, bool, bool, bool], WordGraph] = functools.lru_cache(8)(load_english)
