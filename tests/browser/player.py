"""Someone at one of the pages."""

from datetime import date, timedelta

from wordladder._site import OUT_OF_PLAY

START = date(2027, 1, 4)
DAYS = [("cold", "warm"), ("lion", "lamb"), ("cat", "dog"), ("head", "tail"), ("hand", "foot")]
COLD_TO_WARM = ["cord", "card", "ward", "warm"]
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
TABLET = {"viewport": {"width": 768, "height": 1024}, "is_mobile": True, "has_touch": True}


def noon(day):
    return f"{START + timedelta(day)}T12:00:00Z"


def site_with_gaps(graph, days):
    """`None` is a day that is out of play, as `wordladder site` makes one."""
    return graph.site([day or OUT_OF_PLAY for day in days], start=START)


def solve(player, graph, day):
    player.play(*graph.shortest_ladder(*DAYS[day])[1:])


def close_the_statistics(page):
    """The field gets its cursor back only with the event, which comes a moment later."""
    close = """() => new Promise((closed) => {
        document.querySelector("#totals").addEventListener("close", closed);
        document.querySelector("#totals").close();
    }).then(() => {})"""
    page.evaluate(close)


def code_of(player):
    player.page.click("#open-totals")
    player.page.click("#copy-history")
    code = player.page.input_value("#code")
    close_the_statistics(player.page)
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
    close_the_statistics(page)
    return said


class Typist:
    @property
    def keys(self):
        return self.page.keyboard

    def compose(self, *stages):
        """Each is the whole of what the input method has underlined, after a key of code 229."""
        device = self.page.context.new_cdp_session(self.page)
        for text in stages:
            key = {"type": "rawKeyDown", "key": "Unidentified", "windowsVirtualKeyCode": 229}
            device.send("Input.dispatchKeyEvent", key)
            cursor = {"selectionStart": len(text), "selectionEnd": len(text)}
            device.send("Input.imeSetComposition", {"text": text, **cursor})

    def commit(self, text):
        self.keys.insert_text(text)


class Player(Typist):
    def __init__(self, context, path, now):
        self.page = context.new_page()
        self.page.clock.set_system_time(now)
        self.page.goto(path.as_uri())

    def play(self, *words):
        for word in words:
            self.page.keyboard.type(word)
            self.page.keyboard.press("Enter")

    def come_back(self, now):
        """The page is left first, so that it does not see the date change."""
        address = self.page.url
        self.page.goto("about:blank")
        self.page.clock.set_system_time(now)
        self.page.goto(address)

    def go_to(self, day):
        address = self.page.url.partition("#")[0]
        self.page.goto("about:blank")
        self.page.goto(f"{address}#{START + timedelta(day)}")

    def hint(self):
        self.page.dispatch_event("#hint", "click")
        return self.message

    def see_the_date(self):
        """As when a tab comes to the front. The page also looks each second."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    @property
    def typed(self):
        return self.page.text_content("#typed")

    @property
    def hints(self):
        return self.page.locator("#hints li").all_text_contents()

    @property
    def result(self):
        """The lines to be shared, without the title."""
        return self.page.inner_text("#result pre").splitlines()[1:3]

    @property
    def message(self):
        return self.page.text_content("#message")

    @property
    def ladder(self):
        return self.page.locator("#rungs .spoken").all_text_contents()

    @property
    def text(self):
        return self.page.inner_text("body")

    @property
    def totals(self):
        """Finished, at par, the streak and the best streak."""
        look = """() => {
            document.querySelector("#open-totals").click();
            document.querySelector("#totals").close();
            return [...document.querySelectorAll("#figures dd")].map((dd) => +dd.textContent);
        }"""
        return self.page.evaluate(look)


class Child(Typist):
    """Someone at a worksheet."""

    def __init__(self, page):
        self.page = page
        self.tap(1, 0)

    def tap(self, rung, box):
        place = self.page.locator(".boxes").nth(rung).locator(".box").nth(box).bounding_box()
        self.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)

    @property
    def rungs(self):
        """What each shows in its boxes, with its mark."""
        return self.page.locator(".boxes").all_text_contents()[1:]
