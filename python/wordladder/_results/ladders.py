"""All the shortest ladders."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from .. import _native
from .._support.arguments import wrong_type
from .._support.light_typing import Any, SupportsIndex, overload
from .._support.wording import amount, quote
from .ladder import Ladder

MAX_SLICE_WORDS = 100_000_000
_LADDERS_LISTED = 5


class Ladders(Sequence[Ladder]):
    """All the shortest ladders between two words: a lazy sequence, in alphabetical order.

    Indexing walks no earlier ladder, and a slice is a list. `len` overflows as it does for a
    `range`; `total` does not. It is equal to a list of the same ladders in the same order.

    >>> ladders = shortest_ladders("aa", "bb", ["ab", "ba", "bb"])
    >>> ladders.total, ladders[-1]
    (2, ['aa', 'ba', 'bb'])
    """

    __module__ = "wordladder"
    __slots__ = ("_begin", "_end", "_explain", "_found", "_graph", "_total")

    def __init__(
        self, graph: _native.Graph, begin: str, end: str, explain: Callable[[str, str], str]
    ) -> None:
        if not isinstance(graph, _native.Graph):
            raise TypeError("Ladders cannot be made directly: call shortest_ladders")
        self._graph, self._begin, self._end = graph, begin, end
        self._explain = explain
        self._found = _native.shortest_ladders(graph, begin, end)
        self._total: int | None = None

    @property
    def total(self) -> int:
        """How many there are, exactly.

        >>> shortest_ladders("aaa", "bbb", "aab aba baa abb bab bba bbb".split()).total
        6
        """
        if self._total is None:
            self._total = self._found.total() if self._found else 0
        return self._total

    def __bool__(self) -> bool:
        return self._found is not None

    def __len__(self) -> int:
        if self.total > sys.maxsize:
            raise OverflowError(f"{amount(self.total, 'ladder')} are too many for len: use .total")
        return self.total

    def __iter__(self) -> Iterator[Ladder]:
        return self._walk(0)

    def __reversed__(self) -> Iterator[Ladder]:
        return (self[index] for index in range(self.total - 1, -1, -1))

    @overload
    def __getitem__(self, index: SupportsIndex) -> Ladder: ...
    @overload
    def __getitem__(self, index: slice) -> list[Ladder]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Ladder | list[Ladder]:
        if isinstance(index, slice):
            return self._slice(range(self.total)[index])
        if not hasattr(index, "__index__"):
            raise wrong_type("index", index, "int or slice")
        number = operator.index(index)
        if not -self.total <= number < self.total:
            raise IndexError(f"index out of range for {amount(self.total, 'ladder')}")
        return next(self._walk(number % self.total))

    def __contains__(self, ladder: object) -> bool:
        if not self._found or not isinstance(ladder, list):
            return False
        graph = self._graph
        return (
            len(ladder) == self._found.steps() + 1
            and ladder[0] == graph.spell(self._begin, "begin")
            and ladder[-1] == graph.spell(self._end, "end")
            and all(word in graph and word == graph.spell(word, "word") for word in ladder[1:])
            and all(map(graph.is_move, ladder, ladder[1:]))
        )

    # The inherited `count` and `index` would walk every ladder.
    def count(self, value: object) -> int:
        """1 if `value` is one of the ladders, else 0.

        >>> shortest_ladders("aa", "bb", ["ab", "bb"]).count(["aa", "ab", "bb"])
        1
        """
        return int(value in self)

    def index(self, value: list[str], start: int = 0, stop: int | None = None) -> int:
        """The position of a ladder, found without walking those before it.

        >>> shortest_ladders("aa", "bb", ["ab", "ba", "bb"]).index(["aa", "ba", "bb"])
        1
        """
        low, high, _ = slice(start, stop).indices(self.total)
        index = self._found.index(list(value)) if self._found and value in self else None
        if index is None or not low <= index < high:
            raise ValueError("value is not one of the ladders")
        return index

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Ladders):
            return self._has_the_ladders_of(other)
        if isinstance(other, list | tuple):
            return self.total == len(other) and all(map(operator.eq, self, other))
        return NotImplemented

    def __hash__(self) -> int:
        # With no ladders, this is the hash of the empty tuple, which is equal to them.
        return hash(tuple(next(iter(self), ())))

    def __copy__(self) -> Ladders:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(
            "Ladders is lazy, and cannot be pickled. Use list(ladders) or a slice of "
            "them; or pickle the WordGraph, and ask it again"
        )

    def __repr__(self) -> str:
        return f"<Ladders: {self._summary()}>"

    def to_svg(self) -> str | None:
        """A drawing of them all, a row for each step, as an SVG document. `None` if there are none.

        >>> shortest_ladders("aa", "bb", ["ab", "ba", "bb"]).to_svg()[:4]
        '<svg'
        """
        from .._render import diagram

        if not self._found:
            return None
        best, rarity = self._found.most_familiar(), self._graph.rarity_of
        layers = [{word: rarity(word) for word in layer} for layer in self._layers()]
        return diagram.ladders(self._summary(), layers, best, self._graph.is_move)

    _repr_svg_ = to_svg

    def _repr_html_(self) -> str:
        from .._render import markup, notebook

        if (drawing := self.to_svg()) is None:
            return notebook.block(markup.escape(self._summary()))
        return notebook.ladders(self._summary(), drawing, self[:_LADDERS_LISTED], self.total)

    def _layers(self) -> list[list[str]]:
        """The words that can stand at each step."""
        if not self._found:
            return []
        layers = self._found.layers()
        has_outsider = len(layers) == self._found.steps()
        return [[self._graph.spell(self._begin, "begin")], *layers] if has_outsider else layers

    def _has_the_ladders_of(self, other: Ladders) -> bool:
        """The ladders are all the ways down the layers, so those and their moves decide."""
        layers = self._layers()
        if layers != other._layers():
            return False
        return self._graph.has_the_moves_of(other._graph) or all(
            self._graph.is_move(a, b) == other._graph.is_move(a, b)
            for upper, lower in pairwise(layers)
            for a in upper
            for b in lower
        )

    def _summary(self) -> str:
        ends = f"from {quote(self._begin)} to {quote(self._end)}"
        if not self._found:
            return f"no ladder {ends}: {self._explain(self._begin, self._end)}"
        return f"{amount(self.total, 'ladder')} of {amount(self._found.steps(), 'step')} {ends}"

    def _walk(self, index: int) -> Iterator[Ladder]:
        return self._found.walk(index) if self._found else iter(())

    def _slice(self, indexes: range) -> list[Ladder]:
        if not self._found:
            return []
        most = max(MAX_SLICE_WORDS // (self._found.steps() + 1), 1)
        if indexes[most:]:
            raise MemoryError(f"too many ladders for one slice: the limit is {most}; iterate")
        if indexes.step == 1:
            return list(islice(self._walk(indexes.start), len(indexes)))
        return [self[index] for index in indexes]
