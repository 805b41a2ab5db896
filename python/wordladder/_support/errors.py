"""Problems with word-list files. Each carries its facts, and is worded only when it is shown."""

from collections.abc import Callable

from .wording import printable

NO_WORDS = "there are no words in it"


class WordListProblem(Exception):
    """What `WordListError` and `WordListWarning` share."""

    #: The file's name, and the line at fault if one is known.
    path: str | None = None
    line: int | None = None
    #: The option that settles it, such as "encoding", and the value to try if one is known.
    option: str | None = None
    value: str | int | None = None
    #: A sentence, with braces where the option goes.
    _advice = "Pass {}"

    @property
    def reason(self) -> str:
        """What is wrong, without the place and the advice."""
        return super().__str__()

    def worded(self, spell_option: Callable[[str, str], str]) -> str:
        """`spell_option(name, value)` writes the option as its reader would pass it."""
        message = self.reason
        if self.option:
            option = spell_option(self.option, _as_typed(self.value))
            message += f". {self._advice.format(option)}"
        if self.path is None:
            return message
        line = f", line {self.line}" if self.line else ""
        return f"{printable(self.path)}{line}: {message}"

    def __str__(self) -> str:
        return self.worded(_as_argument)


class WordListError(WordListProblem, ValueError):
    """A file cannot be read with certainty. The message names the place, and what settles it.

    The same facts are in `path`, `line`, `reason`, `option` and `value`.

    >>> _ = Path("mots.txt").write_bytes("pâte".encode("latin-1"))
    >>> read_words("mots.txt")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    wordladder.WordListError: mots.txt, line 1: not valid UTF-8. If the file is Latin-1, ...
    """

    __module__ = "wordladder"


class WordListWarning(WordListProblem, UserWarning):
    """A file's words were read, but not all of its counts. It has the facts of `WordListError`.

    >>> import warnings
    >>> _ = Path("list.csv").write_text("word,count\\nbake,9\\nbale,#REF!\\ncake,7\\n")
    >>> with warnings.catch_warnings(record=True) as caught:
    ...     warnings.simplefilter("always")
    ...     list(WordGraph.from_file("list.csv"))
    ['bake', 'bale', 'cake']
    >>> caught[0].message.line
    3
    """

    __module__ = "wordladder"


def _as_argument(option: str, value: str) -> str:
    raw = "r" if option == "pattern" and "\\" in value else ""
    return f"{option}={raw}{value}" if value else option


def _as_typed(value: str | int | None) -> str:
    if value is None:
        return ""
    return f'"{printable(value)}"' if isinstance(value, str) else str(value)
