"""What our pages say, in one of our languages or in the caller's own words."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from .._support.arguments import wrong_type
from .._support.wording import quote

LANGUAGES = ("en", "de", "es", "fr", "ko")
#: One of `LANGUAGES`, or a mapping from keys to labels. The key "keyboard" has a list of rows.
PageLanguage = str | Mapping[str, str | Sequence[str]]
Labels = dict[str, str]

_BLANK = re.compile(r"\{(\w+)\}")
_LANGUAGE_TAG = re.compile("[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?|")


def labels_in(language: PageLanguage, title: str | None) -> Labels:
    """A label that a mapping lacks stays English. `title` replaces the label of that name."""
    if title is not None and not isinstance(title, str):
        raise wrong_type("title", title, "str")
    return _chosen(language) | ({} if title is None else {"title": title})


def _chosen(language: PageLanguage) -> Labels:
    if isinstance(language, str):
        if language not in LANGUAGES:
            names = ", ".join(map(quote, LANGUAGES))
            raise ValueError(f"language must be {names} or your own labels, not {quote(language)}")
        return _bundled(language)
    if not isinstance(language, Mapping):
        raise wrong_type("language", language, "str or a mapping of labels")
    english = _bundled("en")
    keyboard_in(language)
    own = {key: _checked(key, one, english) for key, one in language.items() if key != "keyboard"}
    return {**english, "language": "", **own}


def keyboard_in(language: PageLanguage) -> list[str] | None:
    """The rows of letters that a caller's own labels give."""
    if isinstance(language, str) or "keyboard" not in language:
        return None
    rows, place = language["keyboard"], 'language["keyboard"]'
    if not isinstance(rows, list | tuple):
        raise wrong_type(place, rows, 'a list of rows, such as ["qwertyuiop", "asdfghjkl"]')
    if not rows:
        raise ValueError(f"{place} has no rows")
    for at, row in enumerate(rows):
        if not isinstance(row, str):
            raise wrong_type(f"{place}[{at}]", row, "str")
        if not row.strip():
            raise ValueError(f"{place}[{at}] has no letters")
    return list(rows)


def filled(label: str, **values: object) -> str:
    return _BLANK.sub(lambda blank: str(values[blank[1]]), label)


def _bundled(language: str) -> Labels:
    labels: Labels = json.loads((Path(__file__).parent / f"languages/{language}.json").read_bytes())
    return labels


def _checked(key: object, label: object, english: Labels) -> str:
    if not isinstance(key, str) or key not in english:
        raise ValueError(
            f"language has no label {quote(str(key))}. The keys are {', '.join(english)}, keyboard"
        )
    place = f"language[{quote(key)}]"
    if not isinstance(label, str):
        raise wrong_type(place, label, "str")
    if key == "language" and not _LANGUAGE_TAG.fullmatch(label):
        raise ValueError(f'{place} must be a tag such as "pl" or "pt-BR", not {quote(label)}')
    for blank in _BLANK.findall(label):
        if blank not in _BLANK.findall(english[key]):
            raise ValueError(f"{place} has no value for {{{blank}}}: see {quote(english[key])}")
    return label
