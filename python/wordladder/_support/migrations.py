"""Brings what earlier releases pickled up to date. No other module knows their formats.

Pickles also name classes, so `Case`, `Report`, `Trace` and what they hold must stay importable from
`_students`, and `Ladder._in_letters` must keep its name.
"""

from collections.abc import Callable
from typing import Any

from .moves import chosen_moves
from .spelling import normalize

State = dict[str, Any]


def graph_state(state: State) -> State:
    """A graph of any released format, in the one that `_graph/pickles.py` reads."""
    while state["format"] in _NEXT_GRAPH_FORMAT:
        state = _NEXT_GRAPH_FORMAT[state["format"]](state)
    return state


def verdict_state(
    words: list[str],
    par: int | None,
    position: int | None,
    reason: str | None,
    fault: str | None = None,
    progress: float | None = None,
) -> Any:
    """A verdict was stored as the first four or six of these arguments to its class."""
    return words, par, position, reason, fault, 1.0 if position is None else progress


def ladder_state(state: Any) -> tuple[State | None, State]:
    """A ladder was stored with only a subclass's attributes, and then with a sample of its list."""
    attributes, slots = state if isinstance(state, tuple) else (state, {})
    renamed = {"_language_sample": "is_english"}
    return attributes, {renamed.get(name, name): value for name, value in slots.items()}


def report_state(state: State) -> State:
    """The first reports had no `earlier` case and no notes."""
    return {"earlier": None, "_notes": ()} | state


def game_state(state: State) -> State:
    """The first games had no `common` and no `ways_hinted`. Their words follow their graph's."""
    state = {"common": None, "ways_hinted": {}} | state
    respelled = _respelling_of(state["graph"])
    [end], common = respelled([state["end"]]), state["common"]
    return state | {
        "words": respelled(state["words"]),
        "end": end,
        "common": respelled(common) if isinstance(common, list) else common,
        "ways_hinted": {way[0]: way for way in map(respelled, state["ways_hinted"].values())},
    }


def _format_1_to_2(state: State) -> State:
    """Format 1 had no `letters`, only two sets, and its own rule for İ."""
    options = state["options"]
    tags = {"common": state["common"], "inflected": state["plurals"]}
    return state | {
        "format": 2,
        "options": options | {"letters": None, "first_release": options["normalize"]},
        "tags": dict.fromkeys(["children", "unshown", "refused"]) | tags,
    }


def _format_2_to_3(state: State) -> State:
    """Format 2 held each set as words, and each move as a switch. Only English had sets."""
    options, tags, sets = state["options"], state["tags"], {}
    for name in ("common", "inflected", "children", "unshown"):
        if tags[name] is not None:
            members = set(tags[name])
            sets[name] = [at for at, word in enumerate(state["words"]) if word in members]
    moves = chosen_moves(add_remove=options["add_remove"], anagram=options["anagram"])
    edition = 2 if "children" in sets else 1 if "common" in sets else None
    return state | {
        "format": 3,
        "sets": sets,
        "english": {"edition": edition, "clean": bool(tags["refused"])},
        "options": {"first_release": False, **options, "moves": list(moves)},
    }


def _format_3_to_4(state: State) -> State:
    """Format 3 named an edition of English. The stored words and sets make that needless."""
    english, respelled = state["english"], _respelling_of(state)
    return state | {
        "format": 4,
        "words": respelled(state["words"]),
        "english": {"built_in": english["edition"] is not None, "clean": english["clean"]},
        "names_left_out": "",
        "options": state["options"] | {"are_lines": False},
    }


def _respelling_of(graph: State) -> Callable[[list[str]], list[str]]:
    """A normalised graph from format 1 kept direction marks, and had İ as an i and a dot."""
    options = graph["options"]
    if not options.get("first_release", graph["format"] == 1 and options["normalize"]):
        return lambda words: words
    return lambda words: [normalize(str.replace(word, "i\u0307", "i")) for word in words]


_NEXT_GRAPH_FORMAT = {1: _format_1_to_2, 2: _format_2_to_3, 3: _format_3_to_4}
