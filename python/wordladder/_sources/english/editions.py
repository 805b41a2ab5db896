"""The files of English's two editions. Rust reads them."""

import functools

from ... import _native
from .data_files import read

LOWEST_LEVEL, TOP_LEVEL = 10, 70
LATEST_EDITION = 2


def files(edition: int) -> tuple[str, str | None]:
    """All the words, and what differs in edition 2 if that is the one wanted."""
    return read("english.txt"), read("english-2.txt") if edition == 2 else None


@functools.cache
def offensive_words() -> frozenset[str]:
    """Those that `clean` leaves out of edition 2."""
    return frozenset(_native.offensive_words(read("english.txt"), read("english-2.txt")))
