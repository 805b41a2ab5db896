"""Word ladders, fast: shortest ladders, word graphs and fair puzzles.

>>> ladder_length("cold", "warm")
5
"""

# Each name, and its module. That module is imported when the name is first used, so that a script
# loads only what it calls. `__init__.pyi` tells type checkers and editors the same.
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
    "shortest_ladder": "_shortest",
    "shortest_ladders": "_shortest",
    "trace": "_students.tracing",
    "worksheet": "_worksheets",
}

__all__ = [name for name in _HOMES if not name.startswith("_")]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = __import__(_HOMES[name], globals(), fromlist=[name], level=1)
    globals()[name] = found = getattr(home, name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
