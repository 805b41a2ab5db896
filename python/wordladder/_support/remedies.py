"""Advice must be true, so a remedy is tried before it is named."""

from collections.abc import Callable

from .._native import SearchLimitError


def helps(attempt: Callable[[], object]) -> bool:
    """Whether the job succeeds with the remedy. One that only fails in a new way is no help."""
    try:
        return bool(attempt())
    except (ValueError, SearchLimitError):
        return False
