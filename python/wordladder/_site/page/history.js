// A player's games as one code, which another browser or address can bring in.

import { jsonIn } from "./data.js";
import { anyPuzzleOn, hasPuzzleOf } from "./days.js";
import { allSaves, isFinished, isSave, load, merged, storeAllOrNone } from "./saves.js";

/** @typedef {import("./saves.js").Save} Save */

/** About twenty years of games, and less than any browser's storage holds. */
export const LONGEST_CODE = 2_000_000;
/** The format, a checksum, and the saves as JSON in Base64. */
const CODE = /^wordladder-2\.(\d+)\.([A-Za-z0-9+/=]+)$/;

export function historyCode() {
  const utf8 = new TextEncoder().encode(JSON.stringify(allSaves()));
  const base64 = btoa(Array.from(utf8, (byte) => String.fromCharCode(byte)).join(""));
  return `wordladder-2.${checksum(base64)}.${base64}`;
}

/**
 * All of it comes in, or none. Gives the key of the label that says which, and the games gained.
 * @param {string} code
 */
export function bringIn(code) {
  if (code.length > LONGEST_CODE) {
    return { label: "history_too_large", count: 0 };
  }
  const saves = savesIn(code);
  if (!saves) {
    return { label: "history_damaged", count: 0 };
  }
  if (isOfAnotherGame(saves)) {
    return { label: "history_of_another_game", count: 0 };
  }
  const changes = saves.flatMap((theirs) => changeFrom(theirs) ?? []);
  const isStored = storeAllOrNone(changes.map(({ save }) => save));
  const count = changes.filter(({ isGained }) => isGained).length;
  return { label: isStored ? "history_brought_in" : "history_no_room", count };
}

/**
 * @param {string} code
 * @returns {Save[] | undefined}
 */
function savesIn(code) {
  // Mail and chat programs break long lines.
  const [, sum, base64] = CODE.exec(code.replace(/\s/g, "")) ?? [];
  if (!base64 || sum !== String(checksum(base64))) {
    return undefined;
  }
  try {
    const saves = jsonIn(base64);
    return saves.every(isSave) ? saves : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A title or an address may change, so it goes by the puzzles. At least one must be ours, unless
 * they are all of days that are out of play.
 * @param {Save[]} saves
 */
function isOfAnotherGame(saves) {
  const days = saves.filter(({ date }) => date !== "practice");
  const isOurs = days.some((save) => hasPuzzleOf(save) || load(save.date, save.words[0], save.end));
  return !isOurs && !days.every(({ date }) => anyPuzzleOn(date) === null);
}

/**
 * The game as it should now be stored, if that is any change, and whether its ladder is theirs.
 * @param {Save} theirs
 */
function changeFrom(theirs) {
  const mine = load(theirs.date, theirs.words[0], theirs.end);
  const isTaken = !mine || isBetter(theirs, mine);
  const save = isTaken ? merged(theirs, mine ?? theirs) : merged(mine, theirs);
  const isGained = isTaken && theirs.words.length > 1 && theirs.date !== "practice";
  return mine && JSON.stringify(save) === JSON.stringify(mine) ? undefined : { save, isGained };
}

/**
 * Finished before unfinished. Then on time, fewer steps and fewer hints; or else more moves made.
 * @param {Save} one
 * @param {Save} other
 */
function isBetter(one, other) {
  const merits = (/** @type {Save} */ save) =>
    isFinished(save)
      ? [1, Number(save.result?.onTime), -save.words.length, -save.hints]
      : [0, save.words.length, 0, 0];
  const [own, others] = [merits(one), merits(other)];
  const first = own.findIndex((merit, index) => merit !== others[index]);
  return first >= 0 && own[first] > others[first];
}

/**
 * It shows a code that was cut short or mistyped.
 * @param {string} text
 */
function checksum(text) {
  let sum = 0;
  for (const character of text) {
    sum = (sum * 131 + character.charCodeAt(0)) % 999_999_937;
  }
  return sum;
}
