"""The list that `read_words` returns, and how a question on it differs from one on any list."""

from .._support.iterables import searchable_words
from .._support.light_typing import Any, Callable
from .._support.spelling import normalized_if_text


def _noting_a_change(method: Callable[..., Any]) -> Any:
    def change(words: "_NormalizedWords", *arguments: Any) -> Any:
        words.may_have_changed = True
        return method(words, *arguments)

    return change


class _NormalizedWords(list[str]):
    """A list of normalised words. A search on it normalises `begin` and `end` too."""

    # Pickles store this module name, so it must not change when the file moves.
    __module__ = "wordladder"
    #: The names that the file had, one on each line.
    names_left_out = ""
    #: Once the caller has put words in, they have to be normalised before a search.
    may_have_changed = False

    append = _noting_a_change(list.append)
    extend = _noting_a_change(list.extend)
    insert = _noting_a_change(list.insert)
    __iadd__ = _noting_a_change(list.__iadd__)
    __setitem__ = _noting_a_change(list.__setitem__)

    def __reduce__(self) -> tuple[Any, ...]:
        return _NormalizedWords, (list(self),), vars(self)


def question_on_a_list(begin: str, end: str, words: Any) -> tuple[str, str, Any]:
    """The ends as they are to be searched for, and the words in a form that Rust can read."""
    if type(words) is not _NormalizedWords:
        return begin, end, searchable_words(begin, end, words)
    if words.may_have_changed:
        words = list(map(normalized_if_text, words))
    return normalized_if_text(begin), normalized_if_text(end), words
