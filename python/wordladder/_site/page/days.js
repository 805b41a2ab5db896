// Dates, written as in 2027-01-31, and their puzzles.

import { data } from "./data.js";

const DAY = 24 * 60 * 60 * 1000;

/** By the player's own clock. */
export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {unknown} text */
export function isDate(text) {
  return (
    typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text))
  );
}

/**
 * @param {string} date
 * @param {number} count
 */
export function daysAfter(date, count) {
  return dateAt(Date.parse(date) + count * DAY);
}

/**
 * 1 for the first day.
 * @param {string} date
 */
export function numberOf(date) {
  return (Date.parse(date) - Date.parse(data.start)) / DAY + 1;
}

/**
 * There is none outside the calendar, or on a day that is out of play.
 * @param {string} date
 */
export function anyPuzzleOn(date) {
  return data.puzzles[numberOf(date) - 1];
}

/**
 * Whether the calendar has the puzzle that a game was of, on its date.
 * @param {{date: string, words: string[], end: string}} save
 */
export function hasPuzzleOf({ date, words, end }) {
  const puzzle = anyPuzzleOn(date);
  return puzzle?.begin === words[0] && puzzle?.end === end;
}

/** @param {string} date One of `openDates`. */
export function puzzleOn(date) {
  return /** @type {import("./data.js").Puzzle} */ (anyPuzzleOn(date));
}

export function lastDate() {
  return daysAfter(data.start, data.puzzles.length - 1);
}

/** The dates that may be played, latest first. */
export function openDates() {
  const count = Math.max(Math.min(numberOf(today()), data.puzzles.length), 0);
  const dates = Array.from({ length: count }, (_, index) => daysAfter(data.start, index));
  return dates.filter((_, index) => data.puzzles[index]).reverse();
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}
