"""Gives a warning at the line of the user's own code."""

import sys

from .light_typing import Any


def warn(warning: Any) -> None:
    import warnings

    warnings.warn(warning, stacklevel=_level_of_the_caller())


def _level_of_the_caller() -> int:
    """That of the first frame outside this package, counted from `warn`."""
    package, frame, level = __name__.partition(".")[0], sys._getframe(1), 1
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == package:
        frame, level = frame.f_back, level + 1
    return level
