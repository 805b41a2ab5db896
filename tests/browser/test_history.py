"""A player's history goes to another device or address."""

import textwrap
from datetime import date

import pytest
from player import COLD_TO_WARM, START, Player, bring_in, code_of, noon, solve


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def test_two_histories_merge_and_each_day_keeps_its_better_game(visit, english):
    old, new = visit(noon(0)), visit(noon(0))
    old.play(*COLD_TO_WARM)
    new.play("colt", "cold", *COLD_TO_WARM)
    for player, day in [(old, 1), (new, 2), (old, 3)]:
        player.come_back(noon(day))
        solve(player, english, day)
    old.come_back(noon(4))
    new.come_back(noon(4))
    old.play("band")
    new.play("hard")
    code = "\r\n".join(textwrap.wrap(code_of(old), 60)) + " "
    assert bring_in(new, code) == "Done. Games brought in: 3."
    assert (new.totals, new.ladder) == ([4, 4, 4, 4], ["hand", "hard"])
    assert bring_in(new, code) == "Done. Games brought in: 0."


def test_a_file_takes_a_history_to_another_address(visit, new_context, path, document):
    old = visit(noon(0))
    old.play(*COLD_TO_WARM)
    old.page.click("#open-totals")
    with old.page.expect_download() as download:
        old.page.click("#save-history")
    (moved := path.with_name("moved.html")).write_text(document, "utf-8")
    new = Player(new_context(timezone_id="UTC"), moved, noon(0))
    bring_in(new, download.value.path().read_bytes(), as_a_file=True)
    assert (new.result, new.totals) == (old.result, [1, 1, 1, 1])


def test_a_bad_code_changes_nothing(visit, new_context, path, english):
    old, new = visit(noon(0)), visit(noon(0))
    old.play(*COLD_TO_WARM)
    new.play("colt")
    code, before = code_of(old), stored(new)
    mistyped = code[:-30] + code[-30:].swapcase()
    for bad in ["", "hello", code[:-8], mistyped, code + code]:
        assert "not a whole history code" in bring_in(new, bad)
    assert "too large" in bring_in(new, b"A" * 9_000_000, as_a_file=True)
    (other := path.with_name("other.html")).write_text(
        english.site([("cat", "cog")], start=START), "utf-8"
    )
    stranger = Player(new_context(timezone_id="UTC"), other, noon(0))
    stranger.play("cot", "cog")
    assert "another game" in bring_in(new, code_of(stranger))
    assert stored(new) == before


@pytest.mark.parametrize("room", [0, 1])
def test_a_history_that_does_not_fit_changes_nothing(visit, english, room):
    old, new = visit(noon(0)), visit(noon(1))
    for day in (0, 1):
        old.come_back(noon(day))
        solve(old, english, day)
    fill_up = """(room) => {
        const setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = function (...item) {
            if (this.length >= room) throw new Error("full");
            setItem.apply(this, item);
        };
    }"""
    new.page.evaluate(fill_up, room)
    assert "no room" in bring_in(new, code_of(old))
    assert (stored(new), new.totals) == ({}, [0, 0, 0, 0])


@pytest.mark.parametrize("is_better_brought_in", [True, False])
def test_on_time_beats_a_late_replay_and_more_moves_beat_fewer(visit, is_better_brought_in):
    better, worse = visit(noon(0)), visit(noon(0))
    better.play(*COLD_TO_WARM)
    for player in (better, worse):
        player.come_back(noon(2))
    better.play("cot", "cog")
    worse.play("bat")
    worse.go_to(0)
    worse.play("colt", "cold", *COLD_TO_WARM)
    giver, taker = (better, worse) if is_better_brought_in else (worse, better)
    assert bring_in(taker, code_of(giver)).endswith(f"in: {2 * is_better_brought_in}.")
    taker.go_to(2)
    assert taker.ladder == ["cat", "cot", "cog"]
    taker.go_to(0)
    assert taker.ladder == ["cold", *COLD_TO_WARM] and taker.totals == [1, 1, 0, 1]


def test_a_game_whose_dates_are_all_before_ours_is_refused(visit, new_context, path, english):
    other = path.with_name("other.html")
    other.write_text(english.site([("cat", "cog")], start=date(2020, 1, 1)), "utf-8")
    stranger, player = Player(new_context(), other, "2020-01-01T12:00"), visit(noon(0))
    stranger.play("cot", "cog")
    assert "another game" in bring_in(player, code_of(stranger)) and stored(player) == {}
