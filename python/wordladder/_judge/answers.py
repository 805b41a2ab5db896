"""Turns what a caller gives as an answer into what the native judge reads."""

from collections.abc import Set

from .._native import AfterReasoning
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.light_typing import Any
from . import messages

Readable = str | list[str] | AfterReasoning


def readable(name: str, answer: Any, extract: bool | str) -> Readable:
    if isinstance(answer, str):
        return answer
    if extract and answer is None:
        return ""
    wanted = "str or a sequence of words" + (" or of chat messages" if extract else "")
    if type(answer) is not list:
        if extract and messages.is_a_record(answer):
            return messages.only_reply(name, answer)
        # A set's order, and so its verdict, would differ between processes.
        if isinstance(answer, Set) or messages.is_a_record(answer):
            raise wrong_type(name, answer, wanted)
    items = listed(name, answer, wanted)
    if extract and items and messages.is_a_record(items[0]):
        return messages.last_reply(name, items)
    return items
