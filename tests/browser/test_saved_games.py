"""What a daily game keeps, through reloads, midnights and new editions of its page."""

import json
from datetime import timedelta
from pathlib import Path

import pytest
from player import COLD_TO_WARM, DAYS, START, Player, bring_in, noon, solve

ROOT = Path(__file__).parents[2]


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


def test_a_streak_counts_days_that_were_played_on_their_dates(visit, english):
    player = visit(noon(0))
    for day in (0, 1):
        player.come_back(noon(day))
        solve(player, english, day)
    player.come_back(noon(2))
    assert player.totals == [2, 2, 2, 2]
    player.come_back(noon(3))
    assert player.totals == [2, 2, 0, 2]
    solve(player, english, 3)
    player.page.click("#open-archive")
    assert player.page.locator("#months a").count() == 4
    player.page.get_by_role("link", name="Jan 6").click()
    player.page.get_by_text("Turn CAT into DOG").wait_for()
    solve(player, english, 2)
    assert player.totals == [4, 4, 1, 2]


def test_the_archive_opens_at_the_day_in_hand_and_tells_late_from_on_time(
    new_context, path, english
):
    path.write_text(english.site([DAYS[0]] * 100, start=START), "utf-8")
    player = Player(new_context(timezone_id="UTC"), path, noon(5))
    player.play(*COLD_TO_WARM)
    player.come_back(noon(99))
    player.page.goto(f"{path.as_uri()}#2027-01-10")
    player.page.reload()
    player.play(*COLD_TO_WARM)
    player.page.click("#open-archive")
    in_hand = player.page.locator("[aria-current]")
    assert 0 < in_hand.bounding_box()["y"] < player.page.viewport_size["height"] - 100
    assert in_hand.inner_text().endswith("4 steps, late")
    assert player.page.inner_text("[aria-current] + a").endswith("✓ 4 steps")


def test_two_tabs_play_the_same_game(new_context, path):
    context = new_context()
    one, other = Player(context, path, noon(0)), Player(context, path, noon(0))
    one.play("cord")
    other.page.locator("#rungs li").nth(1).wait_for()
    other.play(*COLD_TO_WARM[1:])
    one.page.locator("#result").wait_for()
    assert one.ladder == ["cold", *COLD_TO_WARM] and one.totals == other.totals == [1, 1, 1, 1]


def test_games_survive_a_republished_calendar(visit, path, english):
    player = visit(noon(0))
    solve(player, english, 0)
    player.come_back(noon(1))
    solve(player, english, 1)
    player.come_back(noon(2))
    player.play("cot", "cog")
    days = [("love", "hate"), *DAYS[2:]]
    page = english.without(["cog"]).site(days, start=START + timedelta(1), title="Renamed")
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
    assert "not saving your game" in player.text


def test_the_saves_that_6e2e198_wrote_open_whole(visit, path, english):
    fixture = json.loads((ROOT / "tests/fixtures/saved-games-format-1.json").read_bytes())
    player = visit(noon(3))
    for day, item in fixture["items"].items():
        key = f"wordladder:1:{path.parent.as_uri().removeprefix('file://')}:{day}"
        player.page.evaluate("([key, item]) => localStorage.setItem(key, item)", [key, item])
    player.page.reload()
    assert (player.ladder, player.totals) == (["head", "heal"], fixture["totals"])
    player.play(*english.shortest_ladder("heal", "tail")[1:])
    assert player.result[1].endswith("💡2") and player.totals[2] == 2
    for day, shown in fixture["results"].items():
        player.page.goto(f"{path.as_uri()}#{day}")
        player.page.reload()
        assert player.page.inner_text("#result pre") == shown


@pytest.mark.parametrize("way_in", ["storage", "code"])
def test_the_saves_that_087029d_wrote_open_whole(visit, path, way_in):
    fixture = json.loads((ROOT / "tests/fixtures/saved-games-format-2.json").read_bytes())
    player = visit(noon(3))
    for name, item in fixture["items"].items() if way_in == "storage" else ():
        key = f"wordladder:2:{path.parent.as_uri().removeprefix('file://')}/:{name}"
        player.page.evaluate("([key, item]) => localStorage.setItem(key, item)", [key, item])
    if way_in == "code":
        assert bring_in(player, fixture["code"]) == "Done. Games brought in: 4."
    player.page.reload()
    assert (player.ladder, player.totals) == (["head", "heal"], fixture["totals"])
    assert player.hints == fixture["hints"]
    for day, shown in fixture["results"].items():
        player.page.goto(f"{path.as_uri()}#{day}")
        player.page.reload()
        assert player.page.inner_text("#result pre") == shown


