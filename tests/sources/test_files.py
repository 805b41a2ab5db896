"""Reading word-list files."""

import bz2
import gzip
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wordladder import WordGraph, WordListError, read_words

WORDS = ["lamp", "limp", "lime", "tíme"]
PLAIN = "lamp\nlimp\nlime\ntíme\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def lines(form, header=""):
    return header + "".join(
        form.format(word=w, WORD=w.upper(), n=n, count=90 - 7 * n) + "\n"
        for n, w in enumerate(WORDS, 1)
    )


FORMS = {
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "padding, capitals, repeats": "\n LAMP\t\r\n\r\nLimp\xa0\nlime\nlamp\nTI\u0301ME",
    **{
        name: ("\ufeff" + PLAIN).encode(name)
        for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")
    },
    "files joined with their marks": "\ufefflamp\nlimp\n\ufefflime\ntíme\x1a",
    "gzip of UTF-16": gzip.compress(PLAIN.encode("utf-16")),
    "comments": "# one, two\nlamp # bright\n// more\nlimp\nlime\ntíme",
    "a fence": f"```text\n{PLAIN}```",
    "a title": "My favourite words\n" + PLAIN,
    "a title and a rule": "Words, 2024 edition\n=====\n" + PLAIN,
    "a title set apart": "for the club\n\n" + PLAIN,
    "a label": "Words:\n" + PLAIN,
    "a lone header": "Word\n" + PLAIN,
    "bullets": lines("- {word}"),
    "stars": lines("* {word}"),
    "numbered": lines("{n}. {word}"),
    "quoted lines": lines('"{word}"'),
    "trailing commas": lines("{word},"),
    "counts after": lines("{word} {count}"),
    "counts after, with a header": lines("{word} {count}", "word count\n"),
    "counts after, with a title": lines("{word} {count}", "From the big corpus of news\n"),
    "decimal commas after a space": lines("{word} {count},5"),
    "uniq -c": lines("     {count} {word}"),
    "rank, word, count": lines("{n} {word} {count}"),
    "definitions after capitals": lines("{WORD} a thing, or two"),
    "definitions after a colon": lines("{word}: a thing, or two"),
    "definitions after a dash": lines("{word} - a thing"),
    "definitions after a tab": lines("{word}\ta thing, or two"),
    "definitions in brackets": lines("{word} (n.) a thing"),
    "CSV": lines('{n},"{word}","a ""thing"",\nor two"', "id,word,meaning\n"),
    "CSV with an unknown header": lines("{word},{count}", "ord,antal\n"),
    "CSV with a padded title": lines("{word},{count}", "My list,\n,\nWord,Count\n"),
    "CSV with sep": lines("{word};{count}", "sep=;\nword;count\n"),
    "CSV with two header rows": lines("{word},{count}", "Details,Values\nword,count\n"),
    "CSV with a total": lines("{word},{count}", "word,count\n") + "Total,290\n",
    "CSV joined to itself": lines("{word},{count}", "word,count\n") * 2,
    "CSV with a ragged row": "word,count\nlamp\nlimp\nlime\ntíme,4",
    "CSV with a bad first count": "lamp\t#DIV/0!\nlimp\t3\nlime\t2\ntíme\t1",
    "row numbers under a hash": lines("{n},{word}", "#,word\n"),
    "pandas": lines("{n},{word}", ",0\n"),
    "one line": "lamp limp lime tíme",
    "one line of commas": "lamp, limp, lime, tíme\n",
    "one line of quotes": "'lamp', 'limp', 'lime', 'tíme'",
    "wrapped": "lamp, limp,\nlime, tíme",
    "a grid": "lamp limp lime\ntíme lamp limp",
    "JSON": '[\n"lamp", "limp", "lime", "t\\u00edme"]',
    "JSON in a wrapper": '{"name": "x", "words": ["lamp", "limp", "lime", "tíme"]}',
    "JSON definitions": '{"lamp": "a # light", "limp": "b", "lime": "c", "tíme": "d"}',
    "JSON pairs": '[["lamp", 4], ["limp", 3], ["lime", 2], ["tíme", 1]]',
    "JSON Lines": lines('{{"id": {n}, "word": "{word}"}}'),
    "a program": "const WORDS = [\n  'lamp', \"limp\",\n  'lime', 'tíme',\n];",
    "bzip2": bz2.compress(PLAIN.encode()),
    "direction marks": "\u202alamp\u202c\nlimp\u200e\n\u200flime\ntíme",
    "other line ends": "lamp\u2028limp\x85lime\ntíme",
    "a hash in a quoted cell": lines('{word},"no. # {n}, new"', "word,note\n"),
    "a hash that starts a cell's second line": lines('{word},"a\n# b"', "word,note\n"),
    "a line separator in a cell": lines("{word},one\u2028two", "word,meaning\n"),
    "TSV with stray quotes": lines('{word}\t"a thing\t{count}'),
    "TSV from R": lines('"{word}"\t{count}'),
    "TSV from a spreadsheet": 'lamp\t"a,\nor b"\t4\nlimp\tc d\t3\nlime\te f\t2\ntíme\tg h\t1',
    "JSON with a line separator": lines('{{"word": "{word}", "note": "a\u2028b"}}'),
    "JSON with a text key": lines('{{"text": "{word}", "source": "mine"}}'),
    "JSON with other lists": '{"tags": ["x"], "words": ["lamp", "limp", "lime", "tíme"]}',
    "JSON under a comment": '// mine\n["lamp", "limp", "lime", "tíme"]',
    "two arrays": 'N = 4;\nA = ["lamp", // one\n"limp"];\nB = new Set(["lime", "tíme"])',
    "an exercise's input": 'Input: begin = "lamp", wordList = ["lamp","limp","lime","tíme"]',
    "pronunciations": ";;; a note\nLAMP  L AE1 M P\nLIMP  L IH1 M P\nLIMP(2)  L IY1 M P\n"
    "LIME  L AY1 M\nTÍME  T AY1 M",
    "Hunspell": "4\nlamp\nlimp\tpo:verb\nlime po:noun\ntíme",
    "a hash before the word": lines("the # sign,{word}", "clue,word\n"),
    "a hash that starts a row": lines("# of it,{word}", "# clue,word\nclue,word\n"),
    "ranks": lines("#{n},{word}", "rank,word\n"),
    "comments in a table": lines("{n},{word} # new, or old", "n,word\n# one, two\n"),
    "semicolons in quotes": lines('{word},"a thing; or two"'),
    "semicolons under a header of commas": lines("{word},a thing; or two", "word,note\n"),
    "cells of two lines": lines('"a\nthing",{word}', "note,word\n"),
    "Markdown": lines("| {word} | noun |", "# Mine\n\n---\n\n| Word | Kind |\n|:---|---|\n"),
    "a last comma": '{"lamp": 4, "limp": 3, "lime": 2, "tíme": 1,}',
}


