"""Turns what a caller gives as an answer into what the native judge reads."""

from collections.abc import Mapping, Set

from .._native import AfterReasoning
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.light_typing import Any

Readable = str | list[str] | AfterReasoning

# Where chat libraries put the reasoning that they have taken out of a message's content.
_REASONING_KEYS = ("reasoning_content", "reasoning", "thinking")


def readable(name: str, answer: Any, extract: bool | str) -> Readable:
    if isinstance(answer, str):
        return answer
    if extract and answer is None:
        return ""
    wanted = "str or a sequence of words" + (" or of chat messages" if extract else "")
    # A set's order, and so its verdict, would differ between processes.
    if isinstance(answer, Set | Mapping):
        raise wrong_type(name, answer, wanted)
    items = listed(name, answer, wanted)
    if extract and items and isinstance(items[0], Mapping):
        return _last_reply(name, items)
    return items


def _last_reply(name: str, messages: list[Any]) -> Readable:
    for at, message in reversed(list(enumerate(messages))):
        if not isinstance(message, Mapping):
            raise wrong_type(f"{name}[{at}]", message, "a chat message")
        if "role" not in message:
            raise ValueError(f'{name}[{at}] has no "role", so it is no chat message')
        if message["role"] == "assistant":
            text = _text(f'{name}[{at}]["content"]', message.get("content"))
            is_parsed = any(message.get(key) is not None for key in _REASONING_KEYS)
            return AfterReasoning(text) if is_parsed else text
    return ""


def _text(name: str, content: Any) -> str:
    """Content in parts has its text in those whose type is "text"."""
    if content is None or isinstance(content, str):
        return content or ""
    texts = []
    for at, part in enumerate(listed(name, content, "str, or a list of parts")):
        if not isinstance(part, Mapping):
            raise wrong_type(f"{name}[{at}]", part, "a mapping")
        if part.get("type") == "text":
            if not isinstance(part.get("text"), str):
                raise wrong_type(f'{name}[{at}]["text"]', part.get("text"), "str")
            texts.append(part["text"])
    return "\n".join(texts)
