"""What a pickled graph holds."""

from typing import Any

from .._native import Graph
from .._sources.contents import Contents
from .._support import migrations
from .._support.arguments import flag
from .._support.moves import OPTIONS
from . import building
from .options import Options

FORMAT = 4


def state_of(graph: Graph) -> dict[str, Any]:
    contents, options = building.contents_in(graph), graph.options
    return {
        "format": FORMAT,
        "words": contents.words,
        "rarity": contents.rarity,
        "sets": contents.sets,
        "english": {"built_in": contents.is_built_in, "clean": contents.is_clean},
        "names_left_out": contents.names_left_out,
        "options": {
            "moves": list(options.moves),
            "normalize": options.normalize,
            "letters": options.letters,
            "are_lines": options.are_lines,
        },
    }


def graph_from(state: Any) -> Graph:
    version = state.get("format") if isinstance(state, dict) else None
    if type(version) is not int:
        raise ValueError("this pickled WordGraph is damaged: it has no format number")
    if not 1 <= version <= FORMAT:
        raise ValueError(
            f"this WordGraph was pickled in format {version}, and this release reads "
            f"formats up to {FORMAT}: upgrade wordladder"
        )
    try:
        return building.from_contents(*_read(migrations.graph_state(state)), are_normalized=True)
    except KeyError as error:
        raise ValueError(f"this pickled WordGraph is damaged: it lacks {error}") from error
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"this pickled WordGraph is damaged: {error}") from error


def _read(state: dict[str, Any]) -> tuple[Contents, Options]:
    stored, english = state["options"], state["english"]
    words, rarity = _list_of(str, state, "words"), _list_of(int, state, "rarity")
    if rarity and len(rarity) != len(words):
        raise ValueError("rarity does not have a number for each word")
    sets = {name: _list_of(int, state["sets"], name) for name in state["sets"]}
    is_built_in, is_clean = flag("built_in", english["built_in"]), flag("clean", english["clean"])
    moves = _list_of(str, stored, "moves")
    if not OPTIONS.keys() >= set(moves):
        raise ValueError("it has a move that this release lacks")
    are_lines = flag("are_lines", stored["are_lines"])
    options = Options(tuple(moves), stored["normalize"], stored["letters"], are_lines=are_lines)
    if not isinstance(names := state["names_left_out"], str):
        raise TypeError("names_left_out is not a str")
    return Contents(words, rarity, sets, is_built_in, is_clean, names), options


def _list_of(kind: type, state: dict[str, Any], field: str) -> list[Any]:
    items = state[field]
    if type(items) is not list or not set(map(type, items)) <= {kind}:
        raise TypeError(f"{field} is not a list of {kind.__name__}")
    return items
