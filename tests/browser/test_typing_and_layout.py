"""A daily game under real thumbs, on small screens and in odd places."""

import pytest
from player import COLD_TO_WARM, PHONE, START, Player, noon
from wordladder import WordGraph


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


def test_a_phone_plays_by_touch(visit):
    player = visit(noon(0), **PHONE)
    assert player.page.get_attribute("#word", "inputmode") == "none"
    for face in "corx⌫dzz":
        player.page.locator(".key", has_text=face).tap()
    player.page.tap("#play")
    assert player.ladder == ["cold", "cord"]


def test_thumbs_that_overlap_lose_nothing(visit):
    player = visit(noon(0), **PHONE)
    touch_screen, down = player.page.context.new_cdp_session(player.page), []
    for number, button in enumerate([*(f".key:text-is('{face}')" for face in "cord"), "#play"]):
        box = player.page.locator(button).bounding_box()
        down.append({"x": box["x"] + 9, "y": box["y"] + 9, "id": number})
        touch_screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
        if len(down) == 2:
            lifted = {"type": "touchEnd", "touchPoints": [down.pop(0)]}
            touch_screen.send("Input.dispatchTouchEvent", lifted)
    player.page.locator("#rungs li").nth(1).wait_for()
    assert (player.ladder, player.typed) == (["cold", "cord"], "")


def cursor(player):
    return player.page.evaluate(
        "[...document.querySelectorAll('#typed .tile')].findIndex((t) => t.matches('.next'))"
    )


def test_a_letter_goes_where_the_cursor_shows(visit):
    player = visit(noon(0))
    keyboard = player.page.keyboard
    keyboard.type("cod")
    keyboard.press("ArrowLeft")
    assert cursor(player) == 2
    keyboard.type("x")
    assert (player.typed, cursor(player)) == ("coxd", 3)
    keyboard.type("nnnn")
    assert (player.typed, cursor(player)) == ("coxn", -1)
    player.page.locator("#typed .tile").nth(2).click()
    assert cursor(player) == 2
    keyboard.type("r")
    player.page.click(".key:text-is('d')")
    assert player.typed == "cord"


def test_a_refused_word_can_be_mended_or_typed_over(visit):
    player = visit(noon(0))
    player.play("corx")
    assert (player.typed, cursor(player)) == ("corx", 0)
    player.page.keyboard.press("Backspace")
    player.play("d", "cxrd", "card")
    assert player.ladder == ["cold", "cord", "card"]


def test_after_a_refusal_an_arrow_leads_to_the_last_letter_and_typing_clears_the_message(visit):
    player = visit(noon(0))
    player.play("corx")
    assert player.page.locator("#typed .selected").count() == 4
    player.keys.press("ArrowRight")
    assert cursor(player) == 3 and "not in the dictionary" in player.message
    player.keys.type("d")
    assert (player.typed, player.message) == ("cord", "")


def test_backspace_erases_all_that_the_player_selected(visit):
    player = visit(noon(0))
    player.play("corx")
    player.keys.press("Control+a")
    player.keys.press("Backspace")
    assert player.typed == ""


@pytest.mark.parametrize("dialog", ["help", "totals", "archive"])
def test_enter_plays_the_word_after_a_dialog(visit, dialog):
    player = visit(noon(0))
    player.page.keyboard.type("cor")
    player.page.click(f"#open-{dialog}")
    player.page.evaluate(f"void {dialog}.addEventListener('close', () => (window.isShut = true))")
    player.page.click(f"#{dialog} h2")
    player.page.click(f"#{dialog} form button")
    player.page.wait_for_function("window.isShut")
    player.play("d")
    assert player.ladder == ["cold", "cord"]


@pytest.mark.parametrize(("width", "height"), [(360, 560), (740, 340), (320, 480), (568, 300)])
def test_all_that_a_move_needs_is_in_sight_together(visit, width, height):
    player = visit(noon(1), **PHONE | {"viewport": {"width": width, "height": height}})
    player.play(*["loon", "lion"] * 5)
    for _ in range(4):
        player.hint()
    player.play("warm")
    is_uncovered = """(element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const foremost = (y) => document.elementFromPoint((left + right) / 2, y);
        return [top + 2, bottom - 2].every((y) => element.contains(foremost(y)));
    }"""
    for part in ("#rungs li", "#typed", ".goal", "#message", "#hint", ".key"):
        assert player.page.locator(part).last.evaluate(is_uncovered), part


@pytest.mark.parametrize("act", ["move", "undo", "hint"])
@pytest.mark.parametrize("dragged", [30, 999])
def test_the_last_word_comes_into_sight_wherever_the_ladder_was_scrolled(visit, act, dragged):
    player = visit(noon(1), **PHONE, reduced_motion="reduce")
    player.play(*["loon", "lion"] * 5)
    player.page.evaluate(f"document.querySelector('#rungs').scrollTop = -{dragged}")
    player.play("loon") if act == "move" else player.page.tap(f"#{act}")
    last, room = (player.page.locator(part).last.bounding_box() for part in ("#rungs li", "#rungs"))
    assert last["y"] + last["height"] == pytest.approx(room["y"] + room["height"], abs=1)


def test_the_cursor_is_back_after_the_help_on_a_touch_screen(visit):
    player = visit(noon(0), **PHONE)
    player.page.tap("#open-help")
    player.page.tap("#help form button")
    player.page.locator("#entry:focus-within .next").wait_for()


def test_the_key_for_more_letters_moves_no_button(new_context, path):
    rows = ["azertyuiop", "qsdfghjklm", "wxcvbn"]
    graph = WordGraph([f"a{letter}" for letter in "".join(rows) + "éèêàçôûï"])
    path.write_text(graph.site([("ab", "aé")], start=START, language={"keyboard": rows}), "utf-8")
    page = Player(new_context(**PHONE), path, noon(0)).page

    def places():
        parts = ("#undo", "#play", ".switch:visible", ".erase:visible")
        return [page.locator(part).bounding_box()[axis] for part in parts for axis in "xy"]

    before = places()
    page.tap(".switch:visible")
    assert page.is_visible(".key:text-is('é')") and not page.is_visible(".key:text-is('z')")
    assert places() == pytest.approx(before, abs=4)


def test_a_page_that_has_the_game_in_a_frame_stays_still(new_context, path):
    frame = '<iframe src="index.html" height="560"></iframe>'
    (host := path.with_name("host.html")).write_text(f'<div style="height:300vh"></div>{frame}')
    page = Player(new_context(timezone_id="UTC"), host, noon(0)).page
    play = """(words) => {
        for (const word of words) {
            document.querySelector("#word").value = word;
            document.querySelector("#play").click();
        }
    }"""
    page.frames[1].evaluate(play, COLD_TO_WARM)
    assert "Solved" in page.frames[1].inner_text("#result")
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize(
    "lack", [None, "delete HTMLDialogElement.prototype.showModal", "delete Array.prototype.at"]
)
def test_a_browser_that_cannot_run_it_says_so(new_context, path, lack):
    context = new_context(java_script_enabled=lack is not None)
    context.add_init_script(lack or ";")
    page = context.new_page()
    page.goto(path.as_uri())
    assert "open the page in a browser" in page.inner_text("body")
    assert page.locator("button:visible").count() == 0
