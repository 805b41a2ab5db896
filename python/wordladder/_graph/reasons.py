"""The one place that words what is wrong with a ladder, or why there is none."""

from .. import _native
from .._support import moves
from .._support.wording import amount, quote
from .engine import Engine


def for_fault(
    engine: Engine, fault: str, words: list[str], position: int, begin: str | None, end: str | None
) -> str:
    """A ladder can begin or end wrongly only where `begin` or `end` is given."""
    if fault == "empty" and words:
        return f"{quote(words[0])} is only one word, not a ladder"
    if fault == "empty":
        return "the answer has no words"
    word = words[position]
    if fault == "not_a_word":
        return not_a_word(engine, word)
    if fault == "not_a_move":
        return not_a_move(engine, words[position - 1], word)
    verb, wanted = ("begin", begin) if fault == "wrong_begin" else ("end", end)
    spelled = engine.native.spell(wanted or "", verb)
    return f"the ladder must {verb} with {quote(spelled)}, not {quote(word)}"


def not_a_word(engine: Engine, word: str) -> str:
    if engine.left_out_as_offensive(word):
        return f"{quote(word)} is left out of the dictionary as offensive"
    return f"{quote(word)} is not in the dictionary"


def not_a_move(engine: Engine, before: str, after: str) -> str:
    refusal = moves.refusal(engine.difference(before, after), engine.options.moves)
    return f"{quote(before)} to {quote(after)} {refusal}"


def for_pair(engine: Engine, begin: str, end: str) -> str:
    """How many steps the ladder takes, or why there is none."""
    graph = engine.native
    steps = _native.distance(graph, begin, end)
    begin, end = graph.spell(begin, "begin"), graph.spell(end, "end")
    if steps is not None:
        return f"{quote(begin)} to {quote(end)} takes {amount(steps, 'step')}"
    both = f"{quote(begin)} and {quote(end)}"
    first, last = len(engine.letters(begin)), len(engine.letters(end))
    if first != last and not moves.changes_length(engine.options.moves):
        return f"{both} have different lengths: {amount(first, 'letter')} and {last}"
    if end not in graph and engine.left_out_as_a_name(end):
        return f"{quote(end)} is left out of the dictionary as a name"
    if end not in graph:
        return not_a_word(engine, end) + _but_listed_as(engine, end)
    if begin not in graph and (but := _but_listed_as(engine, begin)):
        return not_a_word(engine, begin) + but
    for word in (begin, end):
        # An excerpt of a list lacks most of a word's neighbours.
        if not engine.is_excerpt and not _native.neighbors(graph, word):
            return f"{quote(word)} has no neighbours: no word is one move away from it"
    return f"{both} are in separate components: no chain of words joins them"


def _but_listed_as(engine: Engine, word: str) -> str:
    """Empty, unless the graph has `word` in another case or form."""
    listed = None if engine.options.normalize else engine.native.near_spelling(word)
    if listed is None:
        return ""
    form = "case" if listed.lower() == word.lower() else "form"
    remedy = "a WordGraph with normalize=True takes them for one word"
    return f", but {quote(listed)} is, in another {form}: {remedy}"
