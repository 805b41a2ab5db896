"""Names in a spelling checker's list."""

import io
import pickle
import random

import pytest
from wordladder import WordGraph, ladder_length, read_words, shortest_ladders

NAMES = ["Ono", "NASA", "McCoy", "Al's", "Zoë"]
LOWER_NAMES = {name.lower() for name in NAMES}


@pytest.fixture(scope="module")
def words(english):
    """Just enough for a long list with the names. They all end alike, as no German noun does."""
    return sorted(random.Random(1).sample([word for word in english if word[-1] == "s"], 9_995))


def stream(entries, form="{}"):
    return io.StringIO("\n".join(map(form.format, entries)))


@pytest.mark.parametrize("form", ["{}", "{}\r", " {} ", '"{}"', "- {}", "{},"])
def test_a_long_list_loses_its_names_but_not_englishs_words(words, form):
    entries = [*words, *NAMES, "Bank", "BALL", "o'er"]
    assert read_words(stream(entries, form)) == [*words, "bank", "ball", "o'er"]


def test_a_list_is_long_from_10_000_entries(words):
    assert LOWER_NAMES.isdisjoint(read_words(stream([*words, *NAMES], "{}\n")))
    assert set(read_words(stream([*words[1:], *NAMES], "{}\n"))) > LOWER_NAMES


@pytest.mark.parametrize(("capitalised", "has_names"), [(4_994, False), (4_995, True)])
def test_half_in_lower_case_is_not_most_in_any_order(words, capitalised, has_names):
    entries = [*map(str.upper, words[:capitalised]), *words[capitalised:], *NAMES]
    for seed in range(5):
        random.Random(seed).shuffle(entries)
        assert ("ono" in read_words(stream(entries))) == has_names


@pytest.mark.parametrize(
    ("common", "is_german"),
    [(["{}ä", "{}ü"], True), (["Z{}ung"], True), (["{}ä", "{}ö"], False), (["{}ü", "{}ı"], False)],
)
def test_german_keeps_its_nouns(words, common, is_german):
    marked = [form.format(word) for word in words[::9] for form in common]
    entries = sorted([*words, *marked, "Haus"], key=str.lower)
    assert ("haus" in read_words(stream(entries))) == is_german


def test_names_stay_where_the_rule_does_not_apply(words):
    entries = [*words, *NAMES]
    assert "ono" in read_words(stream(entries), names=True)
    assert "ono" in read_words(stream(entries, "{},77"))
    assert "ono" in read_words(stream(entries), pattern=".+")
    assert "Ono" in WordGraph.from_file(stream(entries), normalize=False)


def test_a_name_is_no_rung_and_explain_says_so(words):
    entries = [*words, *NAMES, "one", "Oho", "ono's"]
    assert ladder_length("one", "ono", stream(entries)) == 0
    assert "as a name" in repr(shortest_ladders("one", "Ono", stream(entries)))
    graph = WordGraph(stream(entries))
    changed = pickle.loads(pickle.dumps(graph.without(["oho"]).with_words(["zzz"])))
    for each in (graph, changed, WordGraph(read_words(stream(entries)))):
        assert each.explain("one", "Ono") == '"ono" is left out of the dictionary as a name'
        assert each.explain("one", "onn") == '"onn" is not in the dictionary'
