"""The textbook search, a level at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from .._render import notebook
from .._render.markup import escape
from .._results.ladder import Ladder
from .._small_graphs import graph_for
from .._solve import Words
from .._support.arguments import flag
from .._support.wording import amount, printable, quote
from .._word_graph import WordGraph
from . import columns

Side = Literal["begin", "end"]


class Level(NamedTuple):
    side: Side
    #: The steps from that side's own end.
    depth: int
    words: list[str]


def trace(begin: str, end: str, words: Words = None, *, two_ended: bool = False) -> "Trace":
    """The levels of a breadth-first search from `begin`, up to the one that holds `end`.

    With `two_ended`, it grows whichever side has the smaller last level, until the two meet.
    `words` is as for `ladder_length`.

    >>> print(trace("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]))
    0  hit
    1  hot
    2  dot lot
    3  dog log
    4  cog
    A ladder of 5 words: hit -> hot -> dot -> dog -> cog
    The search visited 7 words.
    """
    two_ended = flag("two_ended", two_ended)
    graph = graph_for(end, words)
    if graph is None:
        graph = WordGraph(words)  # type: ignore[arg-type]
    ladder = graph.shortest_ladder(begin, end)
    begin, end = graph._spell(begin, "begin"), graph._spell(end, "end")
    levels = one_ended = _from_one_end(graph, begin, end) if end in graph else []
    if two_ended and levels:
        levels = _from_both_ends(graph, begin, end)
    return Trace(levels, ladder, (begin, end), graph, len(_words_of(one_ended)))


def _spread(graph: WordGraph, side: Side, word: str) -> Iterator[Level]:
    steps = {word: 0} | graph.distances_from(word)
    for depth, words in groupby(steps, steps.__getitem__):
        yield Level(side, depth, sorted(words))


def _from_one_end(graph: WordGraph, begin: str, end: str) -> list[Level]:
    levels = []
    for level in _spread(graph, "begin", begin):
        levels.append(level)
        if end in level.words:
            break
    return levels


def _from_both_ends(graph: WordGraph, begin: str, end: str) -> list[Level]:
    spreads = {"begin": _spread(graph, "begin", begin), "end": _spread(graph, "end", end)}
    last = {side: next(spread) for side, spread in spreads.items()}
    levels = list(last.values())
    while set(last["begin"].words).isdisjoint(last["end"].words):
        side = "begin" if len(last["begin"].words) <= len(last["end"].words) else "end"
        if (level := next(spreads[side], None)) is None:
            break
        levels.append(level)
        last[side] = level
    return levels


def _words_of(levels: list[Level]) -> set[str]:
    return {word for level in levels for word in level.words}


def _listed(column: columns.Column, *, in_a_sentence: bool = False) -> str:
    separator = ", " if in_a_sentence or any(" " in word for word in column.words) else " "
    return separator.join(column.words) + (f" {column.note}" if column.note else "")


@dataclass(frozen=True, repr=False)
class Trace:
    """What `trace` found. It prints one level on each line, and a notebook draws them as columns.

    Each of the `levels` has a `side` ("begin" or "end"), a `depth` and its `words`, which are
    alphabetical. `ladder` is a shortest ladder, or `None`.

    >>> trace("aa", "bb", ["ab", "ba", "bb"], two_ended=True).levels[-1]
    Level(side='end', depth=1, words=['ab', 'ba'])
    """

    __module__ = "wordladder"

    levels: list[Level]
    ladder: Ladder | None
    _ends: tuple[str, str]
    _graph: WordGraph = field(compare=False)
    _visited_from_one_end: int

    @property
    def length(self) -> int:
        """What `ladder_length` gives on the same words.

        >>> trace("aa", "bb", ["ab", "ba", "bb"]).length
        3
        """
        return len(self.ladder or ())

    @property
    def visited(self) -> int:
        """How many different words the levels hold.

        >>> trace("aa", "bb", ["ab", "ba", "bb"]).visited
        4
        """
        return len(_words_of(self.levels))

    def __str__(self) -> str:
        return "\n".join(map(printable, [*self._lines(), *self._summary()]))

    def __repr__(self) -> str:
        begin, end = map(quote, self._ends)
        return f"<Trace: {begin} to {end}, length {self.length}, {self.visited:,} visited>"

    def _repr_html_(self) -> str:
        summary = "<br/>".join(map(escape, self._summary()))
        if not (picture := self._repr_svg_()):
            return notebook.block(summary)
        # A notebook that is not trusted may drop the picture, and still has the text.
        text = escape("\n".join(self._lines()))
        details = f"<details><summary>The levels as text</summary><pre>{text}</pre></details>"
        return notebook.block(f"{notebook.image(picture)}<div>{summary}</div>{details}")

    def _repr_svg_(self) -> str | None:
        if not self.levels:
            return None
        shown = [*self._columns["begin"], *reversed(self._columns["end"])]
        title = "The search from {} to {}".format(*map(quote, self._ends))
        subtitle = "The ladder is in bold." if self.ladder else "There is no ladder."
        if self.ladder and self._is_two_ended():
            subtitle += " Dashes show where the sides meet."
        return columns.drawing(title, subtitle, shown, self.ladder or (), self._graph)

    def _side(self, side: Side) -> list[Level]:
        return [level for level in self.levels if level.side == side]

    @cached_property
    def _columns(self) -> dict[Side, list[columns.Column]]:
        return {"begin": self._cut("begin"), "end": self._cut("end")}

    def _cut(self, side: Side) -> list[columns.Column]:
        whole = [columns.Column(self._name_of(level), level.words) for level in self._side(side)]
        wanted = [*(self.ladder or ()), *self._meeting.words]
        return list(columns.cut(whole, wanted, self._graph))

    @cached_property
    def _meeting(self) -> columns.Column:
        words = sorted(_words_of(self._side("begin")) & _words_of(self._side("end")))
        return next(columns.cut([columns.Column("", words)], self.ladder or (), self._graph))

    def _is_two_ended(self) -> bool:
        return len(self.levels) > 1 and self.levels[1].side == "end"

    def _name_of(self, level: Level) -> str:
        return f"{level.side} {level.depth}" if self._is_two_ended() else str(level.depth)

    def _lines(self) -> list[str]:
        width = max((len(self._name_of(level)) for level in self.levels), default=0)
        shown = [self._columns[level.side][level.depth] for level in self.levels]
        return [f"{column.heading:>{width}}  {_listed(column)}" for column in shown]

    def _summary(self) -> Iterator[str]:
        if not self.levels:
            yield f"No ladder: {quote(self._ends[1])} is not listed, so there is nothing to search."
            return
        if self._meeting.words:
            yield f"The sides meet at {_listed(self._meeting, in_a_sentence=True)}."
        if self.ladder:
            yield f"A ladder of {amount(self.length, 'word')}: {' -> '.join(self.ladder)}"
        else:
            yield "No ladder: the search ran out of words."
        visited = f"The search visited {amount(self.visited, 'word')}"
        forward, backward = _words_of(self._side("begin")), _words_of(self._side("end"))
        if backward:
            visited += f": {len(forward):,} from the beginning and {len(backward):,} from the end"
            visited += f". A search from one end visits {self._visited_from_one_end:,}"
        yield visited + "."
