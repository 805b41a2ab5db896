"""What a pickled graph holds. Each format that was ever released keeps its reader."""

from collections.abc import Callable
from typing import Any, TypeVar

from .._sources.contents import Contents, Tags
from .._support.moves import OPTIONS, Moves, chosen_moves
from .options import Options

FORMAT = 2
_Built = TypeVar("_Built")


def state_of(contents: Contents, options: Options) -> dict[str, Any]:
    tags = contents.tags
    return {
        "format": FORMAT,
        "words": contents.words,
        "rarity": contents.rarity,
        "tags": {
            "common": tags.common,
            "inflected": tags.inflected,
            "children": tags.children,
            "unshown": tags.unshown,
            "refused": tags.refused,
        },
        "options": {
            **{name: name in options.moves for name in OPTIONS},
            "normalize": options.normalize,
            "letters": options.letters,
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
    options = Options(_moves(stored), stored["normalize"])
    tags = Tags(common=_tag(state, "common"), inflected=_tag(state, "plurals"))
    return _contents(state, tags), options


def _read_format_2(state: dict[str, Any]) -> tuple[Contents, Options]:
    stored, sets = state["options"], state["tags"]
    options = Options(_moves(stored), stored["normalize"], stored["letters"])
    tags = Tags(
        common=_tag(sets, "common"),
        inflected=_tag(sets, "inflected"),
        children=_tag(sets, "children"),
        unshown=_tag(sets, "unshown"),
        refused=_tag(sets, "refused"),
    )
    return _contents(state, tags), options


_READERS = {1: _read_format_1, 2: _read_format_2}


def _moves(stored: dict[str, Any]) -> Moves:
    return chosen_moves(add_remove=stored["add_remove"], anagram=stored["anagram"])


def _contents(state: dict[str, Any], tags: Tags) -> Contents:
    words, rarity = _list_of(str, state, "words"), _list_of(int, state, "rarity")
    if rarity and len(rarity) != len(words):
        raise ValueError("rarity does not have a number for each word")
    return Contents(words, rarity, tags)


def _tag(state: dict[str, Any], field: str) -> list[str] | None:
    return None if state[field] is None else _list_of(str, state, field)


def _list_of(kind: type, state: dict[str, Any], field: str) -> list[Any]:
    items = state[field]
    if type(items) is not list or not set(map(type, items)) <= {kind}:
        raise TypeError(f"{field} is not a list of {kind.__name__}")
    return items
