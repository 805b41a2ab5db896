// A day counts for your streak if you begin its ladder on that day, and finish it by the end of the
// next. A day that the editor has left without a puzzle neither counts nor breaks the streak.

import { anyPuzzleOn, daysAfter, hasPuzzleOf, today } from "./days.js";
import { allSaves, isFinished, store } from "./saves.js";

/** @typedef {import("./saves.js").Save} Save */

/**
 * Whether a game of that date would count, if it were finished now. The date may have had other
 * ends when it was begun.
 * @param {string} date
 * @param {Save[]} saves
 */
export function isInTime(date, saves = allSaves()) {
  const wasBegunOnIt = saves.some((save) => save.date === date && save.begun === date);
  return wasBegunOnIt && today() <= daysAfter(date, 1);
}

/**
 * @param {string} date
 * @param {Save[]} saves
 */
export function canStillCount(date, saves = allSaves()) {
  const isSettled = (/** @type {Save} */ save) =>
    save.result?.onTime || (isFinished(save) && hasPuzzleOf(save));
  return isInTime(date, saves) && !saves.some((save) => save.date === date && isSettled(save));
}

/** It is stored, since a later edition may give the day a puzzle again. */
export function holdOverDaysWithNoPuzzle() {
  const yesterday = daysAfter(today(), -1);
  for (const date of [yesterday, today()]) {
    if (!anyPuzzleOn(date) && (date === today() || canStillCount(date))) {
      const run = runsIn(allSaves()).find(({ through }) => through === daysAfter(date, -1));
      if (run) {
        store({ ...run.last, heldThrough: date });
      }
    }
  }
}

/** They count every saved date once, even one that the calendar no longer has. */
export function totals() {
  const saves = allSaves().filter((save) => save.date !== "practice");
  const countDates = (/** @type {(result: import("./saves.js").Result) => boolean} */ holds) =>
    new Set(saves.filter(({ result }) => result && holds(result)).map((save) => save.date)).size;
  // A day that can still count has not broken the streak.
  const yesterday = daysAfter(today(), -1);
  const earliest = canStillCount(yesterday, saves) ? daysAfter(yesterday, -1) : yesterday;
  const runs = runsIn(saves);
  const longest = (/** @type {{days: number}[]} */ some) =>
    Math.max(0, ...some.map((run) => run.days));
  return {
    finished: countDates(() => true),
    at_par: countDates((result) => result.steps <= result.par),
    streak: longest(runs.filter(({ through }) => through >= earliest)),
    best_streak: longest(runs),
  };
}

/**
 * Each streak that there has been: its days, its last game, and the last date that it covers.
 * @param {Save[]} saves
 */
function runsIn(saves) {
  const counted = saves.filter((save) => save.date !== "practice" && save.result?.onTime);
  /** @type {{days: number, last: Save, through: string}[]} */
  const found = [];
  for (const save of counted.sort((a, b) => a.date.localeCompare(b.date))) {
    const through = save.heldThrough ?? save.date;
    const run = found.at(-1);
    if (run && daysAfter(save.date, -1) <= run.through) {
      run.days += save.date === run.last.date ? 0 : 1;
      run.last = save;
      run.through = [through, run.through].sort()[1];
    } else {
      found.push({ days: 1, last: save, through });
    }
  }
  return found;
}
