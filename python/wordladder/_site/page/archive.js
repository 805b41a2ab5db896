// The list of past days, with the results of any puzzles that the calendar no longer has.

import { hasPuzzleOf, openDates, puzzleOn } from "./days.js";
import { byId, make } from "./elements.js";
import { Game } from "./game.js";
import { say, sayDate, saySteps } from "./labels.js";
import { allSaves, isFinished } from "./saves.js";
import { arrow } from "./spelling.js";

/** @param {string | undefined} current The date that is being played. */
export function drawArchive(current) {
  const months = byId("months");
  const gone = allSaves().filter(
    (save) => save.date !== "practice" && isFinished(save) && !hasPuzzleOf(save),
  );
  const rows = [
    ...openDates().map((date) => ({ date, row: linkTo(date, date === current) })),
    ...gone.map((save) => ({ date: save.date, row: resultOf(save) })),
  ];
  months.replaceChildren();
  let month = "";
  for (const { date, row } of rows.sort((a, b) => b.date.localeCompare(a.date))) {
    if (date.slice(0, 7) !== month) {
      month = date.slice(0, 7);
      months.append(make("h3", {}, sayDate(date, { month: "long", year: "numeric" })));
    }
    months.append(row);
  }
  if (!month) {
    months.append(make("p", {}, say("empty_archive")));
  }
  const inHand = months.querySelector("[aria-current]")?.getBoundingClientRect();
  byId("archive").scrollTop += inHand ? inHand.top - innerHeight / 2 : 0;
}

/**
 * @param {string} date
 * @param {boolean} isCurrent
 */
function linkTo(date, isCurrent) {
  const game = new Game(date, puzzleOn(date));
  return make(
    "a",
    { class: "day", href: `#${date}`, ...(isCurrent ? { "aria-current": "date" } : {}) },
    ...archiveCells(date, [game.puzzle.begin, game.puzzle.end], sayProgress(game)),
  );
}

/** @param {import("./saves.js").Save} save */
function resultOf({ date, words, end, result, hints }) {
  const progress = sayProgress({ result, steps: words.length - 1, hints });
  return make("div", { class: "day gone" }, ...archiveCells(date, [words[0], end], progress));
}

/**
 * @param {string} date
 * @param {string[]} ends
 * @param {string} progress
 */
function archiveCells(date, ends, progress) {
  return [
    make("span", {}, sayDate(date, { month: "short", day: "numeric" })),
    make("span", { class: "word" }, ends.join(arrow())),
    make("span", {}, progress),
  ];
}

/** @param {Pick<Game, "result" | "steps" | "hints">} game */
function sayProgress({ result, steps, hints }) {
  if (!result) {
    return steps > 0 || hints > 0 ? say("started") : "";
  }
  return result.onTime ? `✓ ${saySteps(steps)}` : say("late", { steps: saySteps(steps) });
}