@pytest.mark.parametrize("name", FORMS)
def test_a_list_as_people_save_it(saved, name):
    assert read_words(saved(FORMS[name])) == WORDS


@pytest.mark.parametrize(
    "words",
    [
        ["word", "ward", "wart"],
        ["ice cream", "icy", "idea", "ink"],
        ["new york", "paris", "rome"],
        ["0101", "0111", "1111"],
        ["e.g.", "o'er", "x-ray"],
        ["null", "nan", "none"],
        ["solo"],
        ["an", "an khang", "an ninh", "ba", "ba ba", "ba gai"],
    ],
)
def test_entries_that_look_like_something_else_are_kept(saved, words):
    assert read_words(saved("\n".join(words))) == words
    assert (
        read_words(saved("".join(f"{word}\t{9 - n}\n" for n, word in enumerate(words))), column=0)
        == words
    )


def test_word_heads_a_spreadsheets_one_column(saved):
    assert read_words(saved("word\n" + PLAIN, "list.csv")) == WORDS
    assert read_words(saved("mine\n" + PLAIN), column="Mine") == WORDS
    assert read_words(saved('word\ngive up\n""\ngo on', "list.csv")) == ["give up", "go on"]


def test_json_lines_may_be_bare_strings(saved):
    assert read_words(saved('"lamp"\n"t\\u00edme"', "list.jsonl")) == ["lamp", "tíme"]


