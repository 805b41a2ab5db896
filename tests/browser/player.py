"""Someone at a daily game's page."""

from datetime import date

START = date(2027, 1, 4)


class Player:
    def __init__(self, context, path, now):
        self.page = context.new_page()
        self.page.clock.set_system_time(now)
        self.page.goto(path.as_uri())

    def play(self, *words):
        for word in words:
            self.page.keyboard.type(word)
            self.page.keyboard.press("Enter")

    def come_back(self, now):
        self.page.clock.set_system_time(now)
        self.page.reload()

    def hint(self):
        self.page.click("#hint")
        return self.message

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
        self.page.click("#open-totals")
        figures = self.page.locator("#figures dd").all_text_contents()
        self.page.keyboard.press("Escape")
        return list(map(int, figures))
