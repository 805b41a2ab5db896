"""The messages that say what is wrong with a ladder, or why there is none."""

from .. import _native
from .._native import Graph
from .._support import moves
from .._support.spelling import as_text
from .._support.wording import amount, quote


def for_fault(
    graph: Graph, fault: str, words: list[str], position: int, begin: str | None, end: str | None
) -> str:
    """The message for a verdict's fault."""
    if fault == "empty" and words:
        return f"{quote(words[0])} is only one word, not a ladder"
    if fault == "empty":
        return "the answer has no words"
    word = words[position]
    if fault == "not_a_word":
        return not_a_word(graph, word)
    if fault == "not_a_move":
        return not_a_move(graph, words[position - 1], word)
    verb, wanted = ("begin", begin) if fault == "wrong_begin" else ("end", end)
    spelled = graph.spell(wanted or "", verb)
    return f"the ladder must {verb} with {quote(spelled)}, not {quote(word)}"


def not_a_word(graph: Graph, word: str) -> str:
    if is_left_out_as_offensive(graph, word):
        return f"{quote(word)} is left out of the dictionary as offensive"
    return f"{quote(word)} is not in the dictionary"


def not_a_move(graph: Graph, before: str, after: str) -> str:
    refusal = moves.refusal(graph.options.difference(before, after), graph.options.moves)
    return f"{quote(before)} to {quote(after)} {refusal}"


def for_pair(graph: Graph, begin: str, end: str, *, is_excerpt: bool = False) -> str:
    """How many steps the ladder takes, or why there is none."""
    steps = _native.distance(graph, begin, end)
    begin, end = graph.spell(begin, "begin"), graph.spell(end, "end")
    if steps is not None:
        return f"{quote(begin)} to {quote(end)} takes {amount(steps, 'step')}"
    both = f"{quote(begin)} and {quote(end)}"
    first, last = len(graph.options.letters_of(begin)), len(graph.options.letters_of(end))
    if first != last and not moves.changes_length(graph.options.moves):
        return f"{both} have different lengths: {amount(first, 'letter')} and {last}"
    if end not in graph and is_left_out_as_a_name(graph, end):
        return f"{quote(end)} is left out of the dictionary as a name"
    if end not in graph:
        return not_a_word(graph, end) + _but_listed_as(graph, end)
    if begin not in graph and (but := _but_listed_as(graph, begin)):
        return not_a_word(graph, begin) + but
    for word in (begin, end):
        # An excerpt of a list lacks most of a word's neighbours.
        if not is_excerpt and not _native.neighbors(graph, word):
            return f"{quote(word)} has no neighbours: no word is one move away from it"
    return f"{both} are in separate components: no chain of words joins them"


def is_left_out_as_a_name(graph: Graph, word: str) -> bool:
    return "\n" not in word and f"\n{word}\n" in f"\n{graph.names_left_out}"


def is_left_out_as_offensive(graph: Graph, word: str) -> bool:
    return graph.is_clean and _native.is_offensive(as_text(word))


def _but_listed_as(graph: Graph, word: str) -> str:
    """Empty, unless the graph has `word` in another case or form."""
    listed = None if graph.options.normalize else graph.near_spelling(word)
    if listed is None:
        return ""
    form = "case" if listed.lower() == word.lower() else "form"
    remedy = "a WordGraph with normalize=True treats them as one word"
    return f", but {quote(listed)} is, in another {form}: {remedy}"
