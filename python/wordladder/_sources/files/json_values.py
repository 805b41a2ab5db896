"""Finds the words in JSON or JSON Lines."""

import json
import re
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from ..._support.wording import quote
from . import program, word_table
from .decode import checked_text
from .headers import WORD_HEADERS
from .lines import SAMPLE, Lines
from .numbers import is_number
from .reading import Column, Entries, Reading, as_lines
from .refusal import USE_COLUMN, USE_PATTERN, Advice, Refusal

_OPENING = re.compile(
    r"""\s*(?P<name>[\w :\[\]]{1,80}= {0,9})?(?P<body>[\[{]\s*(?:["'\[\]{}\d]|\Z)|\(\s*["'])"""
)
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_LAST_COMMA = r",(?=\s*[\]}])"
_BLANK = re.compile(r"\s*")
#: Where the stack is small, as in Pyodide, the parser overflows it before Python can object.
_DEEPEST = 200


class _Number(str):
    """A number stays text, so that none is too long to read."""

    __slots__ = ()


def entries_of(text: str, lines: Lines, reading: Reading) -> Entries | None:
    """`None` if the text does not open as JSON does."""
    is_json_lines = reading.suffix in (".jsonl", ".ndjson")
    has_bare_strings = is_json_lines and lines.excerpt[0].startswith('"')
    opening = _OPENING.match(text)
    if not opening or opening["name"]:  # Comments are no part of JSON, but may stand around it.
        text, opening = lines.text, _OPENING.match(lines.text)
    if not opening and not has_bare_strings:
        return None
    try:
        documents = _documents(text.rstrip("; \t\n"), opening.start("body") if opening else 0)
    except json.JSONDecodeError as error:
        if entries := program.entries_of(lines, reading):
            return entries
        raise Refusal(f"not valid JSON, or cut short: {error.msg}", line=error.lineno) from None
    is_list = documents[1:] or has_bare_strings or (is_json_lines and _names_a_word(documents[0]))
    return _from_value(documents if is_list else documents[0], reading)


def _documents(text: str, at: int) -> list[Any]:
    """One for JSON, and several for JSON Lines."""
    brackets = "".join(re.findall(_STRING + r"|([\[\]{}])", text))
    if max(accumulate(1 if mark in "[{" else -1 for mark in brackets), default=0) > _DEEPEST:
        raise Refusal("the JSON is nested too deeply to be a word list")
    if re.search(_LAST_COMMA, text):  # A program's literal may have one.
        text = re.sub(f"({_STRING})|{_LAST_COMMA}", r"\1", text)
    decoder, documents = json.JSONDecoder(parse_int=_Number, parse_float=_Number), []
    while (blank := _BLANK.match(text, at)) and blank.end() < len(text):
        document, at = decoder.raw_decode(text, blank.end())
        documents.append(document)
    return documents


def _from_list(items: list[Any], reading: Reading) -> Entries:
    if items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(name for item in items[:SAMPLE] for name in item))
        if len(names) > 100:
            raise Refusal("its objects have too many different keys to be rows of a table")
        _refuse_nested_lists(items, reading)
        rows = [_cells(names), *(_cells(map(item.get, names)) for item in items)]
        return word_table.entries_of(word_table.Rows(lambda: rows), reading, has_header=True)
    if items and all(isinstance(item, list) for item in items):
        is_nested = any(isinstance(cell, list | dict) for row in items for cell in row)
        if is_nested and reading.column is None:
            raise Refusal("its rows hold further lists or objects, which may be words", USE_COLUMN)
        return word_table.entries_of(word_table.Rows(lambda: map(_cells, items)), reading)
    for index, item in enumerate(items):
        if type(item) is not str:
            raise Refusal(f"item {index} of the JSON list is not a string")
    if reading.column:
        raise Refusal("a JSON list of words has no columns: leave column out")
    return Entries(as_lines(map(checked_text, items)), are_certain=True)


def _refuse_nested_lists(rows: list[dict[str, Any]], reading: Reading) -> None:
    """Each row may be a whole list with a name, and not a word with its tags."""
    nested = dict.fromkeys(
        key for row in rows for key, value in row.items() if value and type(value) in (list, dict)
    )
    for key in filter(word_table.is_word_header, nested):
        if reading.column is None or word_table.is_word_header(key, reading.column):
            raise Refusal(f"{quote(key)} holds lists or objects, and not words", USE_PATTERN)
    names_its_words = any(word_table.is_word_header(key) for row in rows[:SAMPLE] for key in row)
    if nested and reading.column is None and not (names_its_words or _names_a_word(rows[0])):
        raise Refusal(f"the words may be under {quote(next(iter(nested)))}", USE_COLUMN)


