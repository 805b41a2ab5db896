"""No misread is silent: what is refused, what is warned of, and `pattern` as the way out."""

import io
import pickle

import pytest
from wordladder import WordGraph, WordListError, WordListWarning, read_words

WORDS = ["lamp", "limp", "lime", "time", "tame"]


def stream(text):
    return io.BytesIO(text.encode() if isinstance(text, str) else text)


@pytest.mark.parametrize(
    ("form", "pattern"),
    [
        ("{}%", "[a-z]+"),
        ("{}\\N", "^[a-z]+"),
        ("{}_NOUN", "^[a-z]+"),
        ("{0} V: {0}s {0}ed", "^[a-z]+"),
        ("12: 3 -# {}", "[a-z]+"),
        ("w={},f=9,flags=", "w=([a-z]+)"),
    ],
)
def test_a_notation_in_most_words_is_refused(form, pattern):
    text = "".join(form.format(word) + "\n" for word in WORDS)
    with pytest.raises(WordListError, match="line 1: .*Pass pattern") as caught:
        read_words(stream(text))
    assert (caught.value.line, caught.value.option) == (1, "pattern")
    assert read_words(stream(text), pattern=pattern) == WORDS


def test_a_marker_in_some_words_is_a_warning_at_the_caller():
    for read in (read_words, WordGraph.from_file):
        with pytest.warns(WordListWarning, match='line 3: "100%".*pattern') as caught:
            assert "100%" in read(stream("lamp\nlimp\n100%\nlime"))
        assert caught[0].filename == __file__


def test_apostrophes_hyphens_and_stops_are_ordinary():
    words = ["o'er", "x-ray", "e.g.", "'tis", "rock-'n'-roll"]
    assert read_words(stream("\n".join(words))) == words


def test_a_quotation_mark_is_an_entry_of_a_tsv_file():
    with pytest.warns(WordListWarning):
        assert read_words(stream('a\t9\n"\t8\nb\t7\n"\t6\nc\t5')) == ["a", '"', "b", "c"]


def test_a_bad_count_costs_only_its_commonness():
    with pytest.warns(WordListWarning, match='line 2: the count "#REF!"'):
        graph = WordGraph.from_file(stream("word,count\nab,#REF!\nba,1\nbb,2\ncc,3"))
    assert (len(graph), graph.hint("aa", "bb")) == (4, "ba")


@pytest.mark.parametrize(("word", "encoding"), [("łąka", "iso8859-2"), ("слово", "cp1251")])
def test_latin_1_is_not_advised_where_it_would_be_wrong(word, encoding):
    with pytest.raises(WordListError, match="own encoding") as caught:
        read_words(stream(word.encode(encoding)))
    assert "latin" not in str(caught.value).lower()


def test_an_errors_facts_settle_it_and_survive_a_pickle():
    with pytest.raises(WordListError) as caught:
        read_words(stream(b"a\np\xe2te"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.reason, str(error)) == (2, "not valid UTF-8", str(caught.value))
    assert read_words(stream(b"a\np\xe2te"), **{error.option: error.value}) == ["a", "pâte"]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"pattern": "("}, ValueError, "pattern is not a valid regular expression"),
        ({"pattern": b"a"}, TypeError, "pattern is bytes"),
        ({"pattern": "a", "column": 0}, ValueError, "only one"),
        ({"pattern": "z"}, WordListError, "finds no words"),
    ],
)
def test_a_bad_pattern_is_named(options, error, message):
    with pytest.raises(error, match=message):
        read_words(stream("a"), **options)
