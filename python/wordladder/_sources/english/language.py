"""Whether a dictionary is English. In a French ladder, "chat" must not get its English clue."""

from collections.abc import Sequence

from ..._native import looks_english
from ..._support.spelling import as_text


class Language:
    """That of one dictionary, which its graph and all its ladders share.

    It is judged when it is first asked about, since few ever ask.
    """

    __slots__ = ("_evidence", "drops_accents")

    def __init__(
        self, evidence: bool | str | Sequence[str], *, drops_accents: bool = False
    ) -> None:
        """`evidence` is the answer, or a sample of the words, which may be one string of lines."""
        self._evidence = evidence
        #: Whether its words are spelled without the accents that a person would type.
        self.drops_accents = drops_accents

    def is_english(self) -> bool:
        evidence = self._evidence
        if isinstance(evidence, str):
            evidence = list(set(evidence.splitlines()))
        if not isinstance(evidence, bool):
            evidence = self._evidence = looks_english(list(map(as_text, evidence)))
        return evidence
