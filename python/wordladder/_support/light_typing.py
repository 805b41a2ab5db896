"""Names for annotations, without importing `typing`, which is slower to load than this package.

Checkers see the real ones. At run time each is the nearest plain class.
"""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from datetime import date as Date
    from re import Pattern as _Pattern
    from typing import IO, Any, NoReturn, SupportsIndex, TextIO, overload

    Pattern = _Pattern[str]
    Stream = IO[bytes] | IO[str]
else:
    from io import IOBase as Stream
    from io import TextIOBase as TextIO

    Any = Date = NoReturn = Pattern = object
    SupportsIndex = int

    def overload(function):
        return function


__all__ = ["Any", "Date", "NoReturn", "Pattern", "Stream", "SupportsIndex", "TextIO", "overload"]
