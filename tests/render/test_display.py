"""What notebooks show."""

from xml.etree import ElementTree

import dictionaries
import pytest
from wordladder import Ladder, WordGraph, shortest_ladders, worksheet


def parse(markup):
    return ElementTree.fromstring(markup.replace("<br>", "<br/>"))


def texts(element, tag):
    return ["".join(found.itertext()) for found in element.findall(f".//{{*}}{tag}")]


def test_a_ladder_marks_each_change_without_needing_styles():
    table = parse(Ladder(["cat", "cot", "coat", "oat"])._repr_html_())
    assert (texts(table, "tr"), texts(table, "b")) == (["cat", "cot", "coat", "coat"], ["o", "a"])
    assert texts(table, "del") == ["c"]


def test_ladders_draw_every_word_and_move():
    svg = parse(shortest_ladders("aaa", "bbb", dictionaries.cube(3)[1:])._repr_svg_())
    title, _, *words = texts(svg, "text")
    assert title == '6 ladders of 3 steps from "aaa" to "bbb"'
    assert (sorted(words), len(texts(svg, "path"))) == (dictionaries.cube(3), 12)


@pytest.mark.parametrize(
    ("words", "note"),
    [
        (dictionaries.cube(12), "+916 more"),
        (dictionaries.diamonds(9999), "more rows"),
        (["a" * 9999, "a" * 9998 + "b"], "…"),
    ],
    ids=["wide", "deep", "long words"],
)
def test_too_much_to_draw_is_cut_down(words, note):
    ladders = shortest_ladders(words[0], words[-1], words)
    assert note in ladders._repr_svg_()
    assert len(ladders._repr_svg_() + ladders[0]._repr_html_() + repr(ladders)) < 99_000


def test_no_ladders_have_no_picture():
    ladders = shortest_ladders("a", "b", [])
    assert ladders._repr_svg_() is None


@pytest.mark.parametrize("source", [list, WordGraph])
@pytest.mark.parametrize(
    ("end", "why"),
    [
        ("hot", "different lengths"),
        ("ward", "not in the dictionary"),
        ("warm", "no chain of words"),
    ],
)
def test_no_ladders_say_why(source, end, why):
    ladders = shortest_ladders("cold", end, source(["cord", "warm", "wasm", "hot"]))
    assert repr(ladders).startswith(f'<Ladders: no ladder from "cold" to "{end}": ')
    assert why in repr(ladders) and why in ladders._repr_html_()


def test_a_puzzle_holds_no_solution_for_a_sanitiser_to_uncover():
    puzzle = WordGraph(["cat", "cot", "cog"]).puzzle("cat", "cog")
    assert texts(parse(puzzle._repr_html_()), "tr") == ["cat", "\xa0" * 3, "cog"]
    assert "cot" not in puzzle._repr_html_() + repr(puzzle)


def test_a_diagram_that_is_cut_down_keeps_the_commonest_words():
    words = dictionaries.cube(10)
    graph = WordGraph({word: index for index, word in enumerate(words)})
    shown = texts(parse(graph.shortest_ladders(words[0], words[-1])._repr_svg_()), "text")
    middle = [word for word in words if word.count("b") == 5]
    assert set(middle).intersection(shown) == set(middle[-8:])


def test_a_game_draws_its_board():
    game = WordGraph(["cat", "cot", "cog", "dog"]).game("cat", "dog")
    game.move("cot"), game.move("<x>")
    page = parse(game._repr_html_())
    assert texts(page, "tr") == ["cat", "cot", "\xa0" * 3, "dog"]
    assert '"<x>" is not in the dictionary' in "".join(page.itertext())


def test_a_verdict_marks_the_word_at_fault_however_deep():
    verdict = WordGraph(["a", "b"]).check(["a", "b"] * 99 + ["x"] + ["a", "b"] * 99)
    assert [row for row in texts(parse(verdict._repr_html_()), "tr") if "fault" in row] == [
        "x← at fault"
    ]
    assert repr(verdict) == '<Verdict invalid: "x" is not in the dictionary>'


def test_a_graph_shows_a_summary():
    graph = WordGraph(["cat", "cot", "emu"], anagram=True)
    assert "3 words, 1 edge, 2 components" in graph._repr_html_()
    assert repr(graph) == "<WordGraph: 3 words, 1 edge, anagram>"


def test_an_english_graph_says_that_it_is_english():
    graph = WordGraph.english(level=10).without(["cat"])
    assert repr(graph).endswith(" edges, English, normalize>")
    assert "English. Moves" in graph._repr_html_()


def test_words_stay_text():
    a, b = '<i>&"\0\ufffe1', '<i>&"\0\ufffe2'
    graph = WordGraph([a, b])
    shown = [graph.shortest_ladder(a, b), graph.puzzles(1)[0], graph.check([a, "<i>"])]
    for markup in [
        graph.shortest_ladders(a, b)._repr_svg_(),
        *(each._repr_html_() for each in shown),
    ]:
        assert '<i>&"\ufffd\ufffd' in "".join(parse(markup).itertext())
        assert not texts(parse(markup), "i")


@pytest.mark.parametrize("text", ["a\xa0b", "a\u3000b", "a\U0001fae8", "a\u200db", "a\xadb"])
def test_only_control_characters_are_escaped(text):
    graph = WordGraph([text, "b" + text[1:]])
    sheet = worksheet([graph.shortest_ladder(*graph)], title=text, clues={"b" + text[1:]: text})
    assert f">{text}</h1>" in sheet and f'"auto">{text}</span>' in sheet
    assert text in graph.shortest_ladders(*graph).to_svg()
    assert f'"{text}\\x1b"' in graph.explain(text, text + "\x1b")


def test_a_diagram_calls_a_ladder_familiar_only_if_commonness_is_known():
    words = {"ab": 1, "ba": 9, "bb": 5}
    assert "most familiar is in bold" in WordGraph(words).shortest_ladders("aa", "bb").to_svg()
    plain = WordGraph(list(words)).shortest_ladders("aa", "bb").to_svg()
    assert "familiar" not in plain
    assert "alphabetically first is in bold" in plain


@pytest.mark.parametrize(
    ("words", "way", "arrow"),
    [(["שלג", "פלג"], "rtl", "←"), (["قلب", "كلب"], "rtl", "←"), (["cat", "cot"], "ltr", "→")],
)
def test_words_run_the_way_that_they_are_read(words, way, arrow):
    graph = WordGraph(words)
    ladder, puzzle = graph.shortest_ladder(*words), graph.puzzle(*words)
    assert parse(ladder._repr_html_()).find("table").get("dir") == way
    assert f"{words[0]} {arrow} {words[1]}" in "".join(parse(puzzle._repr_html_()).itertext())
    sheet = worksheet([ladder])
    assert f'dir="{way}"><span class="box">{words[0][0]}' in sheet
    assert f'dir="{way}"><li>{words[0]}' in sheet


def test_ladders_show_as_text_where_a_drawing_is_hidden():
    ladders = shortest_ladders("aaa", "bbb", dictionaries.cube(3))
    shown = "".join(parse(ladders._repr_html_()).itertext())
    assert "aaa → aab → abb → bbb" in shown and "and 1 more ladder" in shown
    assert ladders.to_svg() == ladders._repr_svg_()
