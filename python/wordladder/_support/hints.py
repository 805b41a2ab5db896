"""Stand-ins for what `typing` offers, which takes longer to import than this whole package."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import IO, Any, SupportsIndex, overload
else:
    Any = object
    IO = list  # Any class that takes a subscript would do.
    SupportsIndex = int

    def overload(function):
        return function


__all__ = ["IO", "Any", "SupportsIndex", "overload"]
