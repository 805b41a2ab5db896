"""Choosing the ladders of worksheets. A seed's choice may improve between releases."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..._engine.engine import Engine
from ..._results.ladder import Ladder
from .ends import Steps, add_any, add_between, add_related
from .pack import USUAL_STEPS, Pack
from .spelling_list import add_showing
from .vocabulary import Vocabulary

# A plan for a list may not work out, since no word can come twice on a sheet.
_TRIES_AT_A_LIST = 4


class Request(NamedTuple):
    """It has at most one of `related`, `ends`, `lines` and `include`."""

    sheets: int
    steps: Steps | None
    length: int | None
    seed: int | str
    common: Iterable[str] | None
    clues: Mapping[str, str]
    in_english: bool
    related: bool
    ends: tuple[str, str] | None
    #: Each is a whole ladder, which has been checked, or two ends to be joined.
    lines: Sequence[list[str]]
    include: list[str]


class Outcome(NamedTuple):
    ladders: list[Ladder]
    is_whole: bool
    #: The words of `include` that no sheet shows.
    unplaced: list[str]
    vocabulary: Vocabulary


def set_sheets(engine: Engine, request: Request) -> Outcome:
    """It stops at the first sheet that it cannot make, unless that is for words to include."""
    vocabulary = Vocabulary(engine, request.common, request.clues, in_english=request.in_english)
    pack = Pack(engine, vocabulary, request.seed)
    if request.include:
        outcomes = (_showing(pack.afresh(), request) for _ in range(_TRIES_AT_A_LIST))
        return min(outcomes, key=lambda outcome: (len(outcome.unplaced), len(outcome.ladders)))
    if request.lines:
        is_whole = all(_add_line(pack, words, request.steps) for words in request.lines)
    elif ends := request.ends:
        sheets = range(request.sheets)
        is_whole = all(add_between(pack, *ends, request.steps, must_differ=True) for _ in sheets)
    else:
        add = add_related if request.related else add_any
        add(pack, request.sheets, request.steps or (USUAL_STEPS, USUAL_STEPS), request.length)
        is_whole = len(pack.ladders) == request.sheets
    return Outcome(pack.ladders, is_whole, [], vocabulary)


def _showing(pack: Pack, request: Request) -> Outcome:
    unplaced = add_showing(pack, request.include, request.steps)
    return Outcome(pack.ladders, not unplaced, unplaced, pack.vocabulary)


def _add_line(pack: Pack, words: list[str], steps: Steps | None) -> bool:
    if len(words) == 2:
        return add_between(pack, words[0], words[1], steps, must_differ=False)
    pack.add(pack.engine.ladder(words))
    return True
