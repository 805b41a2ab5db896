"""No misread is silent: what is refused, what is warned of, and `pattern` as the way out."""

import io
import json
import pickle
import warnings

import pytest
from wordladder import WordGraph, WordListError, WordListWarning, read_words

WORDS = ["lamp", "limp", "lime", "time", "tame"]


def stream(text):
    return io.BytesIO(text.encode() if isinstance(text, str) else text)


@pytest.mark.parametrize(
    ("form", "pattern", "column"),
    [
        ("{}%", "[a-z]+", None),
        ("{}\\N", "^[a-z]+", None),
        ("{}_NOUN", "^[a-z]+", None),
        ("{0} V: {0}s {0}ed", "^[a-z]+", 0),
        ("12: 3 -# {}", "[a-z]+", 3),
        ("w={},f=9,flags=", "w=([a-z]+)", None),
    ],
)
def test_a_notation_is_doubted_and_a_column_that_works_is_advised_first(form, pattern, column):
    text = "".join(form.format(word) + "\n" for word in WORDS)
    with pytest.raises((WordListError, WordListWarning), match="line 1: .*pattern") as caught:
        read_words(stream(text))
    advised = "pattern" if column is None else "column"
    assert (caught.value.option, caught.value.value) == (advised, column)
    assert read_words(stream(text), pattern=pattern) == WORDS


@pytest.mark.parametrize(
    "words", [["c#", "c++", "f#"], ["ice_cream", "give_up", "get_up", "go_on"]]
)
def test_what_words_look_like_never_refuses_a_file(words):
    with pytest.warns(WordListWarning, match="marker"):
        assert read_words(stream("\n".join(words))) == words


@pytest.mark.parametrize(
    ("text", "message", "words"),
    [
        ("New York\nparis\nrome", 'line 1: "New York" is skipped.*pattern', ["paris", "rome"]),
        ("word,count\nab,1\n#tag,2\nba,3", "line 3: a row is skipped", ["ab", "ba"]),
        ("count\n12\n9", 'line 1: the entries are numbers.*"count"', ["12", "9", "count"]),
        ('{"17": "prime", "19": "prime"}', "the keys are taken", ["17", "19"]),
        ('{"17": "ab", "19": "ba"}', "the values are taken", ["ab", "ba"]),
        ("2\nab/S\nba", "line 2: affixes are not applied.*unmunch", ["ab", "ba"]),
        ("1\tab\t70\n3\tba\t60", 'line 1: numbers such as "70" are not used', ["ab", "ba"]),
        ("ord,antal\nab,70\nba,60", "line 2: numbers such as", ["ab", "ba"]),
        ("ab 1\nba 2", "numbers such as", ["ab", "ba"]),
        ('{"ab": "1", "ba": "2"}', "counts are not used", ["ab", "ba"]),
        ('{"ab": 1, "ba": null}', "counts are not used", ["ab", "ba"]),
        ('{"ab": {"count": 1}, "ba": {"count": 2}}', "counts are not used", ["ab", "ba"]),
    ],
)
def test_what_is_left_out_or_chosen_in_doubt_is_warned_of(text, message, words):
    with pytest.warns(WordListWarning, match=message):
        assert list(WordGraph.from_file(stream(text))) == words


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


@pytest.mark.parametrize(
    "value",
    [
        {"metadata": {"source": "mine"}, "words": {"four": WORDS}},
        {"version": 2, "entries": dict.fromkeys(WORDS, 1)},
        {"easy": {"words": WORDS[:3]}, "hard": {"words": WORDS[3:]}},
        [{"id": "one", "words": [{"word": word} for word in WORDS]}],
        [{"title": "one", "list": WORDS[:3]}, {"title": "two", "list": WORDS[3:]}],
        [["one", WORDS[:3]], ["two", WORDS[3:]]],
    ],
)
def test_nested_json_is_never_half_read_in_silence(value):
    with pytest.raises((WordListError, WordListWarning), match="pattern"):
        read_words(stream(json.dumps(value)))


@pytest.mark.parametrize(
    "value",
    [
        {word: {"kind": "noun", "senses": list("abcdefg")} for word in WORDS},
        {word: dict.fromkeys(WORDS, 1) for word in WORDS},
        [{"word": word, "tags": ["a", "b"]} for word in WORDS],
    ],
)
def test_words_with_nested_facts_are_in_no_doubt(value):
    assert read_words(stream(json.dumps(value))) == WORDS


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ("front,back\n青,blue\n足; 脚,leg\n良い,good\n", "front", ["青", "足; 脚", "良い"]),
        (
            '{"id": "a_1", "en": "lamp", "fr": "x"}\n{"id": "a_2", "en": "c#", "fr": "y"}\n'
            '{"id": "a_3", "en": "lime", "fr": "z"}',
            "en",
            ["lamp", "c#", "lime"],
        ),
        (f'const KEYS: string[] = ["a", "b"];\nconst ALL: string[] = {WORDS};', "ALL", WORDS),
    ],
)
def test_a_column_that_works_is_advised_though_a_few_cells_are_odd(text, column, words):
    with pytest.raises((WordListError, WordListWarning)) as caught:
        read_words(stream(text))
    assert (caught.value.option, caught.value.value) == ("column", column)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        assert read_words(stream(text), column=column) == words


def test_spaced_letters_that_differ_only_in_case_are_not_merged_in_silence():
    with pytest.warns(WordListWarning, match='"S" and "s" .* pass normalize=False'):
        WordGraph.from_file(stream("s I n\nS I n\n"), letters="spaced")
    assert (
        len(WordGraph.from_file(stream("s I n\nS I n\n"), letters="spaced", normalize=False)) == 2
    )
