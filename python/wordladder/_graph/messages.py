"""Finds the reply in chat messages, as TRL, LangChain and the providers' clients give them.

Providers keep adding kinds of item and of part, so none of those is listed here. Whatever holds no
text is not the reply, and neither is reasoning or commentary.
"""

import sys
from collections.abc import Mapping

from .._native import AfterReasoning
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.light_typing import Any
from .._support.wording import quote

Fields = Mapping[str, Any]

_ASSISTANTS = ("assistant", "model", "ai", "AIMessageChunk")
_USERS = ("user", "human")
# Where a message has the reasoning that was taken out of its content.
_REASONING_FIELDS = ("reasoning_content", "reasoning", "thinking")
# A message with one of these may have no content.
_INSTEAD_OF_CONTENT = (*_REASONING_FIELDS, "tool_calls", "function_call", "refusal")
# Gemini's and Bedrock's parts have no type.
_TEXT_TYPES = (None, "text", "output_text", "input_text")


def is_a_record(value: object) -> bool:
    """Clients give Pydantic's models, and TRL gives dicts."""
    return type(value) is dict or isinstance(value, Mapping) or hasattr(value, "model_dump")


def is_missing(value: object) -> bool:
    """`None`, or what pandas puts in its place."""
    is_nan = isinstance(value, float) and value != value
    return value is None or is_nan or value is getattr(sys.modules.get("pandas"), "NA", None)


def only_reply(name: str, record: Any) -> str | AfterReasoning:
    """For a message that is given alone. A whole response may hold several, so it is refused."""
    message = _fields(name, record, "a chat message")
    role = _role(message)
    if role is None:
        raise wrong_type(name, record, f'a chat message, which has a "role": {_keys(message)}')
    if role not in _ASSISTANTS:
        raise _no_assistant(name, [role])
    return "" if _is_commentary(message) else _reply(name, message, follows_reasoning=False)


def last_reply(name: str, items: list[Any]) -> str | AfterReasoning:
    """The assistant's last message, if that is in its last turn.

    OpenAI lists a model's reasoning, its calls and much else among the messages.
    """
    has_other_output, roles = False, []
    for at in reversed(range(len(items))):
        place = f"{name}[{at}]"
        item = _fields(place, items[at], "a chat message")
        role = _role(item)
        if role in _ASSISTANTS and not _is_commentary(item):
            return _reply(place, item, _follows_reasoning(items, at))
        if role is None and (item.get("type") is None or isinstance(item.get("text"), str)):
            raise ValueError(f'{place} has no "role", so it is not a chat message: {_keys(item)}')
        if role is None or role in _ASSISTANTS:
            has_other_output = True
        elif role in _USERS and has_other_output:
            break  # An earlier reply answered an earlier question.
        else:
            roles.append(role)
    if has_other_output:
        return ""
    raise _no_assistant(name, roles)


def _fields(name: str, record: Any, wanted: str) -> Fields:
    if type(record) is dict or isinstance(record, Mapping):
        return record
    if not is_a_record(record):
        raise wrong_type(name, record, wanted)
    return dict(record.model_dump())


def _role(item: Fields) -> Any:
    """`None` for an item that is no message. Gemini may omit the role. LangChain has a type."""
    kind = item.get("type")
    if kind is None:
        return item.get("role") or ("model" if "parts" in item else None)
    if kind == "message" or ("content" in item and not _is_reasoning(item)):
        return item.get("role") or kind
    return None


def _is_commentary(item: Fields) -> bool:
    """OpenAI marks what a model says along the way, before or after its final answer."""
    return item.get("phase") == "commentary"


def _is_reasoning(item: Fields) -> bool:
    kind = item.get("type")
    if kind is None:
        return bool(item.get("thought") or item.get("reasoningContent"))
    return any(word in str(kind) for word in ("reasoning", "thinking", "thought"))


def _follows_reasoning(items: list[Any], at: int) -> bool:
    """Whether the turn of `items[at]` has an earlier item of reasoning."""
    for record in filter(is_a_record, reversed(items[:at])):
        item = _fields("", record, "")
        if _is_reasoning(item) or _role(item) in _USERS:
            return _is_reasoning(item)
    return False


def _reply(name: str, message: Fields, follows_reasoning: bool) -> str | AfterReasoning:
    key = "parts" if "parts" in message and not message.get("content") else "content"
    content = message.get(key)
    if isinstance(content, str):
        text, has_a_reasoning_part = content, False
    elif is_missing(content):
        _refuse_a_reply_elsewhere(name, message, key)
        return ""
    else:
        text, has_a_reasoning_part = _text_of_parts(f'{name}["{key}"]', content)
    is_outside = follows_reasoning or has_a_reasoning_part or _was_parsed(message, text)
    return AfterReasoning(text) if is_outside else text


def _refuse_a_reply_elsewhere(name: str, message: Fields, key: str) -> None:
    if message.get("audio"):
        raise ValueError(f'{name} has "audio" and no "content": pass its transcript')
    is_explained = any(field in message for field in (key, *_INSTEAD_OF_CONTENT))
    holds_more = any(value for field, value in message.items() if field != "role")
    if holds_more and not is_explained:
        raise ValueError(f'{name} has no "content" or "parts": {_keys(message)}')


def _was_parsed(message: Fields, text: str) -> bool:
    """Whether a parser has taken the reasoning out. If not, `text` may be unfinished reasoning.

    For empty reasoning, servers give None and TRL gives no field. They do the same when they parse
    nothing, so there the text must show that it is a reply.
    """
    fields = {**(message.get("additional_kwargs") or {}), **message}  # LangChain's are one deeper.
    reasoning = [fields[name] for name in _REASONING_FIELDS if name in fields]
    if any(value is not None for value in reasoning) or message.get("phase") == "final_answer":
        return True
    # Only the ends are put in lower case at first, since the text may be long.
    opening, closing, text = "<answer>", "</answer>", text.strip()
    if text[-len(closing) :].lower() != closing:
        return False
    if reasoning:
        return True
    return text[: len(opening)].lower() == opening and text.lower().count(opening) == 1


def _text_of_parts(name: str, content: Any) -> tuple[str, bool]:
    """The text, joined with nothing as the clients join it, and whether any part was reasoning."""
    texts, has_reasoning, unknown = [], False, None
    for at, given in enumerate(listed(name, content, "str, or a list of parts")):
        place = f"{name}[{at}]"
        part = _fields(place, {"text": given} if isinstance(given, str) else given, "a mapping")
        text = part.get("text")
        if cited := part.get("citationsContent"):  # Bedrock nests the text that has a citation.
            text, _ = _text_of_parts(place, cited.get("content", []))
        if _is_reasoning(part):
            has_reasoning = True
        elif text is None or _is_commentary(part):
            continue
        elif part.get("type") not in _TEXT_TYPES:
            unknown = f"{place} is text of the unknown kind {quote(str(part['type']))}"
        elif isinstance(text, str):
            texts.append(text)
            unknown = None  # The reply has gone on since.
        else:
            raise wrong_type(f'{place}["text"]', text, "str")
    if unknown:
        raise ValueError(f"{unknown}, which may hold the answer: pass the reply's text instead")
    return "".join(texts), has_reasoning


def _no_assistant(name: str, roles: list[Any]) -> ValueError:
    found = ", ".join(sorted({quote(str(role)) for role in roles}))
    return ValueError(f'{name} has no message whose role is "assistant" or "model", only {found}')


def _keys(record: Fields) -> str:
    return "its keys are " + (", ".join(quote(str(key)) for key in list(record)[:8]) or "none")
