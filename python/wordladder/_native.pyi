from collections.abc import Iterable, Sequence
from typing import Any, final

from typing_extensions import Self

from ._engine.options import Options
from ._judge.answers import Readable
from ._puzzles.calendar import Schedule
from ._puzzles.filters import Filters
from ._puzzles.orders import Order
from ._results.ladder import Ladder
from ._results.puzzle import Puzzle
from ._sources.contents import Contents
from ._sources.english.language import Language

__all__ = [
    "AfterReasoning",
    "Collector",
    "Difference",
    "Graph",
    "Job",
    "Ladders",
    "Listing",
    "SearchLimitError",
    "Selection",
    "Spelling",
    "TooFewPuzzlesError",
    "Walk",
    "__version__",
    "adjacency",
    "build",
    "build_english",
    "calendar",
    "check",
    "check_all",
    "chosen_puzzle",
    "components",
    "distance",
    "distances",
    "distances_from",
    "fill_matrix",
    "find_ladder",
    "find_ladders",
    "hardest_pair",
    "histogram",
    "ladder_length",
    "ladder_words",
    "named_sets",
    "neighborhoods",
    "neighbors",
    "offensive_words",
    "puzzles",
    "shortest_ladders",
    "split_of",
    "way_to_show",
    "with_words",
    "without",
    "word_set",
    "word_stats",
]

__version__: str

# An `Iterable` of words is one that `readable_words` has passed.

class SearchLimitError(RuntimeError): ...

class TooFewPuzzlesError(ValueError):
    available: int

@final
class Job:
    def __new__(cls) -> Self: ...
    @property
    def done(self) -> int: ...
    @property
    def total(self) -> int: ...
    def stop(self) -> None: ...

@final
class Spelling:
    def __new__(cls, normalize: str, script: str = ..., listed: Sequence[str] = ...) -> Self: ...
    @property
    def counts_code_points(self) -> bool: ...
    @property
    def is_exact(self) -> bool: ...
    @property
    def is_spaced(self) -> bool: ...
    def letters(self, word: str) -> list[tuple[str, int, int]]: ...
    def spell(self, word: str) -> str: ...

@final
class Difference:
    def __new__(cls, before: str, after: str, spelling: Spelling) -> Self: ...
    @property
    def kind(self) -> str | None: ...
    @property
    def place(self) -> int | None: ...
    @property
    def marked(self) -> list[int]: ...
    @property
    def growth(self) -> int: ...

@final
class Collector:
    def __new__(cls, spelling: Spelling, keeps_names: bool) -> Self: ...
    def names_left_out(self) -> int: ...
    def add(self, entries: list[str] | str) -> None: ...
    def rarity(self, counts: list[float]) -> list[int]: ...
    def words(self) -> list[str]: ...
    def ascii_in_use(self) -> str: ...

@final
class Graph:
    @property
    def edition(self) -> int | None: ...
    @property
    def is_clean(self) -> bool: ...
    def language_sample(self) -> list[str]: ...
    def tag_ladders_with(self, language: Language) -> None: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: object, /) -> bool: ...
    def edge_count(self) -> int: ...
    def component_count(self) -> int: ...
    def words(self, start: int, stop: int) -> list[str]: ...
    def rarity(self) -> list[int]: ...
    def rarity_of(self, word: str) -> int: ...
    def spell(self, word: str, name: str) -> str: ...
    def has_the_moves_of(self, other: Graph) -> bool: ...
    def is_move(self, before: str, after: str) -> bool: ...

# Making a graph
def build(contents: Contents, options: Options, are_normal: bool) -> Graph: ...
def build_english(
    first: str,
    second: str | None,
    top_level: int,
    is_clean: bool,
    length: int | None,
    options: Options,
) -> Graph: ...
def with_words(graph: Graph, words: Iterable[str], options: Options) -> Graph: ...
def without(graph: Graph, words: Iterable[str], options: Options) -> Graph: ...

# Sets of words. A `str` among them is the name of a set.
def named_sets(graph: Graph) -> dict[str, list[int]]: ...
def word_set(graph: Graph, name: str) -> list[str]: ...
def offensive_words(first: str, second: str) -> list[str]: ...

# One question on one list
def ladder_length(
    begin: str, end: str, words: Iterable[str], method: str | None = None, in_place: bool = True
) -> int: ...
def ladder_words(
    begin: str,
    end: str,
    words: Iterable[str],
    all: bool,
    method: str | None = None,
    in_place: bool = True,
) -> tuple[list[str], str | None] | None: ...

# Distances
def neighbors(graph: Graph, word: str) -> list[str]: ...
def distance(graph: Graph, begin: str, end: str) -> int | None: ...
def distances(graph: Graph, pairs: list[Sequence[str]], workers: int) -> list[int | None]: ...
def distances_from(graph: Graph, word: str) -> dict[str, int]: ...

# Ladders
def shortest_ladders(graph: Graph, begin: str, end: str) -> Ladders | None: ...

@final
class Ladders:
    def steps(self) -> int: ...
    def total(self) -> int: ...
    def most_familiar(self) -> Ladder: ...
    def layers(self) -> list[list[str]]: ...
    def index(self, ladder: list[str]) -> int | None: ...
    def walk(self, index: int) -> Walk: ...

@final
class Walk:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Ladder: ...

# Ladders to order
def find_ladder(graph: Graph, order: Order, seed: int | None) -> Ladder | None: ...
def find_ladders(graph: Graph, order: Order) -> Listing | None: ...

@final
class Selection:
    def __new__(cls, graph: Graph, words: Iterable[str]) -> Self: ...

@final
class Listing:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Ladder: ...

# Metrics
def components(graph: Graph) -> list[list[str]]: ...
def hardest_pair(graph: Graph, length: int | None, workers: int) -> list[str]: ...
def histogram(graph: Graph, length: int | None, workers: int, job: Job) -> list[int]: ...
def word_stats(graph: Graph, workers: int, job: Job) -> list[list[Any]]: ...
def neighborhoods(
    graph: Graph, words: Iterable[str], frequency: tuple[list[str], list[float]] | None
) -> list[list[Any]]: ...
def fill_matrix(
    graph: Graph,
    begins: list[str],
    ends: list[str],
    matrix: object,
    layout: object,
    workers: int,
    job: Job,
) -> bool: ...
def adjacency(graph: Graph) -> tuple[bytes, bytes]: ...

# Puzzles
def puzzles(
    kind: type[Puzzle], graph: Graph, filters: Filters, seed: int, start: int, stop: int
) -> list[Puzzle]: ...
def calendar(
    kind: type[Puzzle], graph: Graph, filters: Filters, schedule: Schedule, seed: int
) -> list[Puzzle]: ...
def split_of(word: str) -> int: ...
def chosen_puzzle(
    kind: type[Puzzle],
    graph: Graph,
    begin: str,
    end: str,
    common: Iterable[str] | None,
    is_required: bool,
) -> Puzzle | None: ...
def way_to_show(
    graph: Graph, word: str, end: str, prefers_common: bool, common: Iterable[str] | None
) -> Ladder | None: ...

# Judging
@final
class AfterReasoning:
    def __new__(cls, text: str) -> Self: ...

_Judged = tuple[list[str], int | None, float, str | None, int | None]

def check(
    graph: Graph,
    answer: Readable,
    begin: str | None,
    end: str | None,
    extract: bool | str,
    thinking: bool,
) -> _Judged: ...
def check_all(
    graph: Graph,
    answers: list[Readable],
    pairs: list[Sequence[str]],
    extract: bool | str,
    thinking: bool,
    workers: int,
) -> list[_Judged]: ...
