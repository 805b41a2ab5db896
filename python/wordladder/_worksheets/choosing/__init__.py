"""Choosing the ladders of worksheets."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..._results.ladder import Ladder
from ..._support.progress import Progress
from ..._word_graph import WordGraph
from ..material import Material
from ..request import Request, Steps
from .ends import add_any, add_between, add_related
from .pack import USUAL_STEPS, Pack
from .spelling_list import SpellingList
from .vocabulary import Vocabulary

# A plan for a list may not work out, since no word can come twice on a sheet.
_TRIES_AT_A_LIST = 4
# In a longer list, luck evens out over the sheets, so further tries gain little.
_MOST_WORDS_IN_ALL_TRIES = 100


class Outcome(NamedTuple):
    ladders: list[Ladder]
    is_whole: bool
    #: The words of `include` that are an answer on no sheet.
    unplaced: list[str]
    vocabulary: Vocabulary


def choose_ladders(
    graph: WordGraph, request: Request, own: Material, progress: Progress
) -> Outcome:
    outcomes = tries(graph, request, own, progress)
    return min(outcomes, key=lambda outcome: (len(outcome.unplaced), len(outcome.ladders)))


def tries(
    graph: WordGraph, request: Request, own: Material, progress: Progress
) -> Iterator[Outcome]:
    """Attempts at a pack: several for a spelling list, or else one, which stops at a failed sheet.

    The teacher's whole ladders have been checked.
    """
    vocabulary = Vocabulary(graph, request.common, own.clues, in_english=request.in_english)
    pack = Pack(graph, vocabulary, request.seed)
    if own.include:
        yield from _tries_at_a_list(pack, own.include, request.steps, progress)
        return
    pack.on_growth = lambda pack: progress(len(pack.ladders), len(own.ladders) or request.sheets)
    if own.ladders:
        is_whole = all(_add_line(pack, row.cells, request.steps) for row in own.ladders)
    elif ends := request.ends:
        sheets = range(request.sheets)
        is_whole = all(add_between(pack, *ends, request.steps, must_differ=True) for _ in sheets)
    else:
        add = add_related if request.related else add_any
        add(pack, request.sheets, request.steps or (USUAL_STEPS, USUAL_STEPS), request.length)
        is_whole = len(pack.ladders) == request.sheets
    yield Outcome(pack.ladders, is_whole, [], vocabulary)


def _tries_at_a_list(
    empty: Pack, words: list[str], steps: Steps | None, progress: Progress
) -> Iterator[Outcome]:
    spelling_list = SpellingList(empty, words, steps)
    try_count = max(1, min(_TRIES_AT_A_LIST, _MOST_WORDS_IN_ALL_TRIES // len(words)))

    def tell(tries_made: int, pack: Pack) -> None:
        done = (tries_made + 1) * len(words) - len(pack.unwritten(words))
        progress(done, try_count * len(words))

    for tries_made in range(try_count):
        pack = empty.afresh()
        pack.on_growth = partial(tell, tries_made)
        unplaced = spelling_list.add_to(pack)
        yield Outcome(pack.ladders, not unplaced, unplaced, pack.vocabulary)


def _add_line(pack: Pack, words: list[str], steps: Steps | None) -> bool:
    if len(words) == 2:
        return add_between(pack, words[0], words[1], steps, must_differ=False)
    pack.add(pack.graph._ladder(words))
    return True
