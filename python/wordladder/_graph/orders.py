"""Ladders to order."""

from collections.abc import Iterable, Iterator, Set

from .. import _native
from .._native import Graph
from .._results.ladder import Ladder
from .._support import arguments
from .._support.iterables import listed_words
from .._support.seeds import seed_key
from .._support.spelling import SpelledWords
from .._support.wording import quote
from .word_sets import choice


class Order:
    """The validated conditions on a ladder. Rust reads these attributes."""

    def __init__(
        self,
        graph: Graph,
        begin: str,
        end: str,
        *,
        steps: int | tuple[int, int],
        via: Iterable[str],
        avoid: Iterable[str],
        common: Iterable[str] | int | None,
        shortcuts: bool,
    ) -> None:
        self.graph = graph
        self.begin, self.end = graph.spell(begin, "begin"), graph.spell(end, "end")
        self.fewest_steps, self.most_steps = arguments.span("steps", steps, 0)
        if isinstance(via, set | frozenset):
            raise arguments.wrong_type("via", via, "a sequence of words: their order matters")
        self.via = graph.spell_all(listed_words("via", via), "via")
        if not isinstance(avoid, SpelledWords):
            avoid = SpelledWords(graph.spell_all(listed_words("avoid", avoid), "avoid"))
        self.avoid = avoid
        self.common = choice(graph, "common", common)
        self.shortcuts = arguments.flag("shortcuts", shortcuts)
        self._check_via()

    def settled_at_once(self) -> list[Ladder] | None:
        """All the ladders, if the ends alone decide them. `None` if a search is needed."""
        if self.begin in self.avoid or self.end in self.avoid:
            return []
        if self.begin != self.end:
            return None
        if self.via or self.fewest_steps > 0:
            return []
        found = _native.shortest_ladders(self.graph, self.begin, self.end)
        return [found.most_familiar()] if found else []

    def _check_via(self) -> None:
        earlier: set[str] = set()
        for at, word in enumerate(self.via):
            if fault := self._fault_of(word, earlier):
                raise ValueError(f"via[{at}], {quote(word)}, {fault}")
            earlier.add(word)

    def _fault_of(self, required: str, earlier: Set[str]) -> str | None:
        if required in (self.begin, self.end):
            return "is an end of the ladder, and no word may repeat"
        if required not in self.graph:
            return "is not in the dictionary"
        if required in earlier:
            return "is required twice, and no word may repeat"
        return "is also to be avoided" if required in self.avoid else None


def find_one(order: Order, seed: int | str | None) -> Ladder | None:
    graph, key = order.graph, None if seed is None else seed_key(seed)
    if (ladders := order.settled_at_once()) is not None:
        return ladders[0] if ladders else None
    return _native.find_ladder(graph, order, key)


def find_all(order: Order) -> Iterator[Ladder]:
    if (ladders := order.settled_at_once()) is not None:
        return iter(ladders)
    return _native.find_ladders(order.graph, order) or iter(())
