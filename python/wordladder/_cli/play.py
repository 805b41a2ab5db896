"""`wordladder play`."""

import datetime
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import suppress

from .. import Game, Ladder, TooFewPuzzlesError, WordGraph
from .._render import terminal
from .._render.rungs import rungs_of
from .._results.ladder import spelling_of
from .._support.wording import amount, printable
from . import dictionary, streams, values

SUMMARY = "play a ladder, with hints"
EXAMPLES = ["play cold warm", "play", "play --daily", "play --length 5 --steps 5-8"]
_USUAL_LENGTH, _USUAL_STEPS = 4, (4, 6)
_CTRL_D = "\x04"
_HELP = "Type a word, ? for a hint or - to undo. Ctrl-C gives up."


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", nargs="?", metavar="BEGIN")
    add("end", nargs="?", metavar="END")
    add("--daily", action="store_true", help="today's puzzle, the same for everyone")
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--steps", type=values.steps, metavar="4-7", help="par: a number or a range")
    dictionary.add_common(parser, "the puzzle, the hints and the solution")


def run(options: Namespace) -> int:
    if options.words == "-":
        raise ValueError("play reads its moves from standard input, so --words needs a file")
    graph, common = dictionary.graph(options), dictionary.common(options)
    game = graph.game(*_ends(graph, options, common), common=common)
    with streams.until_the_reader_leaves():
        _prepare_input()
        task = printable(f"Turn {game.begin} into {game.end}.")
        print(f"{task} Par is {amount(game.par, 'step')}.")
        print(_HELP)
        try:
            _play(game)
        except (EOFError, KeyboardInterrupt):
            print()
        _conclude(graph, game, common)
    return 0 if game.done else 1


def _ends(
    graph: WordGraph, options: Namespace, common: Iterable[str] | int | None
) -> tuple[str, str]:
    if options.begin is not None:
        if options.end is None:
            raise ValueError("give both BEGIN and END, or neither")
        if options.daily or options.length is not None or options.steps:
            raise ValueError("--daily, --length and --steps cannot go with BEGIN and END")
        return options.begin, options.end
    seed = f"daily {datetime.date.today()}" if options.daily else None
    length = _USUAL_LENGTH if options.length is None else options.length
    steps = options.steps or _USUAL_STEPS
    # A list may have no puzzle of the usual kind. What the player asked for is never loosened.
    kinds = [(length, steps), (options.length, steps), (options.length, options.steps or (2, 99))]
    for length, steps in [*kinds, (options.length, options.steps or (1, 1))]:
        with suppress(TooFewPuzzlesError):
            [puzzle] = graph.puzzles(1, length=length, steps=steps, seed=seed, common=common)
            return puzzle.begin, puzzle.end
    raise ValueError("these words have no such puzzle: try another --length or --steps")


def _prepare_input() -> None:
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` line editing.


def _play(game: Game) -> None:
    _show_board(game)
    while not game.done:
        line = input("> ").strip()
        if line == _CTRL_D:  # Windows hands it over as text.
            raise EOFError
        if not sys.stdin.isatty():
            print(printable(line))  # No terminal has echoed it.
        # A word that is a legal move is always a move, even if it is "hint" or "quit".
        if line not in ("", "?", "-") and game.move(line):
            _show_board(game)
        elif line.lower() in ("?", "hint"):
            print(game.hint())
        elif line.lower() in ("-", "undo"):
            game.undo()
            _show_board(game)
        elif line.lower() == "help":
            print(_HELP)
        elif line.lower() == "quit":
            return
        elif line:
            print(f"No: {game.reason}.")


def _show_board(game: Game) -> None:
    marked = terminal.coloured if streams.wants_colour() else terminal.bracketed
    board = " -> ".join(map(marked, rungs_of(game.words, spelling_of(game.words))))
    print(f"  {board}" if game.done else f"  {board} -> ... -> {printable(game.end)}")


def _conclude(graph: WordGraph, game: Game, common: Iterable[str] | int | None) -> None:
    def show(label: str, ladder: Ladder) -> None:
        words = terminal.ladder(ladder, spelling_of(ladder), colour=streams.wants_colour())
        print(f"{label}: {words}")

    steps = amount(game.words.steps, "step")
    if not game.done:
        print(f"You gave up after {steps}. Par is {game.par}.")
    elif game.words.steps == game.par:
        print(f"Solved in {steps}. That is par!")
    else:
        print(f"Solved in {steps}. Par is {game.par}.")
    with suppress(ValueError):  # Every ladder may have a word that is not to be shown.
        solution = graph.puzzle(game.begin, game.end, common=common).solution
        is_longer = solution.steps > game.par
        show(
            "A solution in everyday words (par takes rarer ones)" if is_longer else "A solution",
            solution,
        )
