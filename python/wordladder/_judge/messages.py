"""Finds the last reply in chat messages, as TRL and the providers' clients give them."""

from collections.abc import Mapping

from .._native import AfterReasoning
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.light_typing import Any
from .._support.wording import quote

Fields = Mapping[str, Any]

_ASSISTANTS = ("assistant", "model")
# Where a message has the reasoning that was taken out of its content.
_REASONING_FIELDS = ("reasoning_content", "reasoning", "thinking")
# A message with one of these may have no content.
_INSTEAD_OF_CONTENT = (*_REASONING_FIELDS, "tool_calls", "function_call", "refusal")

# The kinds of part. Providers keep adding tools and media, so a word of the name tells those.
_TEXT = ("text", "output_text", "input_text")
_REASONING = ("thinking", "redacted_thinking", "thought", "reasoning", "reasoningContent")
_TOOLS = ("tool", "call", "function", "code", "approval")
_OTHERS = (
    "refusal",
    "image",
    "video",
    "file",
    "document",
    "data",
    "reference",
    "resource",
    "upload",
)


def is_a_record(value: object) -> bool:
    """Clients give Pydantic's models, and TRL gives dicts."""
    return type(value) is dict or isinstance(value, Mapping) or hasattr(value, "model_dump")


def only_reply(name: str, record: Any) -> str | AfterReasoning:
    """For a message that is given alone. A whole response may hold several, so it is refused."""
    message = _fields(name, record, "a chat message")
    if "role" not in message:
        raise wrong_type(name, record, f'a chat message, which has a "role": {_keys(message)}')
    if message["role"] not in _ASSISTANTS:
        raise _no_assistant(name, [message["role"]])
    return _reply(name, message, follows_reasoning=False)


def last_reply(name: str, messages: list[Any]) -> str | AfterReasoning:
    """OpenAI lists a model's reasoning and its calls among the messages, with no role."""
    has_called_a_tool, roles = False, []
    for at in reversed(range(len(messages))):
        place = f"{name}[{at}]"
        message = _fields(place, messages[at], "a chat message")
        if message.get("role") in _ASSISTANTS:
            return _reply(
                place, message, follows_reasoning=at > 0 and _is_reasoning(messages[at - 1])
            )
        if message.get("role") is not None:
            roles.append(message["role"])
        elif _is_reasoning(message):
            return ""  # It was cut off there.
        elif _names_any(str(message.get("type")), _TOOLS):
            has_called_a_tool = True
        else:
            raise ValueError(f'{place} has no "role", so it is no chat message: {_keys(message)}')
    if has_called_a_tool:
        return ""
    raise _no_assistant(name, roles)


def _no_assistant(name: str, roles: list[Any]) -> ValueError:
    found = ", ".join(sorted({quote(str(role)) for role in roles}))
    return ValueError(f'{name} has no message whose role is "assistant" or "model", only {found}')


def _fields(name: str, record: Any, wanted: str) -> Fields:
    if type(record) is dict or isinstance(record, Mapping):
        return record
    if not is_a_record(record):
        raise wrong_type(name, record, wanted)
    return dict(record.model_dump())


def _reply(name: str, message: Fields, follows_reasoning: bool) -> str | AfterReasoning:
    key = "parts" if "parts" in message and not message.get("content") else "content"
    content = message.get(key)
    if content is None:
        _refuse_a_reply_elsewhere(name, message, key)
        return ""
    if isinstance(content, str):
        text, has_a_reasoning_part = content, False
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
    """Whether a parser has taken the reasoning out, or `text` may be reasoning that was cut off.

    For empty reasoning, servers give None and TRL gives no field. They do the same when they parse
    nothing, so there the text must show that it is a reply.
    """
    reasoning = [message[field] for field in _REASONING_FIELDS if field in message]
    if any(value is not None for value in reasoning):
        return True
    # Only the ends are put in lower case at first, since the text may be long.
    opening, closing, text = "<answer>", "</answer>", text.strip()
    if text[-len(closing) :].lower() != closing:
        return False
    if reasoning:
        return True
    return text[: len(opening)].lower() == opening and text.lower().count(opening) == 1


def _text_of_parts(name: str, content: Any) -> tuple[str, bool]:
    """The text, and whether any part was reasoning."""
    texts, has_reasoning, unknown, separator = [], False, None, ""
    for at, given in enumerate(listed(name, content, "str, or a list of parts")):
        place = f"{name}[{at}]"
        part = _fields(place, given, "a mapping")
        kind = _kind(part)
        if kind in _TEXT:
            if not isinstance(part.get("text"), str):
                raise wrong_type(f'{place}["text"]', part.get("text"), "str")
            texts.append(part["text"])
            unknown = None  # The reply has gone on since.
            # Typed blocks of "text" are paragraphs. Clients join the other kinds with nothing.
            separator = "\n" if part.get("type") == "text" else separator
        elif kind in _REASONING:
            has_reasoning = True
        elif kind and not _names_any(kind, _TOOLS + _OTHERS):
            unknown = f"{place} is a part of the unknown kind {quote(kind)}"
    if unknown:
        raise ValueError(f"{unknown}, which may hold the answer: pass the reply's text instead")
    return separator.join(texts), has_reasoning


def _kind(part: Fields) -> str:
    """Gemini's and Bedrock's parts have no type, only the field that is filled."""
    if part.get("type") is not None:
        return str(part["type"])
    if part.get("thought"):
        return "thought"
    if part.get("text") is not None:
        return "text"
    about_the_part = ("thought", "thought_signature", "thoughtSignature")
    filled = (key for key, value in part.items() if value is not None and key not in about_the_part)
    return str(next(filled, ""))


def _is_reasoning(item: Any) -> bool:
    kind = item.get("type") if isinstance(item, Mapping) else getattr(item, "type", None)
    return bool(kind == "reasoning")


def _names_any(kind: str, words: tuple[str, ...]) -> bool:
    return any(word in kind.lower() for word in words)


def _keys(record: Fields) -> str:
    return "its keys are " + (", ".join(quote(str(key)) for key in list(record)[:8]) or "none")
