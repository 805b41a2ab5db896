"""`WordGraph`: a dictionary prepared for many questions."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike

from . import _native
from ._graph import building, reasons, word_sets
from ._graph.check import check, check_all
from ._graph.game import Game
from ._graph.options import Options
from ._results.ladder import Ladder, ladder_in
from ._results.ladders import Ladders
from ._results.puzzle import Puzzle
from ._results.verdict import Verdict
from ._sources.contents import contents_of, listed_contents
from ._sources.english import LOWEST_LEVEL, TOP_LEVEL
from ._sources.normalized_words import _NormalizedWords
from ._support import arguments
from ._support.arguments import flag
from ._support.iterables import is_file, readable_pairs
from ._support.light_typing import Any, Date, Stream
from ._support.moves import Moves, chosen_moves
from ._support.wording import amount

# A method that few scripts call imports its module itself, so that the others start faster.


class WordGraph:
    """Words and the moves between them: immutable, safe to share between threads, picklable.

    `words` is any iterable of `str`, or a `Path` or an open file, which `from_file` reads. A
    mapping gives each word a count, which says how common it is.

    `add_remove` also allows adding or removing a letter, and `anagram` rearranging the letters.

    `normalize` strips, lower-cases and NFC-composes the words, and every word asked about. By
    default it is on for a file or a list from `read_words`, and off for your own strings.
    "unaccented" also drops Latin and Greek marks, and "turkish" lower-cases I to ı.

    `letters` says what a letter is, if not a code point: "graphemes", "jamo", "spaced" or a list.

    >>> graph = WordGraph(["cold", "cord", "card", "ward", "warm"])
    >>> len(graph), "card" in graph, graph.distance("cold", "warm")
    (5, True, 4)
    """

    __module__ = "wordladder"
    __slots__ = ("__weakref__", "_is_excerpt", "_native")

    def __init__(
        self,
        words: Iterable[str] | PathLike[Any] | Stream,
        *,
        add_remove: bool = False,
        anagram: bool = False,
        normalize: bool | str | None = None,
        letters: str | Iterable[str] | None = None,
    ) -> None:
        moves = chosen_moves(add_remove=add_remove, anagram=anagram)
        if normalize is None:
            normalize = type(words) is _NormalizedWords or is_file(words)
        if is_file(words):
            self._adopt(building.from_file(words, Options(moves, normalize, letters)))
            return
        if isinstance(words, WordGraph):
            contents, are_lines = building.contents_in(words._native), words._options.are_lines
        else:
            contents, are_lines = listed_contents(words)
        options = Options(moves, normalize, letters, are_lines=are_lines)
        self._adopt(building.from_contents(contents, options))

    @classmethod
    def english(
        cls,
        *,
        level: int = 70,
        clean: bool = True,
        add_remove: bool = False,
        anagram: bool = False,
    ) -> WordGraph:
        """The built-in dictionary, SCOWL, from `level` 10 (the commonest words) up to 70.

        `clean` leaves out slurs and obscenities. The graph is normalised, and built only once.

        >>> WordGraph.english(level=35).distance("COLD", "WARM")
        4
        """
        level = arguments.integer("level", level, LOWEST_LEVEL, TOP_LEVEL)
        moves = chosen_moves(add_remove=add_remove, anagram=anagram)
        return _cached_english(level, flag("clean", clean), moves)

    @classmethod
    def from_file(
        cls,
        path: str | bytes | PathLike[Any] | Stream,
        *,
        encoding: str | None = None,
        column: str | int | None = None,
        pattern: str | None = None,
        names: bool | None = None,
        add_remove: bool = False,
        anagram: bool = False,
        normalize: bool | str = True,
        letters: str | Iterable[str] | None = None,
    ) -> WordGraph:
        """The graph of a file (see `read_words`). Any counts in it say how common each word is.

        `normalize=False` keeps the case and form of each entry, as a notation such as SAMPA needs.

        >>> _ = Path("words.csv").write_text("word,count\\nCOT,9\\nCAG,1\\nCOG,5\\n")
        >>> WordGraph.from_file("words.csv").shortest_ladder("cat", "cog")
        ['cat', 'cot', 'cog']
        """
        options = Options(chosen_moves(add_remove=add_remove, anagram=anagram), normalize, letters)
        reading = {"encoding": encoding, "column": column, "pattern": pattern, "names": names}
        return cls._of(building.from_file(path, options, None, **reading))

    def __len__(self) -> int:
        return len(self._native)

    def __contains__(self, word: object) -> bool:
        return word in self._native

    def __iter__(self) -> Iterator[str]:
        batches = (self._native.words(start, start + 4096) for start in range(0, len(self), 4096))
        return itertools.chain.from_iterable(batches)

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
        return WordGraph._of(building.without(self._native, words))

    def with_words(self, words: Iterable[str]) -> WordGraph:
        """A new graph that also has `words`. The new ones are the rarest, and in no named set.

        >>> WordGraph(["cat", "dot"]).with_words(["cot"]).shortest_ladder("cat", "dot")
        ['cat', 'cot', 'dot']
        """
        return WordGraph._of(building.with_words(self._native, words))

    def word_set(self, name: str) -> frozenset[str]:
        """The words that `common` means by "everyday" or "children", in the built-in English.

        >>> "hen" in WordGraph.english().word_set("children")
        True
        """
        return word_sets.word_set(self._native, name)

    def neighbors(self, word: str) -> list[str]:
        """The words one move from `word`, alphabetically. `word` need not be in the graph.

        >>> WordGraph(["cat", "cot", "dog"]).neighbors("cut")
        ['cat', 'cot']
        """
        return _native.neighbors(self._native, word)

    def distance(self, begin: str, end: str) -> int | None:
        """The steps in a shortest ladder, or `None` if there is no ladder.

        >>> WordGraph.english().distance("cold", "warm")
        4
        """
        return _native.distance(self._native, begin, end)

    def distances(
        self, pairs: Iterable[Iterable[str]], *, workers: int | None = None
    ) -> list[int | None]:
        """The `distance` of each pair, on at most `workers` threads; by default, one a core.

        >>> WordGraph.english().distances([("cold", "warm"), ("cold", "hot")])
        [4, None]
        """
        threads = arguments.workers(workers)
        return _native.distances(self._native, readable_pairs("pairs", pairs), threads)

    def distances_from(self, word: str) -> dict[str, int]:
        """The steps to every word that a ladder from `word` reaches, nearest first.

        >>> WordGraph(["cat", "cot", "cog", "emu"]).distances_from("cat")
        {'cat': 0, 'cot': 1, 'cog': 2}
        """
        return _native.distances_from(self._native, word)

    def shortest_ladder(self, begin: str, end: str) -> Ladder | None:
        """The most familiar of the shortest ladders, or `None` if there is no ladder.

        That is the one whose rarest inner word is commonest, and then the one with fewest rare
        words.

        >>> WordGraph({"cag": 1, "cot": 9, "cog": 5}).shortest_ladder("cat", "cog")
        ['cat', 'cot', 'cog']
        """
        ladders = _native.shortest_ladders(self._native, begin, end)
        return ladders.most_familiar() if ladders else None

    def shortest_ladders(self, begin: str, end: str) -> Ladders:
        """All the shortest ladders, lazily and in alphabetical order.

        >>> list(WordGraph(["cag", "cot", "cog"]).shortest_ladders("cat", "cog"))
        [['cat', 'cag', 'cog'], ['cat', 'cot', 'cog']]
        """
        return Ladders(self._native, begin, end, self.explain)

    def find_ladder(
        self,
        begin: str,
        end: str,
        *,
        steps: int | tuple[int, int] | None = None,
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        common: Iterable[str] | int | None = None,
        shortcuts: bool = True,
        seed: int | str | None = None,
    ) -> Ladder | None:
        """A ladder that meets your conditions in the fewest allowed `steps`, or `None`.

        No word repeats. It passes through `via` in that order and through nothing in `avoid`, and
        its other inner words are `common`. It prefers familiar words and few shortcuts. A shortcut
        is two words that are one move apart but not next to each other. `shortcuts=False` forbids
        those. A `seed` varies the choice. A search that would take more than a few seconds raises
        `SearchLimitError`. In English, it takes more steps where that avoids a word that puzzles
        never show.

        >>> graph = WordGraph(["cot", "cut", "cog", "dog", "dug", "hug", "hut"])
        >>> graph.find_ladder("cat", "dog", via=["hug"])
        ['cat', 'cut', 'hut', 'hug', 'dug', 'dog']
        """
        from ._graph import orders

        steps = (0, arguments.MANY_STEPS) if steps is None else steps
        order = orders.Order(
            self._native,
            begin,
            end,
            steps=steps,
            via=via,
            avoid=avoid,
            common=common,
            shortcuts=shortcuts,
        )
        return orders.find_one(order, seed)

    def find_ladders(
        self,
        begin: str,
        end: str,
        *,
        steps: int | tuple[int, int],
        via: Iterable[str] = (),
        avoid: Iterable[str] = (),
        common: Iterable[str] | int | None = None,
        shortcuts: bool = True,
    ) -> Iterator[Ladder]:
        """Every ladder that `find_ladder` could give, lazily: shorter first, then alphabetically.

        >>> list(WordGraph(["cot", "cut"]).find_ladders("cat", "cut", steps=(1, 2)))
        [['cat', 'cut'], ['cat', 'cot', 'cut']]
        """
        from ._graph import orders

        order = orders.Order(
            self._native,
            begin,
            end,
            steps=steps,
            via=via,
            avoid=avoid,
            common=common,
            shortcuts=shortcuts,
        )
        return orders.find_all(order)

    def explain(self, begin: str, end: str) -> str:
        """A sentence: how many steps the ladder takes, or why there is none.

        >>> print(WordGraph.english().explain("cold", "hot"))
        "cold" and "hot" have different lengths: 4 letters and 3
        """
        return reasons.for_pair(self._native, begin, end, is_excerpt=self._is_excerpt)

    def components(self) -> list[list[str]]:
        """The sets of words that ladders connect: largest first, each in alphabetical order.

        >>> WordGraph(["emu", "cot", "cat"]).components()
        [['cat', 'cot'], ['emu']]
        """
        return _native.components(self._native)

    def hardest_ladder(
        self, *, length: int | None = None, workers: int | None = None
    ) -> Ladder | None:
        """A longest shortest ladder, or `None` if no two words are connected.

        Its ends are the alphabetically first such pair, among the words of `length` letters.

        >>> WordGraph(["cat", "cot", "cog", "dog"]).hardest_ladder()
        ['cat', 'cot', 'cog', 'dog']
        """
        pair = _native.hardest_pair(
            self._native, arguments.length(length), arguments.workers(workers)
        )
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
        from ._graph import network

        length, threads = arguments.length(length), arguments.workers(workers)
        return network.distance_histogram(self._native, length, threads, progress)

    def word_stats(
        self, *, workers: int | None = None, progress: Callable[[int, int], object] | None = None
    ) -> dict[str, list[Any]]:
        """Columns for `pandas.DataFrame`, with a row for each word in iteration order.

        They are `word`, `length`, `degree`, `clustering`, `component` (an index into `components`),
        `component_size`, `eccentricity` and `closeness` (within the component; 0 for a lone word).

        >>> table = WordGraph(["cat", "cot", "cog"]).word_stats()
        >>> table["word"], table["degree"], table["eccentricity"]
        (['cat', 'cog', 'cot'], [1, 1, 2], [2, 2, 1])
        """
        from ._graph import network

        return network.word_stats(self._native, arguments.workers(workers), progress)

    def neighborhoods(
        self, words: Iterable[str] | None = None, *, frequency: Mapping[str, float] | None = None
    ) -> dict[str, list[Any]]:
        """Columns for `pandas.DataFrame`, with a row for each of `words`, listed or not.

        They are `word`, `listed`, `degree`, `clustering` (NaN below two neighbours), `spread` (at
        how many places a change gives a word) and `neighbors`. `frequency` adds the neighbours'
        `mean_frequency`, and how many are `commoner` than the word. A word that it lacks counts 0,
        and it is a `ValueError` if it lacks them all.

        >>> table = WordGraph(["cat", "cot", "hut"]).neighborhoods(["cut"], frequency={"cat": 9})
        >>> table["degree"], table["spread"], table["mean_frequency"], table["commoner"]
        ([3], [2], [3.0], [1])
        """
        from ._graph import network

        return network.neighborhoods(self._native, words, frequency)

    def distance_matrix(
        self,
        rows: Iterable[str] | None = None,
        columns: Iterable[str] | None = None,
        *,
        workers: int | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> Any:
        """A NumPy array of `distance(row, column)`, with -1 for none. Needs the `numpy` extra.

        `rows` defaults to all the words, and `columns` to `rows`. It is `int16`, or `int32` where a
        distance needs that. More than a billion entries raise `MemoryError`.

        >>> WordGraph(["cat", "cot", "emu"]).distance_matrix(columns=["cot"]).tolist()
        [[1], [0], [-1]]
        """
        from ._graph import network

        threads = arguments.workers(workers)
        return network.distance_matrix(self._native, rows, columns, threads, progress)

    def to_networkx(self) -> Any:
        """A `networkx.Graph` whose nodes are the words. Needs the `networkx` extra.

        >>> list(WordGraph(["cat", "cot", "emu"]).to_networkx().edges)
        [('cat', 'cot')]
        """
        from ._graph import export

        return export.to_networkx(self._native)

    def to_scipy(self) -> Any:
        """The adjacency matrix as a `csr_array`, in iteration order. Needs the `scipy` extra.

        >>> WordGraph(["cat", "cot"]).to_scipy().toarray().tolist()
        [[0.0, 1.0], [1.0, 0.0]]
        """
        from ._graph import export

        return export.to_scipy(self._native)

    def puzzles(
        self,
        count: int,
        *,
        length: int | None = None,
        steps: int | tuple[int, int] | None = None,
        seed: int | str | None = None,
        start: int = 0,
        common: Iterable[str] | int | None = None,
        endpoints: Iterable[str] | int | None = None,
        max_solutions: int | None = None,
        begin: str | None = None,
        end: str | None = None,
        detour: int | tuple[int, int] | None = None,
        split: str | None = None,
        workers: int | None = None,
    ) -> list[Puzzle]:
        """`count` fair puzzles, from position `start` of the sequence that `seed` determines.

        A puzzle joins two `endpoints` of `length` letters. Its `steps` (a number, or an inclusive
        pair) is their distance in the whole graph, and its solution takes that many steps with
        `common` words alone, including the ends. It has at most `max_solutions` shortest ladders.
        By default it has 3 to 8 steps, and uses the everyday words of English or the commonest of a
        long list. Both sets may be a number of the commonest words, or in English "everyday" or
        "children".

        `begin` or `end` fixes that end of every puzzle. `detour` is `steps` minus the number of
        places in which the ends differ. `split` is "train", "validation" or "test", and no two
        splits share an end. Asking for more puzzles than exist raises `TooFewPuzzlesError`.
        `workers` is the most threads to use, and changes no puzzle.

        >>> [puzzle.steps for puzzle in WordGraph.english().puzzles(3, length=4, steps=5, seed=1)]
        [5, 5, 5]
        """
        from ._graph.filters import Filters
        from ._graph.puzzles import draw

        filters = Filters(
            self._native,
            length=length,
            steps=steps,
            common=common,
            endpoints=endpoints,
            max_solutions=max_solutions,
            begin=begin,
            end=end,
            detour=detour,
            split=split,
            workers=workers,
        )
        return draw(filters, seed, start, count)

    def puzzle(self, begin: str, end: str, *, common: Iterable[str] | int | None = None) -> Puzzle:
        """The puzzle of a pair that you chose. With no ladder, a `ValueError` says why.

        Its `steps` is par in the whole graph. Its `solution` is a shortest ladder through `common`
        words, or if there is none, the most familiar shortest ladder. It is `fair` if
        `common` words reach par.

        >>> puzzle = WordGraph.english().puzzle("lion", "lamb")
        >>> puzzle.steps, puzzle.fair, puzzle.solution.steps > puzzle.steps
        (3, False, True)
        """
        from ._graph.puzzles import chosen

        return chosen(self._native, begin, end, common)

    def calendar(
        self,
        days: int,
        *,
        seed: int | str,
        cycle: Iterable[int | tuple[int, int]] | None = None,
        spacing: int = 30,
        skip: Iterable[str] = (),
        keep: Mapping[int, Puzzle | Sequence[str]] | None = None,
        related: bool = False,
        length: int | None = None,
        steps: int | tuple[int, int] | None = None,
        common: Iterable[str] | int | None = None,
        endpoints: Iterable[str] | int | None = None,
        max_solutions: int | None = None,
        begin: str | None = None,
        end: str | None = None,
        detour: int | tuple[int, int] | None = None,
        split: str | None = None,
    ) -> list[Puzzle]:
        """A puzzle for each of `days`. The other filters are those of `puzzles`.

        `cycle` gives the steps of each day, and repeats. No pair comes twice, and no word is an end
        twice within `spacing` days, unless that end is fixed. No day shows a word of `skip`, and
        the days that show none without `skip` stay the same. A longer calendar starts with the
        shorter.

        `keep` maps a day's index to a `Puzzle` or a `(begin, end)`, which that day has whatever the
        seed and the filters. With `related`, a day takes one of `related_pairs` while any fits.

        >>> week = WordGraph.english().calendar(7, seed="my site", cycle=[4, 5, 6])
        >>> [day.steps for day in week]
        [4, 5, 6, 4, 5, 6, 4]
        """
        from ._graph.calendar import Schedule, deal
        from ._graph.filters import Filters

        if cycle is not None and steps is not None:
            raise ValueError("cycle and steps both give the steps of each day: pass only one")
        filters = Filters(
            self._native,
            length=length,
            steps=steps,
            common=common,
            endpoints=endpoints,
            max_solutions=max_solutions,
            begin=begin,
            end=end,
            detour=detour,
            split=split,
        )
        return deal(filters, Schedule(filters, days, cycle, spacing, skip, keep, related), seed)

    def check(
        self,
        answer: str | Iterable[Any] | None,
        begin: str | None = None,
        end: str | None = None,
        *,
        extract: bool | str | None = None,
        thinking: bool = False,
    ) -> Verdict:
        """Judge an answer: a sequence of words, or text as people and language models write it.

        With `begin` and `end`, the text may hold reasoning, prose and several tries. The last
        ladder that it offers is judged, right or wrong, and a bare list of words is judged whole.
        The answer may then also be `None`, a chat message or a list of messages.

        `extract="tagged"` reads only closed answer tags or a box. `extract=False` takes all the
        text for the answer, as a call without both ends does. `extract=True` always looks for the
        last ladder, even in a bare list. `thinking` says that the text starts inside its reasoning.

        >>> WordGraph.english().check("cold -> cald -> card", "cold", "card").reason
        '"cald" is not in the dictionary'
        """
        return check(self._native, answer, begin, end, extract, thinking)

    def check_all(
        self,
        answers: Iterable[str | Iterable[Any] | None],
        pairs: Iterable[Puzzle | Iterable[str]],
        *,
        extract: bool | str | None = None,
        thinking: bool = False,
        workers: int | None = None,
    ) -> list[Verdict]:
        """`check` each answer against its `Puzzle` or `(begin, end)`, on at most `workers` threads.

        >>> answers, pairs = ["cat, cot, cog", "cat, cot"], [("cat", "cog")] * 2
        >>> verdicts = WordGraph.english().check_all(answers, pairs)
        >>> [round(verdict.progress, 2) for verdict in verdicts]
        [1.0, 0.33]
        """
        return check_all(
            self._native, answers, pairs, extract, thinking, arguments.workers(workers)
        )

    def hint(self, word: str, end: str, *, common: Iterable[str] | int | None = None) -> str | None:
        """The next word on the way to `end`, or `None` if there is no ladder or no move to make.

        It follows the shortest ladder of `common` words, which may be longer than par. If there is
        none it uses any words, and mild ones only if it must. For a series of hints that all follow
        one ladder, use `game`.

        >>> WordGraph(["cot", "cog", "dog"]).hint("cat", "dog")
        'cot'
        """
        usable = word_sets.choice(self._native, "common", common)
        way = _native.way_to_show(self._native, word, end, usable)
        way = way or self.shortest_ladder(word, end)
        return way[1] if way and way.steps else None

    def game(self, begin: str, end: str, *, common: Iterable[str] | int | None = None) -> Game:
        """A game to play a move at a time. With no ladder, a `ValueError` says why.

        Its hints lead through `common` words where they can, as in `puzzle`.

        >>> game = WordGraph.english().game("cold", "warm")
        >>> game.move("cord"), game.move("warm"), game.reason
        (True, False, '"cord" to "warm" changes 3 letters')
        """
        return Game(self._native, begin, end, common)

    def site(
        self,
        puzzles: Iterable[Puzzle | Sequence[str]],
        *,
        start: Date,
        title: str | None = None,
        language: str | Mapping[str, str | Sequence[str]] = "en",
        common: Iterable[str] | int | None = None,
    ) -> str:
        """A daily game, as one self-contained HTML document: a puzzle a day, from `start`.

        Each is a `Puzzle` or a `(begin, end)`. The page accepts the moves that this graph does.
        `language` is "en", "de", "es", "fr" or "ko", or a mapping of your own labels. Hints lead
        through `common` words where they can, as in `game`.

        >>> from datetime import date
        >>> english = WordGraph.english()
        >>> year = english.calendar(365, seed="my site", length=4, related=True)
        >>> page = english.site(year, start=date(2027, 1, 1), title="Rungs")
        >>> _ = Path("index.html").write_text(page, "utf-8")
        """
        from ._site import site_document

        return site_document(self._native, puzzles, start, title, language, common)

    def __repr__(self) -> str:
        sizes = [amount(len(self), "word"), amount(self.edge_count, "edge")]
        labels = [*sizes, *self._origin_labels(), *self._options.labels()]
        return f"<WordGraph: {', '.join(labels)}>"

    def _repr_html_(self) -> str:
        from ._render import notebook

        rules = ". ".join([*self._origin_labels(), self._options.sentences()])
        return notebook.graph(len(self), self.edge_count, self._native.component_count(), rules)

    def _origin_labels(self) -> list[str]:
        return ["English"] if self._native.is_built_in else []

    def __getstate__(self) -> dict[str, Any]:
        from ._graph import pickles

        return pickles.state_of(self._native)

    def __setstate__(self, state: dict[str, Any]) -> None:
        from ._graph import pickles

        self._adopt(pickles.graph_from(state))

    @classmethod
    def _of(cls, native: _native.Graph, *, is_excerpt: bool = False) -> WordGraph:
        """An excerpt has only the few words of a list that one question needs."""
        graph = object.__new__(cls)
        graph._native, graph._is_excerpt = native, is_excerpt
        return graph

    def _adopt(self, native: _native.Graph) -> None:
        self._native, self._is_excerpt = native, False

    # The members below are for worksheets, calendars, traces and commands. They are not public.

    @property
    def _options(self) -> Options:
        return self._native.options

    @property
    def _is_built_in(self) -> bool:
        return self._native.is_built_in

    @property
    def _is_english(self) -> bool:
        return self._native.language.is_english()

    @property
    def _has_childrens_words(self) -> bool:
        return self._native.has_childrens_words

    @property
    def _has_common_words(self) -> bool:
        """If not, every word counts as common."""
        return _native.puzzle_set(self._native, "common") is not None

    def _spell(self, word: str, argument: str = "word") -> str:
        return self._native.spell(word, argument)

    def _rarity(self, word: str) -> int:
        return self._native.rarity_of(word)

    def _is_move(self, before: str, after: str) -> bool:
        return self._native.is_move(before, after)

    def _left_out_as_a_name(self, word: str) -> bool:
        return reasons.is_left_out_as_a_name(self._native, word)

    def _left_out_as_offensive(self, word: str) -> bool:
        return reasons.is_left_out_as_offensive(self._native, word)

    def _par_of(self, place: str, begin: str, end: str) -> int:
        from ._graph.settled import par_of

        return par_of(self._native, place, begin, end)

    def _ladder(self, words: list[str]) -> Ladder:
        return ladder_in(self._native, words)

    def _words_to_show(self, common: Iterable[str] | int) -> list[str]:
        """Without the words that no puzzle shows."""
        return _native.words_to_show(self._native, word_sets.choice(self._native, "common", common))

    def _selection(self, words: Iterable[str]) -> Any:
        """`words`, looked up once, to pass as `common` many times."""
        return word_sets.looked_up(self._native, words)

    def _with_move(self, move: str) -> WordGraph:
        contents, options = building.contents_in(self._native), self._options.with_move(move)
        return WordGraph._of(building.from_contents(contents, options, are_normalized=True))

    def _only(self, words: Iterable[str]) -> WordGraph:
        """With the same options, but no commonness and no named sets."""
        native = building.from_contents(contents_of(words), self._options, are_normalized=True)
        return WordGraph._of(native)


@functools.lru_cache(8)
def _cached_english(level: int, clean: bool, moves: Moves) -> WordGraph:
    return WordGraph._of(building.english(level, clean, Options(moves, normalize=True)))
