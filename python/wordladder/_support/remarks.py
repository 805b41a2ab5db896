"""How a room tells a person what they should know, without knowing where it is shown."""

from typing import Protocol


class Remarks(Protocol):
    def warn(self, message: str) -> None:
        """Something that is probably a mistake."""

    def note(self, message: str) -> None:
        """Something that is as it should be, but may surprise."""
