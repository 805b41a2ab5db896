"""Lists written as JSON, as JSON Lines, or as quoted strings in a program."""

import json
import re
from itertools import chain
from typing import Any

from ..._support.wording import quote
from . import table
from .refusal import Refusal
from .table import Column, Entries

OPENING = re.compile(r"""[\[{]\s*(?:["'\[\]{}\d]|\Z)|\(\s*["']""")
_ASSIGNMENT = re.compile(r"[\w :\[\]]{1,80}= {0,9}(?=[\[({])")
_STRING = re.compile(r"""(?:'([^'\\\n]*)'|"([^"\\\n]*)")\s*(?:,\s*|\Z)""")
_VISIBLE = re.compile(r"\S")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


def entries_of(text: str, column: Column) -> Entries | None:
    """`None` if the text is no literal."""
    body = text.strip()
    if assignment := _ASSIGNMENT.match(body):
        body = body[assignment.end() :].removesuffix(";")
    if not OPENING.match(body):
        return None
    try:
        entries = _from_json(_load(body), column)
    except RecursionError:
        raise Refusal("the JSON is nested too deeply to be a word list") from None
    except json.JSONDecodeError as error:
        if body[-1] == _CLOSERS[body[0]] and (words := _quoted_strings(body[1:-1].strip())):
            return _from_json(words, column)
        line = text.count("\n", 0, text.find(body[:80])) + error.lineno
        raise Refusal(f"not valid JSON, or cut short: {error.msg}", line=line) from None
    if bad := re.search("[\0\ud800-\udfff]", "".join(entries.words)):
        raise Refusal(f"a word holds {quote(bad[0])}, which is not text")
    return entries


def _load(body: str) -> Any:
    # Numbers stay text, marked by their type, so that none is too long to read.
    decoder = json.JSONDecoder(parse_int=_Number, parse_float=_Number)
    values, at = [], 0
    while start := _VISIBLE.search(body, at):
        value, at = decoder.raw_decode(body, start.start())
        values.append(value)
    return values[0] if len(values) == 1 else values


class _Number(str):
    __slots__ = ()


def _quoted_strings(body: str) -> list[str] | None:
    words, at = [], 0
    while match := _STRING.match(body, at):
        words.append(match[1] or match[2] or "")
        at = match.end()
    return words if at == len(body) else None


def _from_json(value: Any, column: Column) -> Entries:
    if isinstance(value, dict):
        return _from_object(value, column)
    if value and all(isinstance(item, dict) for item in value):
        names = list(dict.fromkeys(name for item in value[: table.SAMPLE] for name in item))
        if len(names) > 100:
            raise Refusal("its objects have too many different keys to be rows of a table")
        rows = ([_cell(item.get(name)) for name in names] for item in value)
        return table.entries_of(chain([names], rows), column, has_header=True)
    if value and all(isinstance(item, list) for item in value):
        return table.entries_of([[_cell(cell) for cell in item] for item in value], column)
    for index, item in enumerate(value):
        if type(item) is not str:
            raise Refusal(f"item {index} of the JSON list is not a string")
    if column:
        raise Refusal("a JSON list of words has no columns: leave column out")
    return Entries(value)


def _from_object(value: dict[str, Any], column: Column) -> Entries:
    lists = [name for name, item in value.items() if isinstance(item, list)]
    if isinstance(column, str):
        if column not in lists:
            raise Refusal(f"column {quote(column)} is not the key of a list in the JSON object")
        return _from_json(value[column], None)
    named = [name for name in value if name.lower() in table.WORD_HEADERS]
    nested = [name for name in value if isinstance(value[name], list | dict)]
    # {"words": [...]} wraps a list. In {"cold": [...], "word": [...]}, the keys may be the words.
    if len(nested) == 1 and nested in (lists, named):
        return _from_json(value[nested[0]], column)
    if column:
        raise Refusal("the words of a JSON object are its keys: pass column=0, or leave it out")
    if lists and column is None:
        raise Refusal(
            f"the words may be the keys or one of the lists. Pass column=0 for the keys, "
            f"or a key, as in column={quote(lists[0])}"
        )
    has_counts = all(isinstance(item, _Number) for item in value.values())
    return Entries(list(value), list(value.values()) if has_counts else None)


def _cell(value: object) -> str:
    return value if isinstance(value, str) else ""
