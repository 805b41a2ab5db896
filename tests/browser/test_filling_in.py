"""A worksheet's rungs, under the events that real keyboards send."""

import pickle

import pytest
from player import TABLET, Child
from wordladder import WordGraph, worksheet

LADDER = ["cat", "cot", "coat", "oat"]


@pytest.fixture
def child_at(show):
    def sit_down(ladder, **options):
        clues = dict.fromkeys(ladder, "?")
        return Child(show(worksheet([ladder], clues=clues, **options), **TABLET))

    return sit_down


def test_a_whole_sheet_is_filled_in_and_says_so(child_at):
    child = child_at(LADDER)
    child.keys.type("Co")
    assert child.rungs == ["Co", "", ""]
    child.keys.type("t coa\n")
    assert child.rungs == ["Cot✓", "coa✗", ""]
    child.keys.type("OAT")
    assert "Well done" not in child.page.inner_text("body")
    child.tap(2, 3)
    child.tap(2, 3)
    child.keys.type("t")
    assert child.rungs == ["Cot✓", "coat✓", "OAT✓"] and "Well done" in child.page.inner_text("body")


@pytest.mark.parametrize("keys", [["Backspace"] * 9, ["Space", "x"], [*"xxxxxx"], ["Delete", "o"]])
def test_nothing_that_is_typed_in_one_rung_changes_another(child_at, keys):
    child = child_at(LADDER)
    child.keys.type("cot coat oat")
    child.tap(2, 3)
    for key in ["x", *keys]:
        child.keys.press(key)
    assert child.rungs[::2] == ["cot✓", "oat✓"] and "✓" not in child.rungs[1]


def test_a_wrong_last_letter_is_mended_even_after_a_space(child_at):
    child = child_at(LADDER)
    child.keys.type("cox ")
    child.keys.press("Backspace")
    child.keys.type("t")
    assert child.rungs == ["cot✓", "", ""]


@pytest.mark.parametrize(("box", "keys"), [(1, "o"), (0, "cot")])
def test_a_letter_is_typed_over_after_a_further_tap(child_at, box, keys):
    child = child_at(LADDER)
    child.keys.type("cxt")
    child.tap(1, box)
    child.tap(1, box)
    child.keys.type(keys)
    assert child.rungs == ["cot✓", "", ""]


@pytest.mark.parametrize(
    ("ladder", "typed"),
    [("night right", "right"), ("night right", "IGHT"), ("gel eel", "eel"), ("gel eel", "el")],
)
def test_a_printed_first_letter_may_be_typed_or_left_out(child_at, ladder, typed):
    child = child_at(ladder.split(), support=["first-letter"])
    for key in typed:
        assert "✗" not in child.rungs[0]
        child.keys.press(key)
    assert child.rungs[0].lower() == ladder.split()[1] + "✓"


@pytest.mark.parametrize(
    ("words", "options", "typed", "mark"),
    [
        ("bête tête", {"normalize": "unaccented"}, "tête", "✓"),
        ("bete tete", {"normalize": True}, "tête", "✗"),
        ("bête tête", {}, "te\u0302te", "✓"),
        ("bête tête", {}, "tete", "✗"),
        ("aso año", {"normalize": "unaccented", "letters": ["ñ"]}, "ano", "✗"),
        ("kır sır", {"normalize": "turkish"}, "SIR", "✓"),
        ("kır sır", {"normalize": "turkish"}, "sir", "✗"),
        ("bir pir", {"normalize": "turkish"}, "PİR", "✓"),
        ("ruß fuß", {}, "FUSS", "✓"),
        ("πως φως", {}, "ΦΩΣ", "✓"),
        ("l'an l'as", {}, "l’as", "✓"),
        ("allt acht", {"letters": ["ll", "ch"]}, "aCHt", "✓"),
        ("산 간", {"letters": "jamo"}, "간", "✓"),
        ("산 간", {"letters": "jamo"}, "ㄱㅏㄴ", "✓"),
        ("산 간", {"letters": "jamo"}, "강", "✗"),
    ],
)
def test_the_right_spelling_is_never_wrong(child_at, words, options, typed, mark):
    ladder = WordGraph(words.split(), **options).shortest_ladder(*words.split())
    child = child_at(pickle.loads(pickle.dumps(ladder)))
    child.commit(typed)
    assert child.rungs[0][-1] == mark


def test_a_long_last_letter_is_waited_for(child_at):
    child = child_at(WordGraph(["all", "ach"], letters=["ll", "ch"]).shortest_ladder("all", "ach"))
    child.keys.type("ac")
    assert child.rungs == ["ac"]
    child.keys.type("h")
    assert child.rungs == ["ach✓"]


def test_a_dead_key_is_waited_for(child_at):
    child = child_at(["dé", "né"])
    child.keys.type("n")
    child.compose("´")
    assert child.rungs == ["n´"]
    child.commit("é")
    assert child.rungs == ["né✓"]