def _are_sections(members: dict[str, Any]) -> bool:
    """Whether the keys may name sections of a document. If they are words, the values are small."""
    parts = [value for value in members.values() if isinstance(value, dict) and value]
    if all(part.keys() <= members.keys() for part in parts):  # Each word with its neighbours.
        return False
    have_one_shape = len(parts) > 1 and set(parts[0]).intersection(*parts[1:])
    names_of_words = [key for key in set().union(*parts) if word_table.is_word_header(key)]
    hold_words = any(_size(part.get(key)) for key in names_of_words for part in parts)
    if have_one_shape and not hold_words:
        return False
    return any(_size(part) >= len(members) for part in parts)


def _size(value: object) -> int:
    """How many values are nested in it."""
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return sum(max(_size(item), 1) for item in inner)


def _from_value(members: dict[str, Any] | list[Any], reading: Reading) -> Entries:
    if not isinstance(members, dict):
        return _from_list(members, reading)
    if (rows := _pandas_rows(members, reading)) is not None:
        is_a_series = reading.column == 1 and isinstance(next(iter(rows), None), str)
        return _from_list(rows, reading._replace(column=None) if is_a_series else reading)
    column = reading.column
    lists = [name for name, item in members.items() if isinstance(item, list)]
    if isinstance(column, str):
        if column not in lists:
            raise Refusal(f"column {quote(column)} is not the key of a list in the JSON object")
        return _from_list(members[column], reading._replace(column=None))
    if (wrapper := _wrapping_key(members, lists, column)) is not None:
        return _from_value(members[wrapper], reading)
    if column:
        raise Refusal("the words of a JSON object are its keys: leave column out")
    if lists and column is None:
        advice = Advice("Pass column 0 for the keys, or a list's key, as {}", "column", lists[0])
        raise Refusal("the words may be the keys or one of the lists", advice, line=1)
    if column is None and _are_sections(members):
        advice = Advice("If they are the keys, pass {}, and otherwise a pattern", "column", 0)
        reason = f"the words may be keys such as {quote(next(iter(members)))}, or under them"
        raise Refusal(reason, advice)
    values = list(members.values()) if reading.with_counts else []
    has_counts = all(isinstance(value, _Number) for value in values)
    inner = {name for value in values if isinstance(value, dict) for name in value}
    if not has_counts and (any(map(is_number, _cells(values))) or word_table.names_counts(inner)):
        reason = "its counts are not used, since not every key's value is a number"
        reading.unused_counts.append(Refusal(reason))
    counts = as_lines(values) if has_counts else ""
    return Entries(as_lines(_cells(members)), are_certain=True, counts=counts)


def _wrapping_key(members: dict[str, Any], lists: list[str], column: Column) -> str | None:
    """{"words": [...]} wraps a list. In {"cold": [...], "word": [...]}, the keys may be words."""
    named = [name for name in members if name.lower() in WORD_HEADERS]
    nested = [name for name, item in members.items() if isinstance(item, list | dict)]
    if len(nested) == 1 and nested in (lists, named):
        return nested[0]
    # A word has fewer neighbours than the dictionary has words.
    long = [key for key in named if key in lists and len(members[key]) >= len(members)]
    return long[0] if len(long) == 1 and column is None else None


def _pandas_rows(members: dict[str, Any], reading: Reading) -> list[Any] | None:
    """The rows of a table or a series in any of the shapes that `to_json` writes."""
    values = list(members.values())
    if not values:
        return None
    if _are_row_numbers(members) and all(type(value) in (str, dict) for value in values):
        is_series = "0" in members or "1" in members or _names_a_word(values[0])
        if not is_series and reading.column is None:
            advice = Advice("Pass {} for the keys, 1 for the values, or a pattern", "column", 0)
            raise Refusal("the keys are numbers, and so may not be the words", advice)
        if is_series or reading.column != 0:
            return values
    if _names_a_word(members) and any(isinstance(value, _Number) for value in values):
        return [members]
    names, data = members.get("columns"), members.get("data")
    if isinstance(data, list) and members.keys() <= {"schema", "name", "index", "data"}:
        return data
    if isinstance(names, list) and isinstance(data, list) and all(type(r) is list for r in data):
        return [dict(zip(_cells(names), row, strict=False)) for row in data]
    if not all(isinstance(cells, dict) and cells.keys() == values[0].keys() for cells in values):
        return None
    labels = values[0]
    if labels and _are_row_numbers(labels):
        return [{name: cells[label] for name, cells in members.items()} for label in labels]
    if word_table.names_counts(members) and len(labels) > len(members):  # The words are the index.
        columns = members.items()
        return [{"word": row, **{name: cells[row] for name, cells in columns}} for row in labels]
    return None


def _are_row_numbers(keys: Iterable[str]) -> bool:
    return all(re.fullmatch("0|[1-9][0-9]*", key) for key in keys)


def _names_a_word(record: object) -> bool:
    names = (*WORD_HEADERS, "text")
    return isinstance(record, dict) and any(type(record.get(name)) is str for name in names)


def _cells(values: Iterable[object]) -> list[str]:
    return [checked_text(value) if isinstance(value, str) else "" for value in values]
