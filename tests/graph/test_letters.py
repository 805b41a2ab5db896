"""Letters as each script has them, against a reference that works on tuples of letters."""

import pickle
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph, WordListError, worksheet

# The option, the pieces that words are made of, and the reference's way to split a word.
SCRIPTS = [
    ("graphemes", ["क", "कि", "का", "म", "a", "e\u0301"], lambda w: re.findall(".[िा\u0301]?", w)),
    (
        "jamo",
        ["강", "공", "가", "물", "\u1100\u1161", "a"],
        lambda w: unicodedata.normalize("NFD", w),
    ),
    ("spaced", ["K ", "AE ", "CH ", "C ", "T", " "], str.split),
    (["ll", "lly", "ch"], ["l", "ll", "y", "c", "h"], lambda w: re.findall("lly|ll|ch|.", w)),
]


def is_move(a, b, add_remove, anagram):
    if len(a) == len(b):
        changed = sum(x != y for x, y in zip(a, b, strict=True))
        return changed == 1 or (anagram and changed > 0 and sorted(a) == sorted(b))
    short, long = sorted((a, b), key=len)
    return add_remove and any(long[:at] + long[at + 1 :] == short for at in range(len(long)))


@pytest.mark.parametrize(("letters", "pieces", "split"), SCRIPTS, ids=range(len(SCRIPTS)))
@given(data=st.data(), add_remove=st.booleans(), anagram=st.booleans())
def test_against_tuples_of_letters(letters, pieces, split, data, add_remove, anagram):
    words = data.draw(
        st.lists(st.lists(st.sampled_from(pieces), max_size=3).map("".join), max_size=25)
    )
    begin = "".join(data.draw(st.lists(st.sampled_from([*pieces, "Z", "Q"]), max_size=3)))
    graph = WordGraph(words, letters=letters, add_remove=add_remove, anagram=anagram)
    graph = pickle.loads(pickle.dumps(graph.without([])))
    spelled = {tuple(split(word)): word for word in sorted(words, reverse=True)}

    def neighbours(word):
        own = tuple(split(word))
        return sorted(
            spelled[other] for other in spelled if is_move(own, other, add_remove, anagram)
        )

    assert list(graph) == sorted(spelled.values())
    assert graph.word_stats()["length"] == [len(split(word)) for word in graph]
    for word in [begin, *words]:
        assert graph.neighbors(word) == neighbours(word)

    ways = [[spelled.get(tuple(split(begin)), begin)]]
    seen = {ways[0][0]}
    while ways := [
        [*way, word] for way in ways for word in neighbours(way[-1]) if word not in seen
    ]:
        seen.update(way[-1] for way in ways)
        end = ways[-1][-1]
        expected = [way for way in ways if way[-1] == end]
        assert list(graph.shortest_ladders(begin, end)) == expected
        assert list(graph.find_ladders(begin, end, steps=len(ways[0]) - 1)) == expected
        assert expected[0] in graph.shortest_ladders(begin, end)
        assert graph.check(expected[0], begin, end).shortest


PHONEMES = WordGraph(["K AE T", "CH AE T", "CH IH T", "D AO G"], letters="spaced")


def test_messages_count_these_letters():
    assert PHONEMES.check("K AE T, CH IH T").reason == '"K AE T" to "CH IH T" changes 2 letters'
    assert PHONEMES.check("K AE T -> ZH AE T").reason == '"ZH AE T" is not in the dictionary'
    assert "3 letters and 2" in PHONEMES.explain("K AE T", "AE T")


def test_two_unknown_letters_differ():
    assert PHONEMES.check(["X AE T", "K AE T"], "X  AE T", "K AE T")
    assert PHONEMES.check(["X AE T", "K AE T"], "Y AE T", "K AE T").fault == "wrong_begin"


def test_pictures_have_a_tile_for_each_letter_even_after_a_pickle():
    ladder = PHONEMES.shortest_ladder("K AE T", "CH IH T")
    game = PHONEMES.game("K AE T", "CH IH T")
    assert game.move("CH AE T")
    [puzzle] = PHONEMES.puzzles(1, steps=2, detour=0)
    for result in (ladder, PHONEMES.check(ladder), puzzle, game.words):
        assert ">CH<" in pickle.loads(pickle.dumps(result))._repr_html_()
    assert ">CH<" in game._repr_html_()
    assert ">AE<" in worksheet([ladder])


