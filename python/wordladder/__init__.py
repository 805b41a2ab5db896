"""Word ladders, fast: shortest ladders, word graphs and fair puzzles.

>>> ladder_length("cold", "warm")
5
"""

from ._graph import WordGraph
from ._ladders import Ladder, Ladders
from ._puzzles import Puzzle
from ._questions import ladder_length, ladder_steps, shortest_ladder, shortest_ladders
from ._verdict import Verdict
from ._wordlist import WordListError, read_words

__all__ = [
    "Ladder",
    "Ladders",
    "Puzzle",
    "Verdict",
    "WordGraph",
    "WordListError",
    "ladder_length",
    "ladder_steps",
    "read_words",
    "shortest_ladder",
    "shortest_ladders",
]
