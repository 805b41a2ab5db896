"""An open file as `words`, and lists whose words still have their line endings."""

import codecs
import io
import tempfile
import warnings
from pathlib import Path

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from wordladder import (
    WordGraph,
    WordListWarning,
    ladder_length,
    ladder_steps,
    read_words,
    shortest_ladder,
    shortest_ladders,
    trace,
)

LADDER = ["cold", "cord", "card", "ward", "warm"]
ENDINGS = ["\n", "\r\n", "\r"]
LENGTHS = {
    "ladder_length": ladder_length,
    "ladder_steps": lambda *question: (steps := ladder_steps(*question)) and steps + 1,
    "shortest_ladder": lambda *question: len(shortest_ladder(*question) or ()),
    "shortest_ladders": lambda *question: len(next(iter(shortest_ladders(*question)), ())),
    "trace": lambda *question: trace(*question).length,
}
each_function = pytest.mark.parametrize("length_of", LENGTHS.values(), ids=LENGTHS)


class Word(str):
    """Only the safe reader takes it."""


def lines(words, ending="\n"):
    return [word + ending for word in words]


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "words.txt").write_text("".join(lines(LADDER)))
    return path


@each_function
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("newline", [None, ""])
@pytest.mark.parametrize("ends_its_last_line", [True, False])
def test_an_open_file_gives_its_lines(length_of, ending, newline, ends_its_last_line, path):
    text = ending.join(["cat", "", *LADDER]) + ending * ends_its_last_line
    path.write_bytes(text.encode())
    with open(path, newline=newline) as file:
        assert length_of("cold", "warm", file) == 5


@each_function
def test_a_file_that_is_passed_again_warns(length_of, path):
    with open(path) as file:
        assert length_of("cold", "warm", file) == 5
        with pytest.warns(WordListWarning, match="already been read"):
            assert length_of("cold", "warm", file) == 0
    assert length_of("cold", "warm", io.StringIO("")) == 0


def test_words_that_come_first_are_not_taken_for_a_path():
    with pytest.raises(TypeError, match="begin is list, not str: the arguments are begin, end"):
        ladder_length(LADDER, "cold", "warm")


def test_any_kind_of_text_file(path):
    with tempfile.NamedTemporaryFile("w+") as wrapper, open(path, "rb") as binary:
        wrapper.writelines(lines(LADDER))
        wrapper.seek(0)
        for file in (wrapper, codecs.getreader("utf-8")(binary), io.StringIO(path.read_text())):
            assert shortest_ladder("cold", "warm", file) == LADDER


@each_function
@pytest.mark.parametrize("changed", ["Card", "card ", " card", "card\f"])
def test_nothing_else_about_a_line_is_changed(length_of, changed):
    text = "".join(lines(LADDER)).replace("card", changed)
    assert length_of("cold", "warm", io.StringIO(text)) == 0


@each_function
def test_lines_keep_their_endings_if_end_has_one(length_of, path):
    with open(path) as file:
        assert length_of("cold\n", "warm\n", file) == 5
    assert length_of("cold\n", "warm\n", lines(LADDER)) == 5


@each_function
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "form", [list, set, dict.fromkeys, iter, lambda words: [*map(Word, words)]]
)
def test_a_list_of_lines_has_no_ladder_and_one_warning(length_of, ending, form):
    with pytest.warns(
        WordListWarning, match='"warm" is not in words, but "warm.*read_words'
    ) as got:
        assert length_of("cold", "warm", form(lines(LADDER, ending))) == 0
    assert [warning.filename for warning in got] == [__file__]


def test_a_numpy_array_of_lines_warns(needs):
    [numpy] = needs("numpy")
    with pytest.warns(WordListWarning, match="read_words"):
        assert ladder_length("cold", "warm", numpy.array(lines(LADDER))) == 0


@settings(max_examples=400)
@given(dictionaries.small(), st.randoms(use_true_random=True), st.sampled_from([0, 6, 14, 40]))
def test_the_warning_comes_exactly_when_end_is_listed_only_as_a_line(question, chance, padding):
    begin, end, *words = ("x" * padding + word for word in [*question[:2], *question[2]])
    words = [word + chance.choice(["", "", "\n\n", *ENDINGS]) for word in words]
    is_due = end not in words and any(end + ending in words for ending in ENDINGS)
    for listed in (words, [*map(Word, words)]):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            assert ladder_length(begin, end, listed) == reference.ladder_length(begin, end, words)
        assert len(caught) == is_due


def test_a_graph_keeps_lines_and_warns(path):
    with pytest.warns(WordListWarning, match="read_words") as got, open(path) as file:
        graph = WordGraph(file)
    assert (list(graph), got[0].filename) == (sorted(lines(LADDER)), __file__)
    assert list(graph.without(["warm\n"])) == sorted(lines(LADDER[:-1]))
    assert list(WordGraph(lines(LADDER), normalize=True)) == sorted(LADDER)


@pytest.mark.parametrize("change", [WordGraph.with_words, WordGraph.without])
def test_adding_or_removing_lines_warns(change):
    with pytest.warns(WordListWarning, match="read_words"):
        change(WordGraph(LADDER), iter(["card\n"]))
    change(WordGraph(LADDER, normalize=True), ["card\n"])


@each_function
@pytest.mark.parametrize("form", [str, Path, bytes])
def test_a_path_names_read_words(length_of, form, path):
    with pytest.raises(TypeError, match="words is .*read_words"):
        length_of("cold", "warm", form(path))
    assert length_of("cold", "warm", read_words(form(path))) == 5


@pytest.mark.parametrize(
    ("words", "begin", "said"),
    [
        (lines(LADDER), "cold", '"warm\\n" is, with a line ending: read the file with read_words'),
        (lines(map(str.upper, LADDER), "\r\n"), "cold", '"WARM\\r\\n" is, with a line ending'),
        ([word.title() for word in LADDER], "cold", '"Warm" is, in another case'),
        (["cord", "card", "ward", "wARm"], "cold", '"wARm" is, in another case'),
        (lines(LADDER, " "), "cold", '"warm " is, in another form'),
        (LADDER, "COLD", '"COLD" is not in the dictionary, but "cold" is, in another case'),
    ],
)
@pytest.mark.filterwarnings("ignore::wordladder.WordListWarning")
def test_explain_says_how_a_word_is_listed(words, begin, said):
    assert said in WordGraph(words).explain(begin, "warm")
    assert WordGraph(words, normalize=True).distance(begin, "warm") == 4
