"""Reads a file with and without the fast paths, which must make no difference."""

import io
import warnings
from unittest.mock import patch

from wordladder import WordGraph, WordListError, ladder_length, read_words


def outcome(data, name, options):
    """All that a caller could learn."""

    def stream():
        file = io.BytesIO(data)
        file.name = name
        return file

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            words = read_words(stream(), **options)
            state = WordGraph.from_file(stream(), **options).__getstate__()
        except WordListError as error:
            return str(error)
    assert state["words"] == sorted(words) != []
    for word in [] if options else words[:4] + words[-2:]:
        assert ladder_length(words[0], word, stream()) == ladder_length(words[0], word, words)
    return words, state, [str(warning.message) for warning in caught]


def check_readers_agree(data, name, **options):
    fast = outcome(data, name, options)
    with (
        patch("wordladder._sources.files._plain_list", return_value=None),
        patch("wordladder._sources.files.word_table.table_columns", return_value=None),
    ):
        assert outcome(data, name, options) == fast, data