@pytest.mark.parametrize(("finished", "streak"), [("2027-01-05T00:02Z", 1), (noon(2), 0)])
def test_a_ladder_that_is_begun_on_its_day_counts_until_the_next_ends(visit, finished, streak):
    player = visit("2027-01-04T23:58Z")
    player.page.keyboard.type("c")
    player.come_back(finished)
    assert ("Finish yesterday's ladder" in player.text) == bool(streak)
    player.page.click("#open-archive")
    player.page.get_by_role("link", name="Jan 4").click()
    player.page.get_by_text("Turn COLD into WARM").wait_for()
    player.play(*COLD_TO_WARM)
    assert player.totals == [1, 1, streak, streak]


def test_the_manual_has_the_pages_own_rule_for_the_streak(visit):
    rule = visit(noon(0)).page.text_content("#streak-rule")
    assert rule in " ".join((ROOT / "docs/daily-game.md").read_text("utf-8").split())


def test_hints_stay_in_sight_and_count_once(visit):
    player = visit(noon(0))
    given = [player.hint() for _ in range(3)]
    player.page.reload()
    player.play("cxld")
    assert player.hints == given
    player.play("bold")
    assert player.hints == []
    player.page.click("#undo")
    assert player.hints == given and player.hint() == player.hint() != given[-1]
    player.play(*COLD_TO_WARM)
    assert player.result[1].endswith("💡4")


def test_the_count_falls_by_one_with_each_hint_that_is_obeyed(new_context, path, english):
    path.write_text(english.site([("iris", "soup")], start=START), "utf-8")
    player = Player(new_context(timezone_id="UTC"), path, noon(0))
    for left in range(7, 0, -1):
        first, *_, last = (player.hint() for _ in range(4))
        assert f"get there in {left} step" in first
        player.play(last.split("“")[1].strip("”."))
        player.page.reload()
    assert "Solved" in player.text


def test_no_hint_is_not_counted_as_one(new_context, path, english):
    words = (word for word in english if len(word) == 4 and english.distance(word, "warm"))
    stranded = next(word for word in words if "No hint" in english.game(word, "warm").hint())
    path.write_text(english.site([(stranded, "warm")], start=START), "utf-8")
    player = Player(new_context(timezone_id="UTC"), path, noon(0))
    assert player.hint().startswith("No hint leads on")
    player.play(*english.shortest_ladder(stranded, "warm")[1:])
    assert "💡" not in player.result[1]


def test_a_ban_changes_no_result(visit, path, english):
    player = visit(noon(1))
    player.play("limn", "limb", "lamb")
    path.write_text(english.without(["limn"]).site(DAYS, start=START), "utf-8")
    player.page.reload()
    assert "3 steps. That is par!" in player.text and "Par 3" in player.page.inner_text("#score")
    assert player.result == ["3 steps · Par 3", "🟩🟩🟩"]


def test_an_old_tab_wipes_nothing_that_was_done_in_a_new_one(new_context, path, english):
    context = new_context(timezone_id="UTC")
    old = Player(context, path, noon(0))
    path.write_text(english.site([("cat", "cog")], start=START), "utf-8")
    new = Player(context, path, noon(0))
    new.play("cot", "cog")
    old.hint()
    old.play("cord")
    new.page.reload()
    assert (new.ladder, new.totals) == (["cat", "cot", "cog"], [1, 1, 1, 1])


def test_a_file_and_a_folder_of_one_name_are_two_games(new_context, document):
    context = new_context(timezone_id="UTC")
    context.route("**", lambda route: route.fulfill(body=document, content_type="text/html"))
    page = context.new_page()
    page.clock.set_system_time(noon(0))

    def ladder_at(address):
        page.goto(f"http://localhost/{address}")
        return page.locator("#rungs .spoken").all_text_contents()

    ladder_at("game/")
    page.keyboard.type("cord\n")
    assert ladder_at("game/index.html") == ladder_at("game") == ["cold", "cord"]
    assert ladder_at("game.html") == ["cold"]
    ladder = ["cold", "cord"]
    for address, word in [("game", "card"), ("game/", "ward"), ("game", "wart")]:
        assert ladder_at(address) == ladder
        page.keyboard.type(f"{word}\n")
        ladder.append(word)
