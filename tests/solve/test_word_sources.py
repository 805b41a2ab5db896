"""Where words come from: a path, an open file, what `read_words` gave, or the lines of a file."""

import codecs
import io
import pickle
import tempfile
import unicodedata
from collections import Counter
from pathlib import Path

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from wordladder import (
    WordGraph,
    WordListError,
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
    "WordGraph": lambda begin, end, words: len(WordGraph(words).shortest_ladder(begin, end) or ()),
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


WAYS = {
    "a path": lambda path: path,
    "a text file": lambda path: io.TextIOWrapper(
        io.BytesIO(path.read_bytes()), "utf-8", newline=""
    ),
    "a binary file": lambda path: io.BytesIO(path.read_bytes()),
    "read_words": read_words,
    "read_words, pickled": lambda path: pickle.loads(pickle.dumps(read_words(path))),
}
TEXTS = {
    "plain": "cat\n\ncold\ncörd\ncord\ncard\nward\nwarm\n",
    "capitals": "\ufeffWARM\r\nWARD\r\nCARD\r\nCORD",
    "padded": " Cord \rcard\t\rward\r warm\r",
    "a table": "word;count\n" + "".join(f"{word.title()};7\n" for word in LADDER),
}


@each_function
@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_file_gives_one_answer_whatever_the_case_of_it_or_of_the_ends(length_of, way, path):
    for text in TEXTS.values():
        path.write_bytes(text.encode())
        for begin, end in [("cold", "warm"), ("COLD", "WARM"), ("Cold", "warm ")]:
            assert length_of(begin, end, way(path)) == 5
        assert length_of("cold", "cat", way(path)) == length_of("cold", "worm", way(path)) == 0


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.sampled_from(["abc", "aéł", "aя語", "ae\u0301"]))
def test_a_question_on_a_file_is_that_on_its_normalised_words(chance, alphabet):
    entries = ["".join(chance.choices(alphabet, k=chance.randint(2, 4))) for _ in range(60)]
    words = [unicodedata.normalize("NFC", entry) for entry in entries]
    cased = [entry.upper() if chance.random() < 0.3 else entry for entry in entries]
    text = chance.choice(ENDINGS).join(["aa", *cased])
    for _ in range(5):
        begin, end = chance.choices(words, k=2)
        expected = reference.ladder_length(begin, end, ["aa", *words])
        assert ladder_length(begin, end, io.StringIO(text)) == expected
        assert len(shortest_ladder(begin, end, io.StringIO(text)) or ()) == expected


def test_a_files_counts_choose_the_ladder(path):
    path.write_text("word,count\nab,1\nba,9\nbb,5\nlonger,7\n")
    assert shortest_ladder("aa", "bb", path) == ["aa", "ba", "bb"]
    assert WordGraph(path).shortest_ladder("AA", "BB") == ["aa", "ba", "bb"]


@each_function
def test_a_callers_own_strings_stay_exact(length_of, path):
    for words in (LADDER, read_words(path)[:], [*read_words(path)]):
        assert (length_of("Cold", "warm", words), length_of("COLD", "WARM", words)) == (6, 0)


def test_normalize_false_is_honoured(path):
    assert "COLD" not in WordGraph(path, normalize=False)
    assert "COLD" not in WordGraph(read_words(path), normalize=False)


@each_function
@pytest.mark.parametrize(
    "change",
    [
        lambda words: words.append("WORM"),
        lambda words: words.extend(["WORM"]),
        lambda words: words.insert(0, "WORM"),
        lambda words: words.__iadd__(["WORM"]),
        lambda words: words.__setitem__(0, "WORM"),
    ],
)
def test_a_word_that_is_added_to_a_read_list_is_found(length_of, change, path):
    change(words := read_words(path))
    assert length_of("ward", "WORM", pickle.loads(pickle.dumps(words))) == 3


@each_function
@pytest.mark.parametrize("mode", ["r", "rb"])
def test_a_file_that_is_passed_again_is_an_error(length_of, mode, path):
    with open(path, mode) as file:
        assert length_of("cold", "warm", file) == 5
        with pytest.raises(ValueError, match="words.txt: it has already been read"):
            length_of("cold", "warm", file)
    with pytest.raises(WordListError, match="no words"):
        length_of("cold", "warm", io.StringIO(""))


