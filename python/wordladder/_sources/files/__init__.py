"""Word-list files: bytes become text, text becomes entries, entries become words."""

import io
import os
import re
from typing import IO, Any

from ..._native import Spelling
from ..._support.arguments import flag, integer, wrong_type
from ..._support.spelling import STANDARD
from . import reader
from .reading import Reading

File = str | bytes | os.PathLike[Any] | IO[bytes]


def read_words(
    path: File,
    *,
    encoding: str | None = None,
    column: str | int | None = None,
    pattern: str | re.Pattern[str] | None = None,
    names: bool = True,
) -> list[str]:
    """The words of a file, or of a binary stream: normalised, in file order, without repeats.

    It may be a plain list, a table, JSON or a Hunspell dictionary, and may be compressed. It is
    read as UTF-8 unless it has a byte order mark or `encoding` is given. `column`, a header name
    or an index from 0, picks the words of a table. For any other notation, `pattern` is searched
    for in each line: its first group, or else its whole match, is the word. `names=False`
    leaves out entries that hold a capital, a digit or an apostrophe.

    Rather than guess, it raises `WordListError` or warns with `WordListWarning`.

    >>> _ = Path("words.csv").write_text("word,count\\nCOLD,9\\nCord,4\\n")
    >>> read_words("words.csv")
    ['cold', 'cord']
    """
    words, _ = read_file(path, encoding, column, pattern, STANDARD, names=names, with_counts=False)
    return words


def read_file(
    path: File,
    encoding: str | None,
    column: str | int | None,
    pattern: str | re.Pattern[str] | None,
    spelling: Spelling,
    *,
    names: bool,
    with_counts: bool,
) -> reader.Found:
    if encoding is not None and not isinstance(encoding, str):
        raise wrong_type("encoding", encoding, "str")
    if column is not None and not isinstance(column, str):
        column = integer("column", column, 0)
    if column is not None and pattern is not None:
        raise ValueError("column and pattern both say where the words are: pass only one")
    reading = Reading(column, _compiled(pattern), spelling, flag("names", names), with_counts, [])
    if isinstance(path, str | bytes | os.PathLike):
        with open(path, "rb") as file:
            return reader.read(file, os.fsdecode(path), encoding, reading)
    if isinstance(path, io.TextIOBase) or not hasattr(path, "read"):
        raise wrong_type("path", path, "a path or a binary stream")
    name = getattr(path, "name", None)
    name = name.replace("<stdin>", "standard input") if isinstance(name, str) else "the stream"
    return reader.read(path, name, encoding, reading)


def _compiled(pattern: str | re.Pattern[str] | None) -> re.Pattern[str] | None:
    if pattern is None:
        return None
    if not isinstance(getattr(pattern, "pattern", pattern), str):
        raise wrong_type("pattern", pattern, "str")
    try:
        return re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"pattern is not a valid regular expression: {error}") from None