@pytest.mark.parametrize(
    ("normalize", "given_words", "kept"),
    [
        (
            "unaccented",
            ["Élan", "elan", "ΆΛΦΑ", "Йод", "किला", "강"],
            ["elan", "αλφα", "йод", "किला", "강"],
        ),
        ("turkish", ["KIR", "KİR", "KI\u0307R", "ÇAY"], ["kir", "kır", "çay"]),
    ],
)
def test_other_ways_to_normalise(normalize, given_words, kept, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(given_words), "utf-8")
    from_file = WordGraph.from_file(tmp_path / "words.txt", normalize=normalize)
    for graph in (
        WordGraph(given_words, normalize=normalize),
        pickle.loads(pickle.dumps(from_file)),
    ):
        assert list(graph) == kept
        assert all(word in graph for word in given_words)


@pytest.mark.parametrize("form", ["{}\n", "{}\t7\n", '"{}"\n'])
def test_in_a_file_of_spaced_letters_a_space_parts_no_words(form, tmp_path):
    words = [f"{first} {vowel} T" for first in "BKMS" for vowel in ("AE", "IH")]
    (tmp_path / "sounds.txt").write_text("".join(map(form.format, words)))
    graph = WordGraph.from_file(tmp_path / "sounds.txt", letters="spaced")
    assert list(graph) == [word.lower() for word in words]


@pytest.mark.parametrize("text", ["cat K AE1 T\nchat CH AE1 T", "K AE T 12\nCH AE T 3"])
def test_spaced_letters_beside_other_things_are_refused(text, tmp_path):
    (tmp_path / "sounds.txt").write_text(text)
    with pytest.raises(WordListError, match="pattern"):
        WordGraph.from_file(tmp_path / "sounds.txt", letters="spaced")


def test_listed_letters_are_normalised_too():
    assert WordGraph(["Llan"], letters=["LL"], normalize=True).neighbors("TAN") == ["llan"]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"letters": "ll"}, ValueError, "letters must be"),
        ({"letters": ["ll", ""]}, ValueError, r"letters\[1\]"),
        ({"letters": ["\ud800"]}, ValueError, r"letters\[0\]"),
        ({"letters": [1]}, TypeError, r"letters\[0\]"),
        ({"letters": 1}, TypeError, "letters"),
        ({"normalize": "french"}, ValueError, "normalize must be"),
    ],
)
def test_bad_options_are_named(options, error, message):
    with pytest.raises(error, match=message):
        WordGraph([], **options)


def test_more_letters_than_lie_below_the_surrogates():
    graph = WordGraph([f"{number} x" for number in range(60_000)], letters="spaced")
    assert len(graph.neighbors("new x")) == len(graph) == 60_000


def test_a_pickle_of_format_2_opens_whole():
    """The fixture is never regenerated."""
    fixture = Path(__file__).parent.parent / "fixtures" / "format-2.pickle"
    welsh, ladder, english = pickle.loads(fixture.read_bytes())
    assert welsh.neighbors("TÂN") == ["llan", "tal"]
    assert welsh.shortest_ladder("tan", "llal") == ladder == ["tan", "tal", "llal"]
    assert ">ll<" in ladder._repr_html_()
    assert english.puzzle("cat", "cut", common="children").fair


@pytest.mark.parametrize(
    ("letters", "given", "stored"),
    [
        (["ñ"], "AN\u0303Ó", "año"),
        (["Ñ", "ll"], "güeñá", "gueña"),
        (["ê", "ơ"], "Việt phở", "viêt phơ"),
        (["dž"], "Džežva", "džezva"),
        (["й"], "Йёé", "йёe"),
    ],
)
def test_a_listed_letter_keeps_its_own_marks(letters, given, stored):
    graph = WordGraph([given], normalize="unaccented", letters=letters)
    for each in (graph, pickle.loads(pickle.dumps(graph)), graph.without(["x"])):
        assert (list(each), given in each) == ([stored], True)
