"""Word-list files: bytes become text, text becomes entries, entries become words."""

from __future__ import annotations

import io
import os
from operator import itemgetter
from typing import IO, Any

from ..._support.arguments import integer, wrong_type
from ..._support.errors import WordListError
from ..._support.spelling import normalize
from .refusal import Refusal


def read_words(
    path: str | bytes | os.PathLike[Any],
    *,
    encoding: str | None = None,
    column: str | int | None = None,
) -> list[str]:
    """The words of a file: normalised, in file order, without repeats.

    It may be a plain list, a table, JSON or a Hunspell dictionary, and may be gzipped. It is read
    as UTF-8 unless it has a byte order mark or `encoding` is given. `column`, a header name or an
    index from 0, picks the words of a table. Raises `WordListError` rather than guess.

    >>> _ = Path("words.csv").write_text("word,count\\nCOLD,9\\nCord,4\\n")
    >>> read_words("words.csv")
    ['cold', 'cord']
    """
    return list(read_file(path, encoding, column, with_counts=False))


def read_file(
    path: str | bytes | os.PathLike[Any],
    encoding: str | None,
    column: str | int | None,
    *,
    with_counts: bool,
) -> dict[str, float | None]:
    if isinstance(path, io.BufferedIOBase):
        return read_stream(path, "standard input", encoding, column, with_counts=with_counts)
    if not isinstance(path, str | bytes | os.PathLike):
        raise wrong_type("path", path, "str or a path")
    with open(path, "rb") as file:
        return read_stream(file, os.fsdecode(path), encoding, column, with_counts=with_counts)


def read_stream(
    stream: IO[bytes],
    name: str,
    encoding: str | None,
    column: str | int | None,
    *,
    with_counts: bool,
) -> dict[str, float | None]:
    """Each word with its count, or with `None` if the file has no counts or they are not wanted."""
    # These import `csv`, `json` and `gzip`, which `import wordladder` should not pay for.
    from . import decode, layout, numbers

    if encoding is not None and not isinstance(encoding, str):
        raise wrong_type("encoding", encoding, "str")
    if column is not None and not isinstance(column, str):
        column = integer("column", column, 0)
    text = ""
    try:
        text = decode.text_of(stream, encoding)
        suffix = os.path.splitext(name.lower().removesuffix(".gz"))[1]
        entries, cells = layout.entries_of(text, suffix, column)
        # One call for the whole list is several times faster. Decoding has refused NUL.
        words = list(map(str.strip, normalize("\0".join(entries)).split("\0")))
        found: dict[str, float | None] = dict.fromkeys(words)
        if with_counts and cells:
            counts = numbers.parse_counts(cells)
            # Sorted, so that a word that is listed twice keeps its higher count.
            found.update(sorted(zip(words, counts, strict=True), key=itemgetter(1)))
        found.pop("", None)
        if not found:
            raise Refusal("there are no words in it")
    except Refusal as refusal:
        error = WordListError(str(refusal))
        error.path, error.line = name, refusal.line_in(text)
        error.option, error.value, error._advice = refusal.advice
        raise error from None
    return found
