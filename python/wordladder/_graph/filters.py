"""Which pairs of words qualify as puzzles."""

import copy

from .. import _native
from .._native import Graph
from .._support import arguments
from .._support.arguments import integer, span
from .._support.wording import quote
from . import reasons
from .word_sets import Choice, choice

SPLITS = ("train", "validation", "test")
_USUAL_STEPS = 3, 8
#: The default when no puzzle has the usual number of steps.
FEWER_STEPS = 1, 2


class Filters:
    """The validated filters. Rust reads these attributes."""

    def __init__(
        self,
        graph: Graph,
        *,
        length: int | None = None,
        steps: int | tuple[int, int] | None = None,
        common: Choice = None,
        endpoints: Choice = None,
        max_solutions: int | None = None,
        begin: str | None = None,
        end: str | None = None,
        detour: int | tuple[int, int] | None = None,
        split: str | None = None,
        workers: int | None = None,
    ) -> None:
        self.graph = graph
        self.common = choice(graph, "common", common)
        self.endpoints = choice(graph, "endpoints", endpoints)
        self.workers = arguments.workers(workers)
        self.length = arguments.length(length)
        self.has_usual_steps = steps is None
        self.steps = _USUAL_STEPS if steps is None else span("steps", steps, 1)
        self.detour = None if detour is None else span("detour", detour, 0)
        self.max_solutions = (
            None if max_solutions is None else integer("max_solutions", max_solutions, 1, 2**63)
        )
        self.begin = None if begin is None else graph.spell(begin, "begin")
        self.end = None if end is None else graph.spell(end, "end")
        if self.end is not None and self.end not in graph:
            raise ValueError(f"end: {reasons.not_a_word(graph, self.end)}")
        self.split = None if split is None else self._number_of(split)

    def with_steps(self, steps: tuple[int, int]) -> "Filters":
        changed = copy.copy(self)
        changed.steps, changed.has_usual_steps = steps, False
        return changed

    def _number_of(self, split: str) -> int:
        if not isinstance(split, str):
            raise arguments.wrong_type("split", split, "str")
        if split not in SPLITS:
            raise ValueError(f'split must be "train", "validation" or "test", not {quote(split)}')
        for name, word in (("begin", self.begin), ("end", self.end)):
            if word is not None and (own := SPLITS[_native.split_of(word)]) != split:
                raise ValueError(f'{name}: {quote(word)} is in the split "{own}", not "{split}"')
        return SPLITS.index(split)
