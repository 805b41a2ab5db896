"""Nothing that the editor does, and no win, lowers a streak."""

import pytest
from player import DAYS, START, noon, site_with_gaps, solve


@pytest.fixture
def player(visit, english):
    """With a streak of two, and a ladder under way on the third day."""
    player = visit(noon(0))
    for day in (0, 1):
        solve(player, english, day)
        player.come_back(noon(day + 1))
    player.play("cot")
    return player


def streak_of(player):
    return player.totals[2]


def test_winning_today_before_yesterday(player, english):
    player.come_back(noon(3))
    solve(player, english, 3)
    assert streak_of(player) == 2
    player.page.get_by_text("Finish yesterday's ladder").click()
    player.page.get_by_text("Turn CAT into DOG").wait_for()
    player.play("dot", "dog")
    assert streak_of(player) == 4


def test_a_begun_day_that_gets_other_ends_still_counts_the_next_day(player, path, english):
    path.write_text(english.site([*DAYS[:2], ("pen", "pig"), *DAYS[3:]], start=START), "utf-8")
    player.come_back(noon(3))
    player.page.get_by_text("Finish yesterday's ladder").click()
    player.page.get_by_text("Turn PEN into PIG").wait_for()
    player.play("pin", "pig")
    assert streak_of(player) == 3


def test_a_begun_day_that_goes_out_of_play_holds_the_streak_for_good(
    player, path, english, document
):
    path.write_text(site_with_gaps(english, [*DAYS[:2], None, *DAYS[3:]]), "utf-8")
    player.come_back(noon(3))
    solve(player, english, 3)
    assert streak_of(player) == 3
    path.write_text(document, "utf-8")
    player.come_back(noon(4))
    assert streak_of(player) == 3


def test_a_calendar_that_runs_out_for_a_day_holds_the_streak(player, path, english, document):
    player.play("dot", "dog")
    path.write_text(english.site(DAYS[:3], start=START), "utf-8")
    player.come_back(noon(3))
    path.write_text(document, "utf-8")
    player.come_back(noon(4))
    solve(player, english, 4)
    assert streak_of(player) == 4
