"""Says why not all the sheets could be made, and names only options that were tried and do help."""

from collections.abc import Iterator

from .._support.progress import Progress
from .._support.remedies import helps
from .._support.wording import amount, printable, quote, steps_between
from .._word_graph import WordGraph
from .choosing import Outcome, tries
from .choosing.pack import USUAL_STEPS, nearest_first
from .material import Material
from .request import Request

_STEPS_TO_TRY = range(2, 13)
#: Each option is tried by making the pack again, which for hundreds of sheets would take minutes.
_MOST_SHEETS_TO_TRY = 50


def explained(
    graph: WordGraph, request: Request, own: Material, outcome: Outcome, progress: Progress
) -> str:
    remedies = list(_remedies(graph, request, own, outcome, progress))
    advice = f". Try {', or '.join(remedies)}" if remedies else ""
    # They were tried with this seed, and the next run would draw another.
    seed = f", with --seed {request.seed}" if remedies and request.is_seed_drawn else ""
    return _problem(graph, request, own, outcome) + advice + seed


def _problem(graph: WordGraph, request: Request, own: Material, outcome: Outcome) -> str:
    found = len(outcome.ladders)
    if own.include:
        return "could not place " + ", ".join(_unplaced(word, graph) for word in outcome.unplaced)
    if own.ladders:
        place, (begin, end), *_ = own.ladders[found]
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
    graph: WordGraph, request: Request, own: Material, outcome: Outcome, progress: Progress
) -> Iterator[str]:
    trial = request._replace(sheets=min(request.sheets, _MOST_SHEETS_TO_TRY))
    fewer = f" with --count {trial.sheets}" if trial.sheets < request.sheets else ""

    only_the_unplaced = own._replace(include=outcome.unplaced)

    def does_better(graph: WordGraph, changed: Request) -> bool:
        def is_better_with(material: Material) -> bool:
            others = tries(graph, changed, material, progress)
            return any(one.is_whole or len(one.unplaced) < len(outcome.unplaced) for one in others)

        # Two quick tests spare most tries at a whole list.
        if own.include and not any(
            word in graph and graph.neighbors(word) for word in outcome.unplaced
        ):
            return False
        if own.include and not helps(lambda: is_better_with(only_the_unplaced)):
            return False
        return helps(lambda: is_better_with(own))

    found = len(outcome.ladders)
    is_partly_made = found and not (own.ladders or own.include)
    if is_partly_made:
        yield f"--count {found}"
        if found >= trial.sheets:
            return
    elif request.steps or not own.include:
        for steps in _other_steps(graph, request):
            if does_better(graph, trial._replace(steps=(steps, steps))):
                yield f"--steps {steps}{fewer}"
                break
    can_widen = graph._is_built_in and request.common != "everyday"
    if can_widen and does_better(graph, trial._replace(common="everyday")):
        yield f"--common everyday{fewer}"
    can_resize = "add_remove" not in graph._options.moves
    if can_resize and does_better(graph._with_move("add_remove"), trial):
        yield f"--add-remove{fewer}"


def _other_steps(graph: WordGraph, request: Request) -> list[int]:
    """Nearest first to what was asked for."""
    par = graph.distance(*request.ends) if request.ends else 0
    if par is None:
        return []
    wanted = request.steps[1] if request.steps else USUAL_STEPS
    candidates = {*_STEPS_TO_TRY, *range(par, par + len(_STEPS_TO_TRY))}
    return nearest_first((steps for steps in candidates if steps >= max(par, 1)), wanted)