def test_total_is_a_word_unless_it_is_the_sum(saved):
    assert read_words(saved("a,5\nb,4\ntotal,2")) == ["a", "b", "total"]


def test_knuths_format(saved):
    assert read_words(saved("* A file\n* of words\nlamps*3,1\nlimps 4\nlimes\n* End")) == [
        "lamps",
        "limps",
        "limes",
    ]


@pytest.mark.parametrize(
    ("content", "message", "option"),
    [
        (
            PLAIN.encode("latin-1"),
            'line 4: not valid UTF-8.*encoding="latin-1"',
            {"encoding": "latin-1"},
        ),
        (PLAIN.encode("utf-16-be"), "UTF-16, pass encoding=", {"encoding": "utf-16-be"}),
        (
            lines("x,{word}", "english,french\n"),
            "line 1: .*which column.*column=",
            {"column": "french"},
        ),
        (lines("x;{word}"), "which column", {"column": 1}),
        (lines("{word} some thing"), "line 1: .*column=0", {"column": 0}),
        ("lamp\nlimp, lump\nlime\ntíme", "line 2: .*column=0", {"column": 0}),
        ('{"a": ["x"], "b": ["lamp", "limp", "lime", "tíme"]}', "column=", {"column": "b"}),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(saved, content, message, option):
    with pytest.raises(WordListError, match=f"list.txt.*{message}"):
        read_words(saved(content))
    assert read_words(saved(content), **option) == WORDS


REFUSALS = {
    "no words": "# nothing\n\n",
    "no words in it": "[[ ]]",
    "no words under it": "Word,Frequency,Notes\n",
    "workbook.*Save it as CSV": b"PK\x03\x04rest",
    "document with markup": "{\\rtf1 lamp}",
    "binary data": b"\x89PNG\0\0",
    "damaged or cut short": gzip.compress(PLAIN.encode())[:-9],
    "line 2: not valid JSON": '["lamp",\n"li',
    "item 1 of the JSON list": '["lamp", ' + "9" * 9999 + "]",
    "nested too deeply": "[" * 1_000_000,
    "not text": '["\\ud800"]',
    "line 2: .*not valid CSV": 'a,1\n"b"c,2\nd,3',
    "Git LFS pointer": "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n",
    'line 1: a comma is missing after "cat"': '["cat" "cot"]',
    'line 2: a comma is missing after "cot"': "WORDS = ['cat',\n'cot'\n'cog']",
    "has a line break in it": '["cat", "c\\nt"]',
    "more than 128 MiB": gzip.compress(b"a\n" * 2**19) * 9999,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_says_why(saved, message):
    with pytest.raises(WordListError, match=f"list.txt.*{message}"):
        read_words(saved(REFUSALS[message]))


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"column": "x"}, WordListError, 'column "x" must name exactly one of "word", "count"'),
        ({"column": 10**30}, WordListError, "column must be from 0 to 1"),
        ({"column": -1}, ValueError, "column must be at least 0"),
        ({"column": 1.0}, TypeError, "column is float"),
        ({"encoding": "hex"}, ValueError, 'encoding "hex" is not a text encoding'),
        ({"path": 0}, TypeError, "path is int"),
        ({"path": "missing.txt"}, FileNotFoundError, "missing.txt"),
    ],
)
def test_bad_options_are_named(saved, options, error, message):
    with pytest.raises(error, match=re.escape(message)):
        read_words(**{"path": saved("word,count\na,1"), **options})


