"""A game."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _native
from .._native import Graph
from .._results.ladder import Ladder, ladder_in
from .._support.arguments import wrong_type
from .._support.light_typing import Any
from .._support.wording import amount, quote
from . import reasons
from .check import check
from .word_sets import choice


class Game:
    """A ladder that a player builds a move at a time. `WordGraph.game` starts one.

    It does no input or output, so it serves a terminal, a notebook or a training loop. `par` is the
    steps of a shortest ladder, and `reason` says why the last move was refused, if it was.

    >>> game = WordGraph(["cat", "cot", "cog"]).game("cat", "cog")
    >>> game.move("cot"), game.move("cog"), game.done, game.par
    (True, True, True, 2)
    """

    __module__ = "wordladder"
    __slots__ = (
        "_common",
        "_graph",
        "_hints_given",
        "_ways_hinted",
        "_words",
        "begin",
        "end",
        "par",
        "reason",
    )

    def __init__(
        self, graph: Graph, begin: str, end: str, common: Iterable[str] | int | None = None
    ) -> None:
        if not isinstance(graph, Graph):
            raise TypeError("Game cannot be made directly: call WordGraph.game")
        par = _native.distance(graph, begin, end)
        if par is None:
            raise ValueError(f"there is no ladder: {reasons.for_pair(graph, begin, end)}")
        self._graph = graph
        self._common = _kept(graph, common)
        self.begin: str = graph.spell(begin, "begin")
        self.end: str = graph.spell(end, "end")
        self.par: int = par
        self.reason: str | None = None
        self._words = [self.begin]
        self._ways_hinted: dict[str, list[str]] = {}
        self._hints_given = 0

    @property
    def words(self) -> Ladder:
        """A copy of the ladder so far.

        >>> WordGraph(["cot"]).game("cat", "cot").words
        ['cat']
        """
        return ladder_in(self._graph, self._words)

    @property
    def done(self) -> bool:
        """Whether the ladder has reached `end`.

        >>> WordGraph(["cot"]).game("cat", "cot").done
        False
        """
        return self._words[-1] == self.end

    def move(self, word: str) -> bool:
        """Add `word` to the ladder. If it is refused, only `reason` changes.

        >>> game = WordGraph(["cot"]).game("cat", "cot")
        >>> game.move("cut"), game.reason
        (False, '"cut" is not in the dictionary')
        """
        if not isinstance(word, str):
            raise wrong_type("word", word, "str")
        if self.done:
            self.reason = "the ladder is already finished"
            return False
        self.reason = check(self._graph, [self._words[-1], word], None, None).reason
        if self.reason is None:
            self._words.append(self._graph.spell(word, "word"))
            self._hints_given = 0
        return self.reason is None

    def undo(self) -> None:
        """Take back the last move, if there is one.

        >>> game = WordGraph(["cot"]).game("cat", "cot")
        >>> game.move("cot"), game.undo(), game.words
        (True, None, ['cat'])
        """
        self.reason = None
        if len(self._words) > 1:
            self._words.pop()
            self._hints_given = 0

    def hint(self) -> str:
        """A hint. Asking again reveals more: the steps left, the letter, a clue and then the word.

        Each hint that the player follows brings them one step nearer.

        >>> game = WordGraph.english().game("pen", "hen")
        >>> for _ in range(4):
        ...     print(game.hint())
        You can get there in 1 more step.
        Change letter 1, the "p".
        Clue: a bird that lays eggs on a farm
        Try "hen".
        """
        from .hints import hints, new_way, promised_way

        if self.done:
            return "The ladder is finished."
        word = self._words[-1]
        way = promised_way(self._words, self._ways_hinted)
        way = way or new_way(self._graph, word, self.end, self._common)
        if not way:
            return f"No hint leads on from {quote(word)}."
        self._ways_hinted[word] = way
        found = hints(self._graph, way)
        self._hints_given = min(self._hints_given + 1, len(found))
        return found[self._hints_given - 1]

    def __copy__(self) -> Game:
        """An independent copy. The two games share the graph, which never changes."""
        twin = Game(self._graph, self.begin, self.end, self._common)
        twin._resume(self._progress())
        return twin

    def __deepcopy__(self, memo: object) -> Game:
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        from . import pickles

        puzzle = {"graph": pickles.state_of(self._graph), "end": self.end, "common": self._common}
        return puzzle | self._progress()

    def __setstate__(self, state: dict[str, Any]) -> None:
        from .._support import migrations
        from . import pickles

        graph, state = pickles.graph_from(state["graph"]), migrations.game_state(state)
        Game.__init__(self, graph, state["words"][0], state["end"], state["common"])
        self._resume(state)

    def __repr__(self) -> str:
        return f"<Game: {quote(self.begin)} to {quote(self.end)}, at {quote(self._words[-1])}>"

    def _repr_html_(self) -> str:
        from .._render import notebook, rungs, tiles

        spelling, steps = self._graph.options.spelling, len(self._words) - 1
        shown = rungs.abridged(self._words, spelling, tiles.MAX_ROWS)
        end = rungs.rung_at([self.end], 0, spelling)
        if self.done:
            return notebook.game(shown, end, self.par, 0, f"✓ Solved in {amount(steps, 'step')}.")
        status = f"✗ {self.reason}" if self.reason else f"{amount(steps, 'step')} so far."
        # The number of empty rows comes from par. The real distance left would be a hint.
        return notebook.game(shown, end, self.par, max(self.par - steps, 1), status)

    def _progress(self) -> dict[str, Any]:
        hints = {"hints_given": self._hints_given, "ways_hinted": self._ways_hinted}
        return {"words": self._words, "reason": self.reason, **hints}

    def _resume(self, progress: dict[str, Any]) -> None:
        self._words, self.reason = list(progress["words"]), progress["reason"]
        self._hints_given = progress["hints_given"]
        self._ways_hinted = dict(progress["ways_hinted"])


def _kept(graph: Graph, common: Iterable[str] | int | None) -> str | int | list[str] | None:
    """Validates `common`, and returns it in a form that can be reused and pickled."""
    words = choice(graph, "common", common)
    if isinstance(common, str):
        return common
    if isinstance(words, Iterable):
        return graph.spell_all(words, "common")
    return words if isinstance(words, int) else None
