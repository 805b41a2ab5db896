"""Word ladders, fast: shortest ladders, word graphs and fair puzzles.

>>> ladder_length("cold", "warm")
5
"""

TYPE_CHECKING = False

# Each public name, and its module. That is imported when the name is first used, so that a script
# pays only for what it calls.
_HOMES = {
    "Case": "_students.problems",
    "Game": "_graph.game",
    "Ladder": "_results.ladder",
    "Ladders": "_results.ladders",
    "Puzzle": "_results.puzzle",
    "Report": "_students.report",
    "SearchLimitError": "_native",
    "TooFewPuzzlesError": "_native",
    "Trace": "_students.tracing",
    "Verdict": "_results.verdict",
    "WordGraph": "_word_graph",
    "WordListError": "_support.errors",
    "WordListWarning": "_support.errors",
    "_NormalizedWords": "_sources.normalized_words",
    "__version__": "_native",
    "cases": "_students.case_sets",
    "clue": "_sources.english.clues",
    "grade": "_students.grading",
    "ladder_length": "_solve",
    "ladder_steps": "_solve",
    "read_words": "_sources.files",
    "related_pairs": "_sources.english.related",
    "shortest_ladder": "_solve",
    "shortest_ladders": "_solve",
    "trace": "_students.tracing",
    "worksheet": "_worksheets",
}

__all__ = [
    "Case",
    "Game",
    "Ladder",
    "Ladders",
    "Puzzle",
    "Report",
    "SearchLimitError",
    "TooFewPuzzlesError",
    "Trace",
    "Verdict",
    "WordGraph",
    "WordListError",
    "WordListWarning",
    "cases",
    "clue",
    "grade",
    "ladder_length",
    "ladder_steps",
    "read_words",
    "related_pairs",
    "shortest_ladder",
    "shortest_ladders",
    "trace",
    "worksheet",
]

if TYPE_CHECKING:
    from ._graph.game import Game
    from ._native import SearchLimitError, TooFewPuzzlesError
    from ._native import __version__ as __version__
    from ._results.ladder import Ladder
    from ._results.ladders import Ladders
    from ._results.puzzle import Puzzle
    from ._results.verdict import Verdict
    from ._solve import ladder_length, ladder_steps, shortest_ladder, shortest_ladders
    from ._sources.english.clues import clue
    from ._sources.english.related import related_pairs
    from ._sources.files import read_words
    from ._students.case_sets import cases
    from ._students.grading import grade
    from ._students.problems import Case
    from ._students.report import Report
    from ._students.tracing import Trace, trace
    from ._support.errors import WordListError, WordListWarning
    from ._word_graph import WordGraph
    from ._worksheets import worksheet
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = __import__(_HOMES[name], globals(), fromlist=[name], level=1)
        globals()[name] = found = getattr(home, name)
        return found

    def __dir__():
        return sorted({*globals(), *_HOMES})


del TYPE_CHECKING
