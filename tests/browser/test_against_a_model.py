"""Random play in two tabs, with new days, editions and imports, against a model of the saves."""

import random
from dataclasses import dataclass, field
from datetime import timedelta

import pytest
import reference
from player import START, Player, bring_in, code_of, noon, site_with_gaps
from wordladder import WordGraph

#: Without "qqa", the way from "qaa" to "qqq" is longer.
WORDS = ["qaa", "qab", "qbb", "qbq", "qqa", "qqq", "xaa", "xab"]
PAIRS = [("qaa", "qqq"), ("xaa", "qab"), ("qqq", "qbb")]
LAST_DAY = 7


@dataclass
class Edition:
    words: list
    pairs: list

    def steps(self, begin, end):
        return len(reference.shortest_ladders(begin, end, self.words)[0]) - 1


@dataclass
class Save:
    words: list
    begun: int
    hints: int = 0
    result: list = field(default_factory=list)
    is_at_par: bool = False
    is_on_time: bool = False

    def merits(self):
        if self.result:
            return 1, self.is_on_time, -len(self.words), -self.hints
        return 0, len(self.words)


@dataclass
class Tab:
    player: Player
    edition: Edition
    day: int


class World:
    """Each method does one thing to the pages, and the same to the model."""

    def __init__(self, new_context, path, chance):
        self.path, self.chance, self.today, self.saves = path, chance, 0, {}
        self.new_context, context = new_context, new_context(timezone_id="UTC")
        #: The days that had no puzzle to finish, and so hold the streak.
        self.held = set()
        self.edition = Edition(WORDS, chance.choices(PAIRS, k=LAST_DAY + 1))
        self.publish(None)
        self.tabs = [Tab(Player(context, path, noon(0)), self.edition, 0) for _ in range(2)]

    def save_of(self, tab):
        return self.saves.get((tab.day, tab.edition.pairs[tab.day]))

    def begun(self, tab):
        pair = tab.edition.pairs[tab.day]
        return self.saves.setdefault((tab.day, pair), Save([pair[0]], self.today))

    def is_done(self, tab):
        return bool(self.save_of(tab) and self.save_of(tab).result)

    def ladder(self, tab):
        save = self.save_of(tab)
        words = save.words if save else [tab.edition.pairs[tab.day][0]]
        banned = [at for at, word in enumerate(words) if word not in tab.edition.words]
        return words[: banned[0]] if banned and not self.is_done(tab) else words

    def move(self, tab):
        if self.is_done(tab):
            return
        edition, (begin, end) = tab.edition, tab.edition.pairs[tab.day]
        last = self.ladder(tab)[-1]
        near = [word for word in edition.words if reference.is_move(last, word)]
        best = min(near, key=lambda word: edition.steps(word, end))
        word = self.chance.choice([best, best, self.chance.choice(near)])
        tab.player.play(word)
        words = [*self.ladder(tab), word]
        save = self.begun(tab)
        save.words = words
        if word == end:
            left = [edition.steps(word, end) for word in words]
            marks = "".join("🟩" if b < a else "🔶" for a, b in zip(left, left[1:], strict=False))
            steps, par = len(words) - 1, edition.steps(begin, end)
            save.result = [
                f"{steps} steps · Par {par}",
                marks + f" 💡{save.hints}" * bool(save.hints),
            ]
            save.is_at_par = steps <= par
            save.is_on_time = self.is_in_time(tab.day)

    def is_in_time(self, day):
        was_begun = any(save.begun == day == date for (date, _), save in self.saves.items())
        return was_begun and self.today <= day + 1

    def undo(self, tab):
        if not self.is_done(tab) and len(self.ladder(tab)) > 1:
            tab.player.page.dispatch_event("#undo", "click")
            self.save_of(tab).words = self.ladder(tab)[:-1]

    def hint(self, tab):
        if not self.is_done(tab):
            before = tab.player.hints
            tab.player.hint()
            # There are three on a word, with no clues.
            assert tab.player.hints[: len(before)] == before
            assert len(tab.player.hints) == min(len(before) + 1, 3)
            self.begun(tab).hints += len(before) < 3

    def reload(self, tab):
        hints, stays = tab.player.hints, tab.edition is self.edition
        has_hash = "#" in tab.player.page.url
        stays &= has_hash or tab.day == self.today
        tab.player.page.reload()
        self.loaded(tab, tab.day if has_hash else self.today)
        assert tab.player.hints == hints or not stays

    def loaded(self, tab, day):
        tab.edition, tab.day = self.edition, day if self.edition.pairs[day] else self.today

    def open_yesterday(self, tab):
        if self.today > 0:
            tab.player.page.goto("about:blank")
            tab.player.page.goto(f"{self.path.as_uri()}#{START + timedelta(self.today - 1)}")
            self.loaded(tab, self.today - 1)

    def open_today(self, tab):
        tab.player.page.goto("about:blank")
        tab.player.page.goto(self.path.as_uri())
        self.loaded(tab, self.today)

    def midnight(self, _):
        if self.today == LAST_DAY:
            return
        self.today += 1
        self.tabs[0].player.page.clock.set_system_time(noon(self.today))
        for tab in self.tabs:
            save, page = self.save_of(tab), tab.player.page
            tab.player.see_the_date()
            is_under_way = save and not save.result and self.today <= save.begun + 1
            if is_under_way or "#" in page.url:
                page.get_by_text("Go to today's puzzle").wait_for()
            else:  # From a disk, it goes on with the edition that it has.
                page.locator("#day", has_text=f"#{self.today + 1} ").wait_for()
                tab.day = self.today

    def publish(self, tab):
        """A ban, other ends for today or yesterday, or a ban that leaves yesterday no ladder."""
        if tab:
            pairs, day = list(self.edition.pairs), max(self.today - self.chance.randint(0, 1), 0)
            is_out_of_play = day < self.today and self.chance.random() < 0.6
            pairs[day] = None if is_out_of_play else self.chance.choice(PAIRS)
            banned = self.chance.choice(["qqa", None])
            self.edition = Edition([word for word in WORDS if word != banned], pairs)
        page = site_with_gaps(WordGraph(self.edition.words), self.edition.pairs)
        self.path.write_text(page, "utf-8")
        if tab:
            self.open_today(tab)

    def bring_in_a_game(self, tab):
        """Today's, as it was played on another device."""
        self.open_today(tab)
        begin, end = pair = self.edition.pairs[self.today]
        best = reference.shortest_ladders(begin, end, self.edition.words)[0]
        words = [*self.chance.choice([[], best[:2]]), *best][: self.chance.choice([2, 3, 99, 99])]
        other = Player(self.new_context(timezone_id="UTC"), self.path, noon(self.today))
        other.play(*words[1:])
        theirs = Save(words, self.today)
        if words[-1] == end:
            theirs.result, theirs.is_at_par, theirs.is_on_time = other.result, words == best, True
        mine = self.saves.get((self.today, pair))
        is_taken = mine is None or theirs.merits() > mine.merits()
        assert bring_in(tab.player, code_of(other)).endswith(f"in: {int(is_taken)}.")
        other.page.context.close()
        if is_taken:
            theirs.hints = mine.hints if mine and not theirs.result else 0
            self.saves[self.today, pair] = theirs

    def days_where(self, holds):
        return {day for (day, _), save in self.saves.items() if holds(save)}

    def run_to(self, day):
        if day in self.days_where(lambda save: save.is_on_time):
            return 1 + self.run_to(day - 1)
        return self.run_to(day - 1) if day in self.held else 0

    def is_yesterday_open(self, tab):
        day = self.today - 1
        on_its_puzzle = self.saves.get((day, tab.edition.pairs[day]), Save([], 0))
        has_counted = day in self.days_where(lambda save: save.is_on_time)
        return self.is_in_time(day) and not has_counted and not on_its_puzzle.result

    def totals(self, tab):
        yesterday = self.today - 1
        last_days = [self.today, yesterday, *([yesterday - 1] * self.is_yesterday_open(tab))]
        finished = self.days_where(lambda save: save.result)
        at_par = self.days_where(lambda save: save.is_at_par)
        best = max(map(self.run_to, range(LAST_DAY + 1)))
        return [len(finished), len(at_par), max(map(self.run_to, last_days)), best]

    def check(self, tab):
        # Another tab hears of a change a moment later.
        is_drawn = """([ladder, hints]) => {
            const saves = Object.values(localStorage).map((item) => JSON.parse(item));
            if (saves.reduce((sum, save) => sum + save.hints, 0) !== hints) return false;
            dispatchEvent(new Event("storage"));
            const words = [...document.querySelectorAll("#rungs .spoken")];
            return words.map((word) => word.textContent).join() === ladder.join();
        }"""
        hints = sum(save.hints for save in self.saves.values())
        yesterday = self.today - 1
        is_gone = yesterday >= 0 and not tab.edition.pairs[yesterday]
        if is_gone and self.is_yesterday_open(tab) and self.run_to(yesterday - 1):
            self.held.add(yesterday)
        tab.player.page.wait_for_function(is_drawn, arg=[self.ladder(tab), hints])
        if self.is_done(tab):
            assert tab.player.result == self.save_of(tab).result


@pytest.mark.parametrize("seed", range(3))
def test_the_page_does_as_the_model_does(new_context, tmp_path, seed):
    chance = random.Random(seed)
    world = World(new_context, tmp_path / "index.html", chance)
    weights = {world.move: 12, world.hint: 5, world.undo: 2, world.reload: 3, world.publish: 4}
    weights |= {world.midnight: 2, world.open_yesterday: 1, world.open_today: 2}
    weights[world.bring_in_a_game], streak = 2, 0
    for act in chance.choices(list(weights), list(weights.values()), k=90):
        tab = chance.choice(world.tabs)
        act(tab)
        for each in world.tabs:
            world.check(each)
        if act in (world.move, world.midnight, world.publish, world.bring_in_a_game):
            totals = tab.player.totals
            assert totals == world.totals(tab)
            assert totals[2] >= streak or act == world.midnight, "only time lowers a streak"
            streak = totals[2]
    assert world.totals(tab)[0] > 1
