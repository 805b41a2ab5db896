"""What the commands that write HTML share."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace

from .._render.labels import LANGUAGES, PageLanguage, labels_in
from .._sources.files.edited import EditedFile, Limits, plain
from .._support.wording import quote
from . import streams, values

_LIMITS = Limits(mebibytes=1, lines=10_000)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        default="en",
        type=values.Input,
        metavar="|".join([*LANGUAGES, "FILE"]),
        help="the language of the page's labels, or a JSON file of your own labels",
    )


def language(options: Namespace) -> PageLanguage:
    given: str = options.language
    if given in LANGUAGES:
        return given
    if not os.path.exists(given):
        raise ValueError(f"--language must be {', '.join(LANGUAGES)} or a file, not {quote(given)}")
    file = EditedFile(given, _LIMITS, "Save it in UTF-8")
    try:
        labels = json.loads("\n".join(map(plain, file.lines)))
    except json.JSONDecodeError as error:
        raise ValueError(f"{file.place(error.lineno)}: not valid JSON: {error.msg}") from None
    except RecursionError:
        labels = None
    if not isinstance(labels, dict):
        raise ValueError(f"{file.name}: this is not one JSON object whose values are text")
    try:
        labels_in(labels, None)
    except TypeError as error:
        raise ValueError(f"{file.name}: {error}") from None
    return labels


def write(document: str) -> None:
    streams.write_utf_8()
    with streams.until_the_reader_leaves():
        sys.stdout.write(document)
