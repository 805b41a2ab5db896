import xml.dom.minidom

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph, ladder_length, trace

WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]


def textbook(begin, end, words, two_ended):
    if end not in words:
        return []
    levels = [("begin", 0, [begin])] + [("end", 0, [end])] * two_ended
    last, seen = {"begin": levels[0], "end": ("end", 0, [end])}, {"begin": {begin}, "end": {end}}
    while seen["begin"].isdisjoint(seen["end"]):
        side = "end" if two_ended and len(last["end"][2]) < len(last["begin"][2]) else "begin"
        _, depth, level = last[side]
        found = {
            new
            for new in set(words) - seen[side]
            for old in level
            if len(old) == len(new) and sum(map(str.__ne__, old, new)) == 1
        }
        if not found:
            break
        seen[side] |= found
        last[side] = (side, depth + 1, sorted(found))
        levels.append(last[side])
    return levels


word = st.text("abc", min_size=3, max_size=3)


@given(word, st.lists(word | st.text("ab"), min_size=1, max_size=25), st.booleans(), st.data())
def test_a_trace_is_the_textbook_search(begin, words, two_ended, data):
    end = data.draw(st.sampled_from([*words, "ccc"]))
    found = trace(begin, end, iter(words), two_ended=two_ended)
    levels = textbook(begin, end, words, two_ended)
    assert found.levels == levels
    assert found.visited == len({word for _, _, level in levels for word in level})
    assert found.length == ladder_length(begin, end, words)
    assert len(str(found).splitlines()) > len(levels)
    xml.dom.minidom.parseString(found._repr_html_())


def test_two_ends_show_where_they_meet_and_what_each_visited():
    assert str(trace("hit", "cog", WORDS, two_ended=True)).splitlines()[-3:] == [
        "The sides meet at dog, log.",
        "A ladder of 5 words: hit -> hot -> dot -> dog -> cog",
        "The search visited 7 words: 6 from the beginning and 3 from the end. "
        "A search from one end visits 7.",
    ]


def test_a_wide_level_is_cut_and_keeps_the_ladders_word():
    firsts = [chr(0x4E00 + number) for number in range(321)]
    found = trace("aa", firsts[-1] + "b", [*(one + "a" for one in firsts), firsts[-1] + "b"])
    assert "and 312 more" in str(found)
    assert "and 312 more" in found._repr_svg_()
    assert f">{firsts[-1]}a<" in found._repr_svg_()
    assert f"{firsts[-1]}a and 312 more" in str(found)


def test_a_wide_level_shows_its_commonest_words():
    counts = {f"{letter}a": ord(letter) for letter in "bcdefghijklmnopqrstuvwxyz"}
    found = trace("aa", "ba", WordGraph(counts))
    assert str(found).splitlines()[1] == "1  ba sa ta ua va wa xa ya za and 16 more"


def test_a_trace_honours_its_graph():
    graph = WordGraph(["at", "a"], add_remove=True, normalize=True)
    assert [level.words for level in trace("CAT", "A", graph).levels] == [["cat"], ["at"], ["a"]]


def test_english_is_the_default(english):
    assert trace("boa", "bot").length == ladder_length("boa", "bot", english) == 2


def test_words_stay_text():
    found = trace("<b>\x1b", "<i>\x1b", ["<i>\x1b"])
    assert "\x1b" not in str(found)
    assert "<i>" not in found._repr_html_() + found._repr_svg_()


def test_wrong_types_are_named():
    with pytest.raises(TypeError, match="two_ended"):
        trace("hit", "cog", WORDS, two_ended="yes")
    with pytest.raises(TypeError, match="begin"):
        trace(1, "cog", WORDS)
