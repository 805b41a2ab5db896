"""Says why not all the sheets could be made, and names only options that were tried and do help."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .. import SearchLimitError, WordGraph
from .._cli import dictionary
from .._support.wording import amount, printable, quote, steps_between
from .choosing import Outcome, Request, set_sheets
from .choosing.pack import USUAL_STEPS
from .material import Material

_STEPS_TO_TRY = range(2, 13)
#: Each option is tried by making the pack again, which for hundreds of sheets would take minutes.
_MOST_SHEETS_TO_TRY = 50


def explained(
    options: Namespace, own: Material, graph: WordGraph, request: Request, outcome: Outcome
) -> str:
    remedies = list(_remedies(options, graph, request, outcome))
    advice = f". Try {', or '.join(remedies)}" if remedies else ""
    return _problem(own, graph, request, outcome) + advice


def _problem(own: Material, graph: WordGraph, request: Request, outcome: Outcome) -> str:
    found = len(outcome.ladders)
    if request.include:
        return "could not place " + ", ".join(_unplaced(word, graph) for word in outcome.unplaced)
    if request.lines:
        place, (begin, end) = own.ladders[found]
        return f"no worksheets: {printable(place)}: {_between(begin, end, graph, request)}"
    if request.ends and graph.distance(*request.ends) is None:
        return f"no ladder: {graph.explain(*request.ends)}"
    if request.ends and not found:
        return f"no worksheets: {_between(*request.ends, graph, request)}"
    steps = request.steps or (None if request.ends else (USUAL_STEPS, USUAL_STEPS))
    kind = "ladder" if found < 2 else "different ladder"
    return (
        f"no worksheets: the words that suit a sheet gave {amount(found, kind)}"
        f"{f' of {steps_between(*steps)}' if steps else ''}"
        f"{' between related ends' if request.related else ''}, not {request.sheets}"
    )


def _unplaced(word: str, graph: WordGraph) -> str:
    if word not in graph:
        return f"{quote(word)} (it is not in the dictionary)"
    if not graph.neighbors(word):
        return f"{quote(word)} (no word is one move from it)"
    return f"{quote(word)} (too few suitable words are in its reach)"


def _between(begin: str, end: str, graph: WordGraph, request: Request) -> str:
    par, pair = graph.distance(begin, end) or 0, f"{quote(begin)} to {quote(end)}"
    if par == 0:
        return "the two ends are the same word"
    if request.steps and par > request.steps[1]:
        return f"{pair} takes at least {amount(par, 'step')}"
    if request.steps and par == 1:
        return f"{pair} is one move, so any longer ladder has a shortcut"
    length = f" of {steps_between(*request.steps)}" if request.steps else ""
    return f"every ladder{length} from {pair} has a shortcut, or a word or rung that suits no sheet"


def _remedies(
    options: Namespace, graph: WordGraph, request: Request, outcome: Outcome
) -> Iterator[str]:
    trial = request._replace(sheets=min(request.sheets, _MOST_SHEETS_TO_TRY))
    fewer = f" with --count {trial.sheets}" if trial.sheets < request.sheets else ""

    def helps(graph: WordGraph, **changes: Any) -> bool:
        with suppress(SearchLimitError):
            other = set_sheets(graph._engine, trial._replace(**changes))
            return other.is_whole or len(other.unplaced) < len(outcome.unplaced)
        return False

    found = len(outcome.ladders)
    is_partly_made = found and not (request.lines or request.include)
    if is_partly_made:
        yield f"--count {found}"
        if found >= trial.sheets:
            return
    elif request.steps or not request.include:
        for steps in _other_steps(graph, request):
            if helps(graph, steps=(steps, steps)):
                yield f"--steps {steps}{fewer}"
                break
    has_named_sets = options.words is None and options.edition != 1
    if has_named_sets and options.common != "everyday" and helps(graph, common="everyday"):
        yield f"--common everyday{fewer}"
    if not options.add_remove and helps(dictionary.with_move(graph, options, "add_remove")):
        yield f"--add-remove{fewer}"


def _other_steps(graph: WordGraph, request: Request) -> list[int]:
    """Nearest first to what was asked for."""
    par = graph.distance(*request.ends) if request.ends else 0
    if par is None:
        return []
    wanted = request.steps[1] if request.steps else USUAL_STEPS
    candidates = {*_STEPS_TO_TRY, *range(par, par + len(_STEPS_TO_TRY))}
    return sorted((n for n in candidates if n >= max(par, 1)), key=lambda n: (abs(n - wanted), n))