@pytest.mark.parametrize(
    ("content", "middle"),
    [
        ("ab 9\nba 10\nbb 1", "ba"),
        ("9 ab\n10 ba\n1 bb", "ba"),
        ('word,count\nab,999\nba,"1,000"\nbb,1', "ba"),
        ("Wort;Anzahl\nab;999\nba;1.000\nbb;1", "ba"),
        ("word;frequency\nab;9,25\nba;9,5\nbb;1", "ba"),
        ("word,zipf\nab,0.999\nba,1e1\nbb,1", "ba"),
        ("word,count\nab,n/a\nba,0\nbb,1", "ba"),
        ("ab 5\nBA 9\nba 1\nbb 1", "ba"),
        ('{"ab": 1, "ba": 2, "bb": 1}', "ba"),
        ("1,ab\n2,ba\n3,bb", "ab"),
        ("1116\tab\n1121\tba\n1122\tbb", "ab"),
        ("ab 1116\nba 1121\nbb 1122", "ba"),
        ("lemma,word,lemFreq,wordFreq\nx,ab,9,1\nx,ba,1,9\nx,bb,1,1", "ba"),
        ("1\tab\t60\n3\tba\t70\n4\tbb\t1", "ba"),
        ("word\tcount\nab\t12,34,566\nba\t1 234 567\nbb\t1", "ba"),
        ("word;count\nab;−2,5\nba;1’000\nbb;3%", "ba"),
        ("word,rank\nab,5\nba,9\nbb,1", "ab"),
    ],
)
def test_counts_and_nothing_else_become_commonness(saved, content, middle):
    assert WordGraph.from_file(saved(content)).hint("AA", "BB") == middle


PIECES = [*"\n\n\n ,;\t|\"'#*[]{}:/-.(", "word", "count", "total", "a", "Bé", "CD", "1", "2.5"]


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=1000)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join),
    st.sampled_from([None, 0, 1, "word"]),
)
@pytest.mark.exhaustive
def test_any_text_is_read_or_refused(tmp_path_factory, text, column):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text(text, "utf-8")
    try:
        words = list(WordGraph.from_file(path, column=column))
    except WordListError as error:
        assert "any.txt" in str(error)
    else:
        assert words == sorted(read_words(path, column=column)) != []


@pytest.mark.parametrize(
    "unit", ["a", " ", "a ", "1", "1 ", "1,", "#", "'", '"', "[", ":", "\t", ". ", "\u0301\u0316"]
)
@pytest.mark.filterwarnings("ignore")
@pytest.mark.exhaustive(always=3)
def test_huge_lines_are_read_or_refused(saved, unit):
    # Quadratic work on this much text would outlast any run.
    try:
        assert WordGraph.from_file(saved(f"x {unit * 300_000}x\n" * 3))
    except WordListError as error:
        assert len(str(error)) < 2000


@pytest.mark.parametrize("form", ["{}", "{}\t5", '"{}"'])
def test_names_are_left_out_before_lower_casing(saved, form):
    entries = ["Rose", "Rome", "ROM", "Al's", "rose", "o’er", "mp3", "Élan", "ǅem", "x-ray", "été"]
    path = saved("\n".join(map(form.format, entries)))
    assert read_words(path, names=False) == ["rose", "x-ray", "été"]
    assert list(WordGraph.from_file(path, names=False)) == ["rose", "x-ray", "été"]


def test_a_list_all_in_capitals_cannot_lose_its_names(saved):
    with pytest.raises(WordListError, match="all in capitals, leave out names=False"):
        WordGraph.from_file(saved("LAMP\nLIMP\n"), names=False)


def test_case_and_form_can_be_kept(saved):
    entries = ["TIn", "tIn", "k{t", "b@:d", "e\u0301"]
    path = saved("".join(f" {entry} \r\n" for entry in entries))
    graph = WordGraph.from_file(path, normalize=False)
    assert (list(graph), graph.neighbors("TIn"), "tin" in graph) == (
        sorted(entries),
        ["tIn"],
        False,
    )
