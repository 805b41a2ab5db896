"""Names for annotations, without importing `typing`, which is slower to load than this package.

Checkers see the real ones. At run time each is the nearest plain class.
"""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from datetime import date as Date
    from typing import IO, Any, NoReturn, SupportsIndex, TextIO, overload

    BinaryStream = IO[bytes]
else:
    from io import IOBase as BinaryStream
    from io import TextIOBase as TextIO

    Any = Date = NoReturn = object
    SupportsIndex = int

    def overload(function):
        return function


__all__ = ["Any", "BinaryStream", "Date", "NoReturn", "SupportsIndex", "TextIO", "overload"]
