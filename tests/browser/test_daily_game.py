"""A daily game, as its players meet it."""

import pytest
from player import COLD_TO_WARM, DAYS, PHONE, START, Player, noon
from wordladder import WordGraph, clue
from wordladder._cli import main


def test_a_whole_day(visit):
    player = visit(noon(0), permissions=["clipboard-read", "clipboard-write"])
    assert "Turn COLD into WARM" in player.text and "Par 4" in player.text
    for word, reason in [
        ("cxld", "“cxld” is not in the dictionary."),
        ("card", "“card” is not one move from “cold”. Change one letter at a time."),
        ("cold", "already on"),
        ("col", "it needs 4 letters"),
    ]:
        player.play(word)
        assert reason in player.message and player.ladder == ["cold"]
    player.page.keyboard.press("ArrowRight")
    player.play("t")
    player.page.click("#undo")
    player.page.click("#hint")
    player.play("COLT", "cold", "cord", "card", "ward")
    assert "solved" not in player.text.lower()
    player.play("warm")
    assert all(part in player.text for part in ("Solved", "6 steps. Par is 4.", clue("warm")))
    player.page.click("#copy")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied == "Word ladder #1\n6 steps · Par 4\n🔶🟩🟩🟩🟩🟩 💡1"
    player.page.reload()
    assert "Solved" in player.text and player.totals == [1, 0, 1, 1]


def test_a_first_visit_is_taught_by_an_example_that_gives_nothing_away(visit, english):
    player = visit(noon(0))
    example = player.page.text_content("#lesson .example").split(" → ")
    assert len(example) == 3 and english.check(example).valid
    assert set(example).isdisjoint(["cold", *COLD_TO_WARM]) and "🟩 is a step" in player.text
    player.play("cord")
    player.come_back(noon(1))
    assert "🟩" not in player.text


def test_a_related_day_says_how_its_ends_belong_together(new_context, path, english):
    path.write_text(english.site([("cold", "warm"), ("gape", "bomb")], start=START), "utf-8")
    player = Player(new_context(timezone_id="UTC"), path, noon(0))
    assert "Go from “cold” to its opposite." in player.text
    player.come_back(noon(1))
    assert "Go from" not in player.text


def test_hints_grow_and_explain_a_way_that_is_longer_than_par(visit, english):
    player = visit(noon(1))
    first, *others = (player.hint() for _ in range(5))
    assert "in 7 steps. The shortest way takes 3" in first
    clued = f"Clue: {clue('loon')}"
    assert others == ["Change letter 2, the “i”.", clued, "Try “loon”.", "Try “loon”."]
    player.play("loon")
    assert "To make par, you would have to undo" in player.hint()
    solution = english.puzzle("lion", "lamb").solution
    player.play(*solution[2:])
    assert "Par takes rarer ones" in player.text


@pytest.mark.parametrize(
    ("zone", "begin"), [("Pacific/Auckland", "cat"), ("UTC", "lion"), ("Etc/GMT+12", "cold")]
)
def test_today_is_the_players_own_date(visit, zone, begin):
    assert visit("2027-01-05T11:30:00Z", timezone_id=zone).ladder == [begin]


def test_a_future_day_is_not_offered(visit, path):
    player = visit(noon(0))
    player.page.goto(f"{path.as_uri()}#2027-01-06")
    player.page.reload()
    assert player.ladder == ["cold"]


