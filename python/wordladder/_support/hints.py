"""Stand-ins for what `typing` offers, which takes longer to import than this whole package."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any, SupportsIndex, overload
else:
    Any = object
    SupportsIndex = int

    def overload(function):
        return function


__all__ = ["Any", "SupportsIndex", "overload"]
