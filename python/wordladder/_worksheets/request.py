"""What a teacher asks for."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._render.labels import PageLanguage

MOST_SHEETS = 5000
#: The fewest and the most.
Steps = tuple[int, int]


class Request(NamedTuple):
    """The options of `wordladder worksheet`.

    It has at most one of `ends`, `related`, `include` and `ladders_file`.
    """

    ends: tuple[str, str] | None
    related: bool
    include: Sequence[str]
    ladders_file: str | None
    clues_file: str | None
    sheets: int
    steps: Steps | None
    length: int | None
    seed: int | str
    #: Whether we drew it, since the teacher gave none.
    is_seed_drawn: bool
    #: Words, or the name of a set.
    common: Iterable[str] | int | None
    support: Sequence[str]
    title: str | None
    language: PageLanguage

    @property
    def in_english(self) -> bool:
        return self.language == "en"
