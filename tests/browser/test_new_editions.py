"""A page asks its own address for a newer edition. The host is the test's own loopback server."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from player import DAYS, START, Player, noon

NEWER = [DAYS[0], ("love", "hate")]
# Counts the questions that have been answered, and acted on.
WATCH = """
const ask = fetch;
window.answers = 0;
window.fetch = async (...request) => {
    const settled = () => setTimeout(() => window.answers++);
    const reply = await ask(...request).catch((error) => { settled(); throw error; });
    const text = await reply.text();
    settled();
    return { ok: reply.ok, text: async () => text };
};
navigation.addEventListener("navigate", () => (window.isLeaving = true));
"""


class Host(ThreadingHTTPServer):
    """It sends no Cache-Control, so a browser may keep its page for long."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.status, self.page, self.paths = 200, "", []

    def as_uri(self):
        return f"http://127.0.0.1:{self.server_port}/game"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        if self.server.status is None:
            return
        self.send_response(self.server.status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Last-Modified", "Mon, 01 Jan 2001 00:00:00 GMT")
        self.end_headers()
        self.wfile.write(self.server.page.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def host(english):
    with Host() as host:
        host.page = english.site(DAYS[:2], start=START)
        threading.Thread(target=host.serve_forever, args=[0.01]).start()
        yield host
        host.shutdown()
    assert set(host.paths) == {"/game"}


@pytest.fixture
def player(browser, host):
    """Its context intercepts no request, since that would turn the cache off."""
    with browser.new_context(timezone_id="UTC") as context:
        context.add_init_script(WATCH)
        player = Player(context, host, noon(0))
        player.page.wait_for_function("window.answers > 0")
        yield player


def stays_through_midnight(player):
    player.page.evaluate("window.answers = 0, window.isTheSamePage = true")
    player.page.clock.set_system_time(noon(1))
    player.page.wait_for_function("window.answers > 0 || !window.isTheSamePage")
    return player.page.evaluate("window.isTheSamePage && !window.isLeaving")


def test_a_cached_page_does_not_say_that_the_game_has_ended(player, host, english):
    host.page = english.site(DAYS, start=START)
    player.page.add_init_script("sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1")
    player.come_back(noon(3))
    player.page.get_by_text("Turn HEAD into TAIL").wait_for()
    assert player.page.evaluate("sessionStorage.loads") == "2", "the first was from the cache"


def test_a_tab_that_is_left_open_picks_up_a_new_edition(player, host, english):
    host.page = english.site(NEWER, start=START)
    player.page.clock.set_system_time(noon(1))
    player.page.get_by_text("Turn LOVE into HATE").wait_for()


@pytest.mark.parametrize(
    ("status", "page"),
    [(200, None), (None, ""), (503, "Down"), (200, "<p id=data>Sign in to this network</p>")],
    ids=["the same edition", "no answer", "an error page", "another page"],
)
def test_with_nothing_newer_the_game_goes_on(player, host, status, page):
    host.status, host.page = status, host.page if page is None else page
    assert stays_through_midnight(player)
    assert "Turn LION into LAMB" in player.text


def test_a_pasted_code_is_not_lost(player, host, english):
    host.page = english.site(NEWER, start=START)
    player.page.click("#open-totals")
    player.page.fill("#code", "half a code")
    assert stays_through_midnight(player)
    assert player.page.input_value("#code") == "half a code"
    player.keys.press("Escape")
    player.see_the_date()
    player.page.get_by_text("Turn LOVE into HATE").wait_for()


def test_a_ladder_that_is_under_way_is_not_taken_away(player, host, english):
    host.page = english.site(NEWER, start=START)
    player.play("cord")
    assert stays_through_midnight(player) and player.ladder == ["cold", "cord"]
