"""What a pickled graph holds. Each format that was ever released keeps its reader."""

from collections.abc import Callable
from typing import Any, TypeVar

from .._sources.contents import Contents
from .._sources.english.editions import LATEST_EDITION
from .._support.arguments import flag, integer
from .._support.moves import OPTIONS, Moves, chosen_moves
from .options import Options

FORMAT = 3
_Built = TypeVar("_Built")


def state_of(contents: Contents, options: Options) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "words": contents.words,
        "rarity": contents.rarity,
        "sets": contents.sets,
        "english": {"edition": contents.edition, "clean": contents.is_clean},
        "options": {
            "moves": list(options.moves),
            "normalize": options.normalize,
            "letters": options.letters,
            "first_release": options.is_first_release,
        },
    }


def opened(state: Any, build: Callable[[Contents, Options], _Built]) -> _Built:
    version = state.get("format") if isinstance(state, dict) else None
    if type(version) is not int:
        raise ValueError("this pickled WordGraph is damaged: it has no format number")
    if version not in _READERS:
        raise ValueError(
            f"this WordGraph was pickled in format {version}, and this release reads "
            f"formats up to {FORMAT}: upgrade wordladder"
        )
    try:
        return build(*_READERS[version](state))
    except KeyError as error:
        raise ValueError(f"this pickled WordGraph is damaged: it lacks {error}") from error
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"this pickled WordGraph is damaged: {error}") from error


def _read_format_1(state: dict[str, Any]) -> tuple[Contents, Options]:
    stored = state["options"]
    contents = _tagged(state, {"common": state["common"], "inflected": state["plurals"]})
    normalize = flag("normalize", stored["normalize"])
    return contents, Options(_switched_moves(stored), normalize, is_first_release=normalize)


def _read_format_2(state: dict[str, Any]) -> tuple[Contents, Options]:
    stored, tags = state["options"], state["tags"]
    contents = _tagged(state, {name: tags[name] for name in _SETS_OF_FORMAT_2})
    contents.is_clean = bool(tags["refused"])
    return contents, Options(_switched_moves(stored), stored["normalize"], stored["letters"])


def _read_format_3(state: dict[str, Any]) -> tuple[Contents, Options]:
    stored, english, contents = state["options"], state["english"], _untagged(state)
    contents.sets = {name: _list_of(int, state["sets"], name) for name in state["sets"]}
    if english["edition"] is not None:
        contents.edition = integer("edition", english["edition"], 1, LATEST_EDITION)
        contents.is_clean = flag("clean", english["clean"])
    moves = _list_of(str, stored, "moves")
    if not OPTIONS.keys() >= set(moves):
        raise ValueError("it has a move that this release lacks")
    is_first_release = flag("first_release", stored["first_release"])
    return contents, Options(
        tuple(moves), stored["normalize"], stored["letters"], is_first_release=is_first_release
    )


_READERS = {1: _read_format_1, 2: _read_format_2, 3: _read_format_3}
_SETS_OF_FORMAT_2 = ("common", "inflected", "children", "unshown")


def _switched_moves(stored: dict[str, Any]) -> Moves:
    return chosen_moves(add_remove=stored["add_remove"], anagram=stored["anagram"])


def _untagged(state: dict[str, Any]) -> Contents:
    words, rarity = _list_of(str, state, "words"), _list_of(int, state, "rarity")
    if rarity and len(rarity) != len(words):
        raise ValueError("rarity does not have a number for each word")
    return Contents(words, rarity)


def _tagged(state: dict[str, Any], tags: dict[str, Any]) -> Contents:
    """Formats 1 and 2 hold each set as words, and only English has any."""
    contents = _untagged(state)
    for name in (name for name in tags if tags[name] is not None):
        members = set(_list_of(str, tags, name))
        contents.sets[name] = [at for at, word in enumerate(contents.words) if word in members]
    if "common" in contents.sets:
        contents.edition = 2 if "children" in contents.sets else 1
    return contents


def _list_of(kind: type, state: dict[str, Any], field: str) -> list[Any]:
    items = state[field]
    if type(items) is not list or not set(map(type, items)) <= {kind}:
        raise TypeError(f"{field} is not a list of {kind.__name__}")
    return items
