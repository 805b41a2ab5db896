"""Words that are in doubt are refused, with a way out. Only counts get a warning."""

import io
import json
import pickle
from itertools import product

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
    with pytest.raises(WordListError, match="line 1: .*pattern") as caught:
        read_words(stream(text))
    advised = "pattern" if column is None else "column"
    assert (caught.value.option, caught.value.value) == (advised, column)
    assert read_words(stream(text), pattern=pattern) == WORDS


@pytest.mark.parametrize(
    "words", [["c#", "c++", "f#"], ["ice_cream", "give_up", "get_up", "go_on"]]
)
def test_a_list_of_odd_words_is_read_once_it_is_said_to_be_one(words):
    with pytest.raises(WordListError, match=r'marker.*pattern.*"\.\+"'):
        read_words(stream("\n".join(words)))
    assert read_words(stream("\n".join(words)), pattern=".+") == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("New York\nparis\nrome", 'line 1: "New York" may be a title or an entry.*pattern'),
        ("word,count\nab,1\n#tag,2\nba,3", 'line 3: "#tag,2" may be a row or a comment'),
        ("count\n12\n9", 'line 1: the entries are numbers.*"count"'),
        ("lamp\nlimp\n100%\nlime", 'line 3: "100%".*pattern'),
        (
            '{"17": "ab", "19": "ba"}',
            "the keys are numbers.*column=0 for the keys, 1 for the values",
        ),
    ],
)
def test_words_in_doubt_are_an_error(text, message):
    for read in (read_words, WordGraph):
        with pytest.raises(WordListError, match=message):
            read(stream(text))


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("New York\nparis\nrome", {"pattern": ".+"}, ["new york", "paris", "rome"]),
        ("#New York\nparis\nrome", {}, ["paris", "rome"]),
        ('word,count\nab,1\n"#tag",2\nba,3', {"column": 0}, ["ab", "#tag", "ba"]),
        ("word,count\n1033,7\n1733,5", {}, ["1033", "1733"]),
        ('{"17": "ab", "19": "ba"}', {"column": 0}, ["17", "19"]),
        ('{"17": "ab", "19": "ba"}', {"column": 1}, ["ab", "ba"]),
    ],
)
def test_each_way_out_works(text, options, words):
    assert read_words(stream(text), **options) == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ord,antal\nab,70\nba,60", "line 2: numbers such as"),
        ("ab 1\nba 2", "numbers such as"),
        ('{"ab": "1", "ba": "2"}', "counts are not used"),
        ('{"ab": 1, "ba": null}', "counts are not used"),
        ('{"ab": {"count": 1}, "ba": {"count": 2}}', "counts are not used"),
    ],
)
def test_unused_counts_are_a_warning_at_the_caller_and_the_words_are_right(text, message):
    with pytest.warns(WordListWarning, match=message) as caught:
        assert list(WordGraph.from_file(stream(text))) == ["ab", "ba"]
    assert caught[0].filename == __file__
    assert read_words(stream(text)) == ["ab", "ba"]


LONG_LIST = ["".join(letters) for letters in product("abcdefghijkl", repeat=3)]


@pytest.mark.parametrize("form", ["{}", "{}\t77"])
def test_a_few_odd_entries_in_a_long_list_need_no_message(form):
    words = ["2", "1080", "&c", "2,4-d", "a&m", "a/c", "at&t", "c++", *LONG_LIST]
    assert read_words(stream("\n".join(map(form.format, words)))) == words


def test_a_title_over_a_long_list_needs_no_message():
    assert read_words(stream("\n".join(["Club Lexicon", *LONG_LIST]))) == LONG_LIST


def test_a_rare_marker_that_keeps_ending_entries_is_refused():
    entries = [word + "%" * (at % 120 == 1) for at, word in enumerate(LONG_LIST)]
    with pytest.raises(WordListError, match='line 2: "aab%".*and so may 14 others'):
        read_words(stream("\n".join(entries)))


def test_apostrophes_hyphens_and_stops_are_ordinary():
    words = ["o'er", "x-ray", "e.g.", "'tis", "rock-'n'-roll"]
    assert read_words(stream("\n".join(words))) == words


def test_a_quotation_mark_is_an_entry_of_a_tsv_file():
    text = 'a\t9\n"\t8\nb\t7\n"\t6\nc\t5'
    with pytest.raises(WordListError, match="If they are words, pass column=0"):
        read_words(stream(text))
    assert read_words(stream(text), column=0) == ["a", '"', "b", "c"]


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
    with pytest.raises(WordListError, match="pattern"):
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
    with pytest.raises(WordListError) as caught:
        read_words(stream(text))
    assert (caught.value.option, caught.value.value) == ("column", column)
    assert read_words(stream(text), column=column) == words


@pytest.mark.parametrize(
    ("text", "letters", "normalize", "words"),
    [
        ("s I n\nS I n\n", "spaced", False, ["S I n", "s I n"]),
        ("TIn\ntIn\n", None, False, ["TIn", "tIn"]),
        ("T{N\t7\nt{N\t9\n", None, False, ["T{N", "t{N"]),
        ("KIL\nKİL\n", None, "turkish", ["kil", "kıl"]),
        ("Irak\nİnce\nkıl\n", None, "turkish", ["ince", "kıl", "ırak"]),
    ],
)
def test_words_that_only_case_tells_apart_are_never_merged(text, letters, normalize, words):
    with pytest.raises(WordListError, match="normalize=") as caught:
        WordGraph.from_file(stream(text), letters=letters)
    assert (caught.value.option, caught.value.value) == ("normalize", normalize)
    assert list(WordGraph.from_file(stream(text), letters=letters, normalize=normalize)) == words


def test_an_ordinary_list_may_have_a_word_in_two_cases():
    entries = ["Polish", "polish", "kW", "KW", "İzmir", "India", *LONG_LIST[:20]]
    assert read_words(stream("\n".join(entries)))[:4] == ["polish", "kw", "izmir", "india"]
