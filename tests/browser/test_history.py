"""A player's history goes to another device or address."""

import textwrap

import pytest
from player import COLD_TO_WARM, START, Player, noon, solve


def code_of(player):
    player.page.click("#open-totals")
    player.page.click("#copy-history")
    code = player.page.input_value("#code")
    player.page.keyboard.press("Escape")
    return code


def bring_in(player, code, *, as_a_file=False):
    page = player.page
    page.click("#open-totals")
    if as_a_file:
        with page.expect_file_chooser() as chooser:
            page.click("#bring-file")
        chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": code})
    else:
        page.fill("#code", code)
        page.click("#bring-code")
    said = page.inner_text("#history-message:not(:empty)")
    page.keyboard.press("Escape")
    return said


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def test_two_histories_merge_and_neither_overwrites(visit, english):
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
    assert bring_in(new, code) == "Done. Games brought in: 2."
    assert (new.totals, new.ladder) == ([4, 3, 4, 4], ["hand", "hard"])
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
