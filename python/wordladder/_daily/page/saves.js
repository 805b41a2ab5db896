// The player's games, in the browser's storage. Each date has its own item, so that no tab can
// overwrite what another did on a different day. Every later release must read this format.

import { daysAfter, today } from "./days.js";

/**
 * @typedef {object} Save
 * @property {string} end
 * @property {string[]} words The ladder so far, from the first word.
 * @property {number} hints
 * @property {{steps: number, par: number, onTime: boolean}} [result] It outlives a changed puzzle.
 */

const FORMAT = 1;
// Sites on one host share their storage. A page keeps its games however its address is spelled.
const page = location.pathname.replace(/(?:\/index)?(?:\.html?)?$/, "").replace(/\/$/, "");
const prefix = `wordladder:${FORMAT}:${page}:`;

/**
 * What storage would not take, because it is blocked or full.
 * @type {Map<string, Save>}
 */
const unstored = new Map();

/**
 * @param {string} date
 * @returns {Save | undefined}
 */
export function load(date) {
  if (unstored.has(date)) {
    return unstored.get(date);
  }
  try {
    const stored = JSON.parse(localStorage.getItem(prefix + date) ?? "");
    const isText = (/** @type {unknown} */ word) => typeof word === "string";
    return stored.words.every(isText) && Number.isInteger(stored.hints) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} date
 * @param {Save} game
 */
export function store(date, game) {
  try {
    localStorage.setItem(prefix + date, JSON.stringify(game));
    unstored.delete(date);
  } catch {
    unstored.set(date, game);
  }
}

/** They count every saved date, even one that the calendar no longer has. */
export function totals() {
  const results = savedDates().flatMap((date) => load(date)?.result ?? []);
  /** @type {Map<string, number>} */
  const streaks = new Map();
  for (const date of savedDates().filter((each) => load(each)?.result?.onTime)) {
    streaks.set(date, (streaks.get(daysAfter(date, -1)) ?? 0) + 1);
  }
  return {
    finished: results.length,
    at_par: results.filter((result) => result.steps <= result.par).length,
    // Today's puzzle cannot break a streak before the day is over.
    streak: streaks.get(today()) ?? streaks.get(daysAfter(today(), -1)) ?? 0,
    best_streak: Math.max(0, ...streaks.values()),
  };
}

function savedDates() {
  const stored = storedKeys().filter((key) => key.startsWith(prefix));
  const dates = new Set([...stored.map((key) => key.slice(prefix.length)), ...unstored.keys()]);
  return [...dates].filter((date) => /^\d{4}-\d\d-\d\d$/.test(date)).sort();
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
