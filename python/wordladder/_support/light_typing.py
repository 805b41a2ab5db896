"""Names for annotations, without importing `typing` or `collections`, which are slow to load.

Checkers see the real ones. At run time, each of `typing`'s is the nearest plain class.
"""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterable, Mapping, Set
    from datetime import date as Date
    from re import Pattern as _Pattern
    from typing import IO, Any, NoReturn, SupportsIndex, TextIO, overload

    Pattern = _Pattern[str]
    Stream = IO[bytes] | IO[str]
else:
    # `collections.abc` only passes these on, and Python has loaded them before it starts a script.
    from _collections_abc import Callable, Container, Iterable, Mapping, Set
    from io import IOBase as Stream
    from io import TextIOBase as TextIO

    Any = Date = NoReturn = Pattern = object
    SupportsIndex = int

    def overload(function):
        return function


__all__ = [
    "Any",
    "Callable",
    "Container",
    "Date",
    "Iterable",
    "Mapping",
    "NoReturn",
    "Pattern",
    "Set",
    "Stream",
    "SupportsIndex",
    "TextIO",
    "overload",
]