def test_a_korean_input_method_gets_a_cross_and_then_a_tick(child_at):
    child = child_at(["사자", "사과", "효과"])
    child.compose("ㅅ", "사", "삭")
    child.commit("사")
    child.compose("고")
    assert child.rungs == ["사고", ""]
    child.commit("고")
    assert child.rungs == ["사고✗", ""]
    child.keys.press("Backspace")
    child.compose("ㄱ", "고", "과")
    child.tap(2, 0)
    child.compose("ㅎ", "효")
    assert child.rungs == ["사과✓", "효"]


def test_ios_deletes_and_inserts_a_syllable(child_at):
    child = child_at(["사자", "사과", "효과"])
    child.commit("ㅅ")
    for syllables in ["사", "삭", "사고", "과", "관"]:
        assert "✗" not in child.rungs[0]
        child.keys.press("Backspace")
        child.commit(syllables)
    assert child.rungs == ["사관✗", ""]


def test_android_composes_a_whole_word(child_at):
    child = child_at(LADDER)
    child.compose("c", "cp", "cpt")
    assert child.rungs == ["cpt", "", ""]
    child.commit("cot")
    child.commit(" ")
    child.compose("c", "co", "coa", "coat")
    child.tap(3, 0)
    assert child.rungs == ["cot✓", "coat✓", ""]


@pytest.mark.parametrize("way_back", ["tap the start", "tap the middle", "Enter", "clue", "none"])
@pytest.mark.parametrize("support", [[], ["first-letter"]])
def test_the_right_word_gets_a_tick_at_the_second_attempt(child_at, way_back, support):
    child = child_at(["soil", "sail", "said"], support=support)
    child.keys.type("sail\nsale")
    if way_back == "Enter":
        child.tap(1, 3)
        child.keys.press("Enter")
    elif way_back == "clue":
        child.tap(1, 3)
        child.page.locator(".task").nth(2).tap()
    elif way_back != "none":
        child.tap(2, 0 if way_back == "tap the start" else 2)
    assert child.page.locator(".boxes:focus-within .selected").count() == 4 * (way_back != "none")
    child.keys.type("said")
    assert child.rungs == ["sail✓", "said✓"]


@pytest.mark.parametrize("slip", ["cxt", "ct", "cott"])
def test_words_with_spaces_go_to_their_own_rows_after_a_slip(child_at, slip):
    child = child_at(LADDER)
    child.keys.type(f"{slip} coat  oat")
    assert child.rungs == [f"{slip}✗", "coat✓", "oat✓"]


def test_a_space_may_separate_the_letters_of_a_word(child_at):
    words = ["K AE T", "K AA T", "D AA T"]
    child = child_at(WordGraph(words, letters="spaced").shortest_ladder(words[0], words[2]))
    child.keys.type("K AE T D AA T")
    assert [rung.replace(" ", "") for rung in child.rungs] == ["KAET✗", "DAAT✓"]


def test_a_printed_letter_alone_gets_no_mark_and_is_not_in_the_way(child_at):
    child = child_at(["soil", "sail", "said"], support=["first-letter"])
    child.keys.type("s\nsale")
    for _ in range(3):
        child.keys.press("Backspace")
    child.keys.type("said")
    assert child.rungs == ["s", "said✓"]
    child.tap(1, 2)
    child.keys.type("sail")
    assert child.rungs == ["sail✓", "said✓"]


def test_the_last_word_gets_its_tick_while_it_is_still_composed(child_at):
    child = child_at(["cat", "cot"])
    child.compose("c", "co", "cot")
    assert child.rungs == ["cot✓"] and "Well done" in child.page.inner_text("body")


def test_one_jamo_of_a_syllable_can_be_typed_over(child_at):
    child = child_at(WordGraph(["간", "강"], letters="jamo").shortest_ladder("간", "강"))
    assert child.page.locator(".boxes").first.text_content() == "ㄱㅏㄴ"
    child.commit("감")
    child.tap(1, 2)
    child.tap(1, 2)
    child.commit("ㅇ")
    assert child.rungs == ["ㄱㅏㅇ✓"]


def test_typing_survives_a_reload_but_the_next_child_starts_afresh(child_at):
    child = child_at(LADDER)
    child.keys.type("cot coxt o")
    child.page.reload()
    assert child.rungs == ["cot✓", "coxt✗", "o✗"]
    address, new_tab = child.page.url, child.page.context.new_page()
    child.page.goto("about:blank")
    for page in (new_tab, child.page):
        page.goto(address)
        page.reload()
        assert Child(page).rungs == ["", "", ""]


def test_it_works_without_storage(child_at):
    child = child_at(LADDER)
    child.page.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', { get() { throw 1 } })"
    )
    child.page.reload()
    child.tap(1, 0)
    child.keys.type("cot")
    assert child.rungs[0] == "cot✓"
