"""Worksheets: the teacher's files, the choice of ladders, the remedies and the page.

There are two ways in. `make_sheets` chooses the ladders, and `worksheet` is given them.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager

from .._support.progress import Progress
from .._support.remarks import Remarks
from .._word_graph import WordGraph
from . import material, shortfall, weak_spots
from .choosing import choose_ladders
from .document import SUPPORTS, with_capitals, worksheet
from .request import MOST_SHEETS, Request

__all__ = ["MOST_SHEETS", "SUPPORTS", "NoSheetsError", "Request", "make_sheets", "worksheet"]


class NoSheetsError(Exception):
    """The request is valid, but the words cannot satisfy it. The message suggests options."""


def make_sheets(
    dictionary: WordGraph,
    request: Request,
    remarks: Remarks,
    progress_bar: Callable[[str], AbstractContextManager[Progress]],
) -> str:
    """The HTML document of a pack of sheets."""
    own = material.read(request, dictionary, remarks)
    graph = material.with_vouched_words(dictionary, own, request)
    material.check_ladders(own, graph)
    with progress_bar("choosing ladders") as progress:
        outcome = choose_ladders(graph, request, own, progress)
    if not outcome.is_whole:
        with progress_bar("trying other options") as progress:
            complaint = shortfall.explained(graph, request, own, outcome, progress)
        shows_part_of_a_list = own.include and outcome.ladders
        if not shows_part_of_a_list:
            raise NoSheetsError(complaint)
        remarks.warn(complaint)
    weak_spots.point_out(dictionary, request, own, outcome, remarks)
    capitals = material.capitals(own, dictionary, request)
    return with_capitals(
        capitals, outcome.ladders, own.clues, request.title, request.support, request.language
    )
