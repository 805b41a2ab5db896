"""Turns what a caller gives as an answer into what the native judge reads."""

from collections.abc import Set

from .._native import AfterReasoning
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.light_typing import Any
from . import messages

Readable = str | list[str] | AfterReasoning
_FOR_MESSAGES = "For a chat message or a missing reply, pass begin and end, and not extract=False"


def readable(name: str, answer: Any, takes_messages: bool) -> Readable:
    if isinstance(answer, str):
        return answer
    wanted = "str or a sequence of words"
    if takes_messages:
        wanted += " or of chat messages"
    if type(answer) is not list:
        is_missing = messages.is_missing(answer)
        if is_missing or messages.is_a_record(answer):
            if not takes_messages:
                raise wrong_type(name, answer, f"{wanted}. {_FOR_MESSAGES}")
            return "" if is_missing else messages.only_reply(name, answer)
        # A set's order, and so its verdict, would differ between processes.
        if isinstance(answer, Set):
            raise wrong_type(name, answer, wanted)
        answer = listed(name, answer, wanted)
    if answer and type(answer[0]) is not str and messages.is_a_record(answer[0]):
        if not takes_messages:
            raise wrong_type(f"{name}[0]", answer[0], f"str. {_FOR_MESSAGES}")
        return messages.last_reply(name, answer)
    return answer.copy()  # type: ignore[no-any-return]
