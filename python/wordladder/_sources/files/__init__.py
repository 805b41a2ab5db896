"""Word-list files. A plain list goes straight to Rust, and any other to `general.py` first."""

from __future__ import annotations

import io
import os
from contextlib import suppress

from ..._native import Counts, FileWords, Spelling
from ..._support.arguments import flag, integer, wrong_type
from ..._support.errors import NO_WORDS, WordListError
from ..._support.light_typing import Any, Pattern, Stream
from ..._support.spelling import STANDARD, normalize
from ..._support.wording import quote
from ..normalized_words import _NormalizedWords
from .headers import WORD_HEADERS
from .refusal import Advice, Refusal
from .unpack import read_limited

_CASE_CLASHES: dict[str, tuple[str, str | bool]] = {
    "notation": ("become the same when they are lower-cased", False),
    "turkish": ("look Turkish, whose I and İ would both become i", "turkish"),
}


def read_words(
    path: str | bytes | os.PathLike[Any] | Stream,
    *,
    encoding: str | None = None,
    column: str | int | None = None,
    pattern: str | Pattern | None = None,
    names: bool | None = None,
) -> list[str]:
    """The words of a path or an open file: normalised, in file order, without repeats.

    It may be a plain list, a table or JSON, and may be compressed. It is read as UTF-8 unless it
    has a byte order mark or `encoding` is given. `column`, a header name or an index from 0, picks
    the words of a table. For any other notation, `pattern` is searched for in each line: its first
    group, or else its whole match, is the word. Rather than guess, it raises `WordListError`.

    A long list in lower case loses its names, such as "Ono". `names=True` keeps them, and
    `names=False` leaves out every entry that holds a capital, a digit or an apostrophe.

    When you search the list that is returned, `begin` and `end` are normalised too.

    >>> _ = Path("words.csv").write_text("word,count\\nCOLD,9\\nCord,4\\n")
    >>> read_words("words.csv")
    ['cold', 'cord']
    """
    words, _ = read_file(path, encoding=encoding, column=column, pattern=pattern, names=names)
    found, names_left_out = words.distinct(_NormalizedWords)
    found.names_left_out = names_left_out
    return found


def read_file(
    path: Any,
    spelling: Spelling = STANDARD,
    *,
    encoding: str | None = None,
    column: str | int | None = None,
    pattern: str | Pattern | None = None,
    names: bool | None = None,
    with_counts: bool = False,
) -> tuple[FileWords, Counts | None]:
    names = None if names is None else flag("names", names)
    if column is not None and not isinstance(column, str):
        column = integer("column", column, 0)
    if column is not None and pattern is not None:
        raise ValueError("column and pattern both say where the words are: pass only one")
    if encoding is not None and not isinstance(encoding, str):
        raise wrong_type("encoding", encoding, "str")
    if encoding is not None and isinstance(path, io.TextIOBase):
        raise ValueError("an open text file is decoded already: pass encoding to open instead")
    name = _name_of(path)
    try:
        data = _bytes_of(path)
        has_no_options = encoding is None and column is None and pattern is None
        words, counts = _plain_list(data, spelling, names) if has_no_options else None, None
        if words is None:
            from . import general
            from .reading import Reading

            reading = Reading(column, pattern, spelling, with_counts, [])
            words, counts = general.read(data, name, encoding, names, reading)
        _check_words(words, names)
    except Refusal as refusal:
        raise refusal.as_problem(WordListError, name) from None
    return words, counts


def _name_of(path: Any) -> str:
    if isinstance(path, str | bytes | os.PathLike):
        return os.fsdecode(path)
    if not hasattr(path, "read"):
        raise wrong_type("path", path, "a path or an open file")
    name = getattr(path, "name", None)
    return name.replace("<stdin>", "standard input") if isinstance(name, str) else "the stream"


def _bytes_of(path: Any) -> bytes:
    if isinstance(path, str | bytes | os.PathLike):
        with open(path, "rb", buffering=0) as file:
            return read_limited(file, os.fstat(file.fileno()).st_size)
    data = read_limited(path)
    with suppress(AttributeError, OSError):  # A pipe has no position.
        if not data and path.tell():
            raise Refusal("it has already been read to its end. Open it again, or pass its Path")
    return data


def _plain_list(data: bytes, spelling: Spelling, names: bool | None) -> FileWords | None:
    """What the general reader would give, if the file is plainly an entry on each line."""
    data = data.removeprefix("\ufeff".encode())
    first_line = data[:99].partition(b"\n")[0].decode(errors="replace")
    if normalize(first_line) in WORD_HEADERS or spelling.is_spaced:
        return None
    with suppress(ValueError):  # It is not UTF-8.
        if (words := FileWords(data, spelling, names)).is_plain:
            return words
    return None


def _check_words(words: FileWords, names: bool | None) -> None:
    if words.case_clash:
        kind, first, second = words.case_clash
        fault, value = _CASE_CLASHES[kind]
        advice = Advice("To tell them apart, make a graph of the file with {}", "normalize", value)
        raise Refusal(f"{quote(first)} and {quote(second)} {fault}", advice)
    if not words.has_words:
        if names is not False:
            raise Refusal(NO_WORDS)
        advice = Advice("If the list is all in capitals, leave out {}", "names", False)
        raise Refusal("every entry has a capital, a digit or an apostrophe, as a name does", advice)
