"""Parses JSON and JSON Lines, holding an item that repeats only once."""

import json
import re
from typing import Any

_BLANK = re.compile(r"\s*")
_COMMA = re.compile(r"\s*(,?)\s*")
_COLON = re.compile(r"\s*:\s*")


class Number(str):
    """A number stays text, so that none is too long to read."""

    __slots__ = ()


class Parser:
    """It walks the outer arrays and objects itself, and leaves each item to `json`."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._decode = json.JSONDecoder(parse_int=Number, parse_float=Number).raw_decode
        self._by_source: dict[str, Any] = {}

    def documents(self, at: int) -> list[Any]:
        """One for JSON, and several for JSON Lines."""
        first, at = self._container(at)
        found = [first]
        while (at := self._skip(_BLANK, at)) < len(self._text):
            value, at = self._item(at)
            found.append(value)
        return found

    def _container(self, at: int) -> tuple[Any, int]:
        if self._text.startswith("[", at):
            return self._array(at)
        if self._text.startswith("{", at):
            return self._object(at)
        return self._decode(self._text, at)

    def _array(self, at: int) -> tuple[list[Any], int]:
        items = []
        at = self._skip(_BLANK, at + 1)
        while not self._text.startswith("]", at):
            item, at = self._item(at)
            items.append(item)
            at = self._past_comma(at, "]")
        return items, at + 1

    def _object(self, at: int) -> tuple[dict[str, Any], int]:
        members = {}
        at = self._skip(_BLANK, at + 1)
        while not self._text.startswith("}", at):
            key, at = self._decode(self._text, at)
            if type(key) is not str or not _COLON.match(self._text, at):
                raise json.JSONDecodeError("Expecting a key and a colon", self._text, at)
            at = self._skip(_COLON, at)
            is_array = self._text.startswith("[", at)
            members[key], at = self._array(at) if is_array else self._item(at)
            at = self._past_comma(at, "}")
        return members, at + 1

    def _item(self, at: int) -> tuple[Any, int]:
        value, end = self._decode(self._text, at)
        return self._by_source.setdefault(self._text[at:end], value), end

    def _past_comma(self, at: int, closer: str) -> int:
        gap = _COMMA.match(self._text, at)
        if gap and (gap[1] or self._text.startswith(closer, gap.end())):
            return gap.end()
        raise json.JSONDecodeError("Expecting ',' delimiter", self._text, at)

    def _skip(self, pattern: re.Pattern[str], at: int) -> int:
        return match.end() if (match := pattern.match(self._text, at)) else at