def test_before_the_first_day_there_is_practice_and_after_the_last_the_archive(visit):
    early = visit(noon(-3))
    assert "The first puzzle comes on January 4, 2027." in early.text
    assert early.ladder[0] not in {begin for begin, _ in DAYS}
    while "Solved" not in early.text:
        early.play([early.hint() for _ in range(4)][-1].split("“")[1].strip("”."))
    assert early.totals == [0, 0, 0, 0]
    late = visit(noon(30))
    assert "The last puzzle was on January 8, 2027." in late.text
    late.play("band")
    assert late.ladder == ["hand", "band"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_screen_has_a_barrier(visit, barriers, scheme):
    player = visit(noon(0), color_scheme=scheme, reduced_motion="reduce", **PHONE)
    player.play("cord", "cxrd")
    assert barriers(player.page) == []
    player.play(*["cold", "cord"] * 5)
    assert barriers(player.page) == []
    player.play(*COLD_TO_WARM[1:])
    assert barriers(player.page) == []
    for dialog in ("archive", "totals", "help"):
        player.page.click(f"#open-{dialog}")
        assert barriers(player.page) == []
        player.page.keyboard.press("Escape")


def test_a_hostile_title_labels_and_words_stay_text(new_context, path):
    evil = '</script><img src=x onerror=alert(1)>"{{data}}{word}$&'
    words = [evil + "aa", evil + "ab", evil + "bb", "__proto__", "__proto_x"]
    labels = {"archive": evil.replace("{", ""), "task": "<b>{begin}</b>"}
    days = [(words[0], words[2]), words[3:]]
    path.write_text(WordGraph(words).site(days, start=START, title=evil, language=labels), "utf-8")
    player = Player(new_context(**PHONE), path, noon(0))
    player.play(evil + "zz")
    assert evil + "zz" in player.message
    player.play(*words[1:3])
    page = player.page
    assert (page.title(), page.text_content("h1"), player.ladder) == (evil, evil, words[:3])
    assert page.get_attribute("#open-archive", "aria-label") == labels["archive"]
    assert page.locator("img, b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    player.come_back(noon(1))
    player.play("constructor", "__proto_x")
    assert player.ladder == words[3:]


@pytest.mark.parametrize(("language", "solved"), [("de", "Gelöst"), ("ko", "성공")])
def test_another_language_has_no_english_clues(new_context, path, english, language, solved):
    path.write_text(english.site(DAYS, start=START, language=language), "utf-8")
    player = Player(new_context(), path, noon(0))
    player.play(*COLD_TO_WARM)
    assert solved in player.text
    assert not any(english in player.text for english in (clue("warm"), "January", "steps"))


@pytest.mark.parametrize("banned", [["warm"], ["warm", "dog"]])
def test_a_past_day_that_is_out_of_play_keeps_its_result(new_context, tmp_path, banned):
    days, ban, path = tmp_path / "days.csv", tmp_path / "ban", tmp_path / "index.html"
    days.write_text("date,begin,end\n2020-01-04,cold,warm\n2020-01-05,cat,dog\n")
    assert main(["site", str(days), "-o", str(path)]) == 0
    player = Player(new_context(timezone_id="UTC"), path, "2020-01-04T12:00:00Z")
    player.play(*COLD_TO_WARM)
    ban.write_text("\n".join(banned))
    assert main(["site", str(days), "--ban", str(ban), "-o", str(path)]) == 0
    player.come_back("2020-01-05T12:00:00Z")
    assert player.totals == [1, 1, 1, 1]
    assert ("#2" in player.text) == ("dog" not in banned)
    player.page.click("#open-archive")
    assert player.page.locator("#months a").count() == 2 - len(banned)
    assert player.page.text_content("#months .gone") == "Jan 4cold → warm✓ 4 steps"


def test_a_past_day_whose_solution_has_a_banned_word_can_still_be_played(new_context, tmp_path):
    days, ban, path = tmp_path / "days.csv", tmp_path / "ban", tmp_path / "index.html"
    solution = " -> ".join(["cold", *COLD_TO_WARM])
    days.write_text(f"date,begin,end,steps,solution\n2020-01-04,cold,warm,4,{solution}\n")
    ban.write_text("card")
    assert main(["site", str(days), "--ban", str(ban), "-o", str(path)]) == 0
    player = Player(new_context(timezone_id="UTC"), path, "2020-01-09T12:00:00Z")
    player.play("cord", "word", "worm", "warm")
    assert "That is par" in player.text and "card" not in player.text.lower()


def test_each_hint_has_a_line_of_its_own_and_letters_as_the_tiles_have_them(visit):
    player = visit(noon(0), **PHONE)
    for _ in range(4):
        player.hint()
    lines = player.page.inner_text("#hints").splitlines()
    assert (lines[1], lines[3]) == ("Change letter 3, the “L”.", "Try “CORD”.")


def test_a_suggestion_spells_a_ligature_out_and_is_never_the_word_in_hand(new_context, path):
    graph = WordGraph(["mordet", "mordes", "coeurs", "soeurs"], normalize=True)
    path.write_text(graph.site([("mordet", "mordes"), ("soeurs", "coeurs")], start=START), "utf-8")
    player = Player(new_context(timezone_id="UTC"), path, noon(0))
    player.play("mördet")
    assert player.message == "“mördet” is not in the dictionary."
    player.come_back(noon(1))
    player.play("cœurs")
    assert player.message.endswith("Did you mean “coeurs”?")