def test_a_text_file_has_its_own_encoding(path):
    path.write_bytes("père\nmère\n".encode("latin-1"))
    with open(path, encoding="latin-1") as file:
        with pytest.raises(ValueError, match="pass encoding to open"):
            read_words(file, encoding="latin-1")
        assert read_words(file) == ["père", "mère"]
    with open(path, encoding="utf-8") as file, pytest.raises(WordListError, match="opened with"):
        read_words(file)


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
@pytest.mark.parametrize("form", [str, bytes])
def test_a_paths_text_is_no_list_of_words(length_of, form, path):
    with pytest.raises(TypeError, match=r"words is .*Path\(\.\.\.\)"):
        length_of("cold", "warm", form(path))


@each_function
@pytest.mark.parametrize("ending", ENDINGS)
def test_the_lines_of_a_file_lose_their_endings_and_so_do_the_ends(length_of, ending):
    # With its ending, "col" has four letters, and would lead to a last line that has none.
    listed = lines(["col", "cal", "car", "war", "", *LADDER], ending)
    unended = [*listed[:-1], "warm"]
    for form in (list, tuple, set, dict.fromkeys, Counter, iter, lambda words: [*map(Word, words)]):
        for words in (listed, unended, [*listed, "cold", "warm"]):
            assert length_of("cold", "warm", form(words)) == 5
            assert length_of(f"cold{ending}", f"warm{ending}", form(words)) == 5
            assert length_of(f"cold{ending}", "warm", form(words)) == 5
            assert length_of("COLD", "WARM", form(words)) == 0


@settings(max_examples=300)
@given(dictionaries.small(), st.sampled_from(ENDINGS), st.sampled_from([0, 6, 14, 40]))
def test_lines_answer_as_their_words_do(question, ending, padding):
    begin, end, *words = ("x" * padding + word for word in [*question[:2], *question[2]])
    words = list(filter(None, words))
    expected = reference.ladder_length(begin, end, words)
    assert ladder_length(begin, end, ending.join(words).splitlines(keepends=True)) == expected


def test_a_graph_of_lines_keeps_taking_lines():
    graph = WordGraph(lines([*LADDER, ""]))
    for each in (graph, pickle.loads(pickle.dumps(graph)), graph.without([]), WordGraph(graph)):
        assert (list(each), each.distance("cold\n", "warm\r\n")) == (sorted(LADDER), 4)
    assert shortest_ladder("aa", "bb", {"ab\n": 1, "ba\n": 9, "bb": 1}) == ["aa", "ba", "bb"]


def test_lines_may_be_added_and_removed():
    graph = WordGraph(LADDER).with_words(iter(["worm\n", "\n"])).without(["card\n"])
    assert list(graph) == ["cold", "cord", "ward", "warm", "worm"]


def test_the_columns_of_other_libraries(needs):
    numpy, pandas, pyarrow = needs("numpy", "pandas", "pyarrow")
    for column in (
        numpy.array(lines(LADDER)),
        pyarrow.array(LADDER),
        pyarrow.chunked_array([LADDER]),
    ):
        assert ladder_length("cold", "warm", column) == len(WordGraph(column)) == 5
    for dtype in (object, "string"):
        column = pandas.read_csv(io.StringIO("word\nbull\nnull\n"), dtype=dtype)["word"]
        with pytest.raises(TypeError, match=r"words\[1\] .*keep_default_na=False"):
            ladder_length("bull", "null", column)


@pytest.mark.parametrize(
    ("words", "begin", "said"),
    [
        (lines(map(str.upper, LADDER), "\r\n"), "cold", '"WARM" is, in another case'),
        ([word.title() for word in LADDER], "cold", '"Warm" is, in another case'),
        (["cord", "card", "ward", "wARm"], "cold", '"wARm" is, in another case'),
        (lines(LADDER, " "), "cold", '"warm " is, in another form'),
        (LADDER, "COLD", '"COLD" is not in the dictionary, but "cold" is, in another case'),
    ],
)
def test_explain_says_how_a_word_is_listed(words, begin, said):
    assert said in WordGraph(words).explain(begin, "warm")
    assert WordGraph(words, normalize=True).distance(begin, "warm") == 4


@pytest.mark.parametrize("form", [str, Path])
def test_words_to_add_are_advised_only_what_they_take(form, path):
    with pytest.raises(TypeError, match=r"For a file, pass read_words\(path\)$"):
        WordGraph(["cat"]).with_words(form(path))
