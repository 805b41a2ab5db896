"""A daily game, as its players meet it."""

import json
from datetime import timedelta

import pytest
from player import START, Player
from wordladder import WordGraph, clue
from wordladder._cli import main

DAYS = [("cold", "warm"), ("lion", "lamb"), ("cat", "dog"), ("head", "tail"), ("hand", "foot")]
COLD_TO_WARM = ["cord", "card", "ward", "warm"]
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


def noon(day):
    return f"{START + timedelta(day)}T12:00:00Z"


@pytest.fixture(scope="module")
def document(second):
    return second.site(DAYS, start=START)


@pytest.fixture
def path(tmp_path, document):
    (tmp_path / "index.html").write_text(document, "utf-8")
    return tmp_path / "index.html"


@pytest.fixture
def visit(new_context, path):
    def open_at(now, **options):
        return Player(new_context(**{"timezone_id": "UTC", **options}), path, now)

    return open_at


def solve(player, graph, day):
    player.play(*graph.shortest_ladder(*DAYS[day])[1:])


def test_a_whole_day(visit):
    player = visit(noon(0), permissions=["clipboard-read", "clipboard-write"])
    assert "Turn COLD into WARM" in player.text and "Par 4" in player.text
    for word, reason in [
        ("cxld", "“cxld” is not in the dictionary."),
        ("card", "“card” is not one move from “cold”. Change one letter at a time."),
        ("colds", "it needs 4 letters"),
        ("cold", "already on"),
    ]:
        player.play(word)
        assert reason in player.message and player.ladder == ["cold"]
    player.play("bold")
    player.page.click("#undo")
    player.hint()
    player.play("COLT", "cold", "cord", "card", "ward")
    assert "solved" not in player.text.lower()
    player.play("warm")
    assert all(part in player.text for part in ("Solved", "6 steps. Par is 4.", clue("warm")))
    player.page.click("#copy")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied == "Word ladder #1\n6 steps · Par 4\n🔶🟩🟩🟩🟩🟩 💡1"
    player.page.reload()
    assert "Solved" in player.text and player.totals == [1, 0, 1, 1]


def test_hints_grow_and_explain_a_way_that_is_longer_than_par(visit, second):
    player = visit(noon(1))
    first, *others = (player.hint() for _ in range(5))
    assert "in 7 steps. The shortest way takes 3" in first
    clued = f"Clue: {clue('loon')}"
    assert others == ["Change letter 2, the “i”.", clued, "Try “loon”.", "Try “loon”."]
    player.play("loon")
    assert "To make par, you would have to undo" in player.hint()
    solution = second.puzzle("lion", "lamb").solution
    player.play(*solution[2:])
    assert "Par takes rarer ones" in player.text


@pytest.mark.parametrize(
    ("zone", "begin"), [("Pacific/Auckland", "cat"), ("UTC", "lion"), ("Etc/GMT+12", "cold")]
)
def test_today_is_the_players_own_date(visit, zone, begin):
    assert visit("2027-01-05T11:30:00Z", timezone_id=zone).ladder == [begin]


def test_midnight_brings_a_new_puzzle_but_takes_no_ladder_away(visit):
    idle, busy = visit(noon(0)), visit(noon(0))
    busy.play("cord")
    for player in (idle, busy):
        player.page.clock.set_system_time("2027-01-05T00:00:01Z")
    idle.page.get_by_text("Turn LION into LAMB").wait_for()
    link = busy.page.get_by_role("link", name="Go to today's puzzle")
    link.wait_for()
    busy.play(*COLD_TO_WARM[1:])
    link.click()
    busy.page.get_by_text("Turn LION into LAMB").wait_for()
    assert busy.totals == [1, 1, 1, 1]


def test_a_streak_counts_days_that_were_played_on_their_dates(visit, second):
    player = visit(noon(0))
    for day in (0, 1):
        player.come_back(noon(day))
        solve(player, second, day)
    player.come_back(noon(2))
    assert player.totals == [2, 2, 2, 2]
    player.come_back(noon(3))
    assert player.totals == [2, 2, 0, 2]
    solve(player, second, 3)
    player.page.click("#open-archive")
    assert player.page.locator("#months a").count() == 4
    player.page.get_by_role("link", name="Jan 6").click()
    player.page.get_by_text("Turn CAT into DOG").wait_for()
    solve(player, second, 2)
    assert player.totals == [4, 4, 1, 2]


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


