"""Choosing the ladders of worksheets. A seed's choice may improve between releases."""

from typing import NamedTuple

from ..._engine.engine import Engine
from ..._results.ladder import Ladder
from ..material import Material
from ..request import Request, Steps
from .ends import add_any, add_between, add_related
from .pack import USUAL_STEPS, Pack
from .spelling_list import add_showing
from .vocabulary import Vocabulary

# A plan for a list may not work out, since no word can come twice on a sheet.
_TRIES_AT_A_LIST = 4


class Outcome(NamedTuple):
    ladders: list[Ladder]
    is_whole: bool
    #: The words of `include` that no sheet shows.
    unplaced: list[str]
    vocabulary: Vocabulary


def choose_ladders(engine: Engine, request: Request, own: Material) -> Outcome:
    """It stops at the first sheet that it cannot make, unless that is for words to include.

    The teacher's whole ladders have been checked.
    """
    vocabulary = Vocabulary(engine, request.common, own.clues, in_english=request.in_english)
    pack = Pack(engine, vocabulary, request.seed)
    if own.include:
        tries = range(_TRIES_AT_A_LIST)
        outcomes = (_showing(pack.afresh(), own.include, request.steps) for _ in tries)
        return min(outcomes, key=lambda outcome: (len(outcome.unplaced), len(outcome.ladders)))
    if own.ladders:
        is_whole = all(_add_line(pack, row.cells, request.steps) for row in own.ladders)
    elif ends := request.ends:
        sheets = range(request.sheets)
        is_whole = all(add_between(pack, *ends, request.steps, must_differ=True) for _ in sheets)
    else:
        add = add_related if request.related else add_any
        add(pack, request.sheets, request.steps or (USUAL_STEPS, USUAL_STEPS), request.length)
        is_whole = len(pack.ladders) == request.sheets
    return Outcome(pack.ladders, is_whole, [], vocabulary)


def _showing(pack: Pack, words: list[str], steps: Steps | None) -> Outcome:
    unplaced = add_showing(pack, words, steps)
    return Outcome(pack.ladders, not unplaced, unplaced, pack.vocabulary)


def _add_line(pack: Pack, words: list[str], steps: Steps | None) -> bool:
    if len(words) == 2:
        return add_between(pack, words[0], words[1], steps, must_differ=False)
    pack.add(pack.engine.ladder(words))
    return True
