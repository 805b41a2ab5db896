"""Word ladders, fast: shortest ladders, word graphs and fair puzzles.

>>> ladder_length("cold", "warm")
5
"""

from ._graph.word_graph import WordGraph
from ._results.ladder import Ladder
from ._results.ladders import Ladders
from ._results.puzzle import Puzzle
from ._results.verdict import Verdict
from ._solve import ladder_length, ladder_steps, shortest_ladder, shortest_ladders
from ._sources.files import read_words
from ._support.errors import WordListError, WordListWarning

__all__ = [
    "Ladder",
    "Ladders",
    "Puzzle",
    "Verdict",
    "WordGraph",
    "WordListError",
    "WordListWarning",
    "ladder_length",
    "ladder_steps",
    "read_words",
    "shortest_ladder",
    "shortest_ladders",
]