def test_two_tabs_play_the_same_game(new_context, path):
    context = new_context()
    one, other = Player(context, path, noon(0)), Player(context, path, noon(0))
    one.play("cord")
    other.page.locator("#rungs li").nth(1).wait_for()
    other.play(*COLD_TO_WARM[1:])
    one.page.locator("#result").wait_for()
    assert one.ladder == ["cold", *COLD_TO_WARM] and one.totals == other.totals == [1, 1, 1, 1]


def test_games_survive_a_republished_calendar(visit, path, second):
    player = visit(noon(0))
    solve(player, second, 0)
    player.come_back(noon(1))
    solve(player, second, 1)
    player.come_back(noon(2))
    player.play("cot", "cog")
    days = [("love", "hate"), *DAYS[2:]]
    page = second.without(["cog"]).site(days, start=START + timedelta(1), title="Renamed")
    path.write_text(page, "utf-8")
    player.come_back(noon(2))
    assert player.ladder == ["cat", "cot"]
    player.play("dot", "dog")
    assert player.totals == [3, 3, 3, 3]
    player.come_back(noon(1))
    assert player.ladder == ["love"] and "Solved" not in player.text


def test_another_site_on_the_same_host_has_its_own_games(new_context, path, document):
    context, other = new_context(), path.with_name("other.html")
    other.write_text(document, "utf-8")
    Player(context, path, noon(0)).play("cord")
    assert Player(context, other, noon(0)).ladder == ["cold"]


def test_saves_of_format_1_open_and_damaged_ones_are_passed_over(visit, path):
    """The format is pinned: players have it in their browsers."""
    result = {"steps": 4, "par": 4, "onTime": True}
    saves = {
        "2027-01-02": "null",
        "2027-01-03": '{"words": 7',
        "2027-01-04": json.dumps(
            {"end": "warm", "words": ["cold", *COLD_TO_WARM], "hints": 0, "result": result}
        ),
        "2027-01-05": json.dumps({"end": "lamb", "words": ["lion", "loon"], "hints": 2}),
    }
    player = visit(noon(1))
    for day, save in saves.items():
        key = f"wordladder:1:{path.parent.as_uri().removeprefix('file://')}:{day}"
        player.page.evaluate("([key, save]) => localStorage.setItem(key, save)", [key, save])
    player.page.reload()
    assert (player.ladder, player.totals) == (["lion", "loon"], [1, 1, 1, 1])


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_it_plays_without_storage(new_context, path, sabotage):
    context = new_context()
    context.add_init_script(sabotage)
    player = Player(context, path, noon(0))
    player.play(*COLD_TO_WARM)
    assert "Solved" in player.text and player.totals == [1, 1, 1, 1]


def test_a_phone_plays_by_touch_and_all_of_it_fits(visit):
    player = visit(noon(0), **PHONE)
    page = player.page
    assert page.get_attribute("#word", "inputmode") == "none"
    for word in ["colt", "cold"] * 4 + ["corx⌫d"]:
        for face in word:
            page.locator(".key", has_text=face).tap()
        page.tap("#play")
    assert player.ladder[-2:] == ["cold", "cord"]
    for part in ("#entry", ".goal", "#message", "#keyboard"):
        box = page.locator(part).bounding_box()
        assert min(box["x"], box["y"]) >= 0
        assert box["x"] + box["width"] <= 360 and box["y"] + box["height"] <= 640


def test_it_plays_by_keyboard_alone(visit):
    player = visit(noon(0))
    for key in ("Tab", "Tab", "Enter", "Enter"):
        player.page.keyboard.press(key)
    assert player.message.startswith("Change letter")
    player.play("bold")
    for key in ("Tab", "Space"):
        player.page.keyboard.press(key)
    player.play(*COLD_TO_WARM)
    assert player.message.startswith("Solved! 4 steps.")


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
def test_another_language_has_no_english_clues(new_context, path, second, language, solved):
    path.write_text(second.site(DAYS, start=START, language=language), "utf-8")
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
