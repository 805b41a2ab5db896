// The player's games. Each puzzle of each date has its own item, so that no tab can overwrite what
// was done on another, even after a date was given new ends. Every later release must read both
// formats.

import { isDate, today } from "./days.js";
import { itemKeys, readItem, writeAllOrNone, writeItem } from "./storage.js";

/**
 * A game's complete saved state.
 * @typedef {object} Save
 * @property {string} date Or "practice".
 * @property {string} end
 * @property {string[]} words The ladder so far, from the first word.
 * @property {string} begun The player's date at the first letter or hint.
 * @property {number} hints How many were given in all.
 * @property {Hinted[]} hinted
 * @property {Result} [result]
 * @property {string} [heldThrough] The days after it, up to this date, had no puzzle to finish.
 */

/**
 * @typedef {object} Hinted
 * @property {string[]} way From the word that the hints were given on, to the end.
 * @property {number} count
 */

/**
 * As it was shown. In format 1 it has no marks, and may be that of the date's earlier puzzle.
 * @typedef {{steps: number, par: number, onTime: boolean, marks?: string}} Result
 */

// Sites on one host share their storage, so an item's name has the page's address.
const barePath = location.pathname.replace(/(?:\/index)?(?:\.html?)?$/, "").replace(/\/$/, "");
const prefixes = spellingsOfTheAddress().map((path) => `wordladder:2:${path}:`);
const prefixOfFormat1 = `wordladder:1:${barePath}:`;

/** Its own comes first. /game.html and /game/ are two pages, but /game may be either. */
function spellingsOfTheAddress() {
  const asFile = `${barePath}.html`;
  const asFolder = `${barePath}/`;
  if (location.pathname === barePath) {
    return [barePath, asFile, asFolder];
  }
  const isFolder = /\/(?:index(?:\.html?)?)?$/.test(location.pathname);
  return [isFolder ? asFolder : asFile, barePath];
}

/**
 * @param {string} date
 * @param {string} begin
 * @param {string} end
 */
export function load(date, begin, end) {
  const name = nameOf({ date, words: [begin], end });
  const keys = [...prefixes.map((prefix) => prefix + name), prefixOfFormat1 + date];
  return savesAt(keys).get(name);
}

/** With those that the calendar no longer has. */
export function allSaves() {
  const keys = itemKeys();
  const keysWith = (/** @type {string} */ prefix) => keys.filter((key) => key.startsWith(prefix));
  return [...savesAt([...prefixes, prefixOfFormat1].flatMap(keysWith)).values()];
}

/** @param {Save} save */
export function store(save) {
  for (const [key, text] of itemsOf(save)) {
    writeItem(key, text);
  }
}

/**
 * Says whether there was room.
 * @param {Save[]} saves
 */
export function storeAllOrNone(saves) {
  return writeAllOrNone(new Map(saves.flatMap(itemsOf)));
}

/**
 * A game stays under the spelling of the address at which it began, so that it cannot fork.
 * @param {Save} save
 * @returns {[string, string][]}
 */
function itemsOf(save) {
  const keys = prefixes.map((prefix) => prefix + nameOf(save));
  const inUse = keys.filter((key) => readItem(key) !== null);
  return (inUse.length > 0 ? inUse : [keys[0]]).map((key) => [key, JSON.stringify(save)]);
}

/** @param {Save} save */
export function isFinished(save) {
  return save.words.at(-1) === save.end;
}

/**
 * Two records of one game. Only a finished ladder takes the place of mine, and no day that counted
 * for the streak is lost.
 * @param {Save} mine
 * @param {Save} theirs
 * @returns {Save}
 */
export function merged(mine, theirs) {
  const [kept, other] = !isFinished(mine) && isFinished(theirs) ? [theirs, mine] : [mine, theirs];
  const result = kept.result ?? other.result;
  const onTime = Boolean(mine.result?.onTime || theirs.result?.onTime);
  return {
    ...kept,
    begun: [mine.begun, theirs.begun].sort()[0],
    hints: isFinished(kept) ? kept.hints : Math.max(mine.hints, theirs.hints),
    result: result && { ...result, onTime },
    heldThrough: [mine.heldThrough, theirs.heldThrough].filter(Boolean).sort().at(-1),
  };
}

/**
 * @param {any} save
 * @returns {save is Save}
 */
export function isSave(save) {
  const isCount = (/** @type {any} */ count) => Number.isInteger(count) && count >= 0;
  const isLadder = (/** @type {any} */ words) =>
    Array.isArray(words) && words.length > 0 && words.every((word) => typeof word === "string");
  const isHinted = (/** @type {any} */ one) => isLadder(one?.way) && isCount(one.count);
  const isResult = (/** @type {any} */ result) =>
    [result?.steps, result?.par].every(isCount) &&
    typeof result.onTime === "boolean" &&
    typeof (result.marks ?? "") === "string";
  return (
    (save?.date === "practice" || isDate(save?.date)) &&
    typeof save.end === "string" &&
    isLadder(save.words) &&
    isDate(save.begun) &&
    isDate(save.heldThrough ?? save.begun) &&
    isCount(save.hints) &&
    Array.isArray(save.hinted) &&
    save.hinted.every(isHinted) &&
    (save.result === undefined ? !isFinished(save) : isResult(save.result))
  );
}

/** @param {Pick<Save, "date" | "words" | "end">} save */
function nameOf({ date, words, end }) {
  return `${date}:${JSON.stringify([words[0], end])}`;
}

/**
 * By their names. A damaged item is passed over.
 * @param {string[]} keys
 */
function savesAt(keys) {
  /** @type {Map<string, Save>} */
  const saves = new Map();
  for (const save of keys.map(parsedItem).filter(isSave)) {
    const earlier = saves.get(nameOf(save));
    saves.set(nameOf(save), earlier ? merged(earlier, save) : save);
  }
  return saves;
}

/**
 * An item of format 1 is never changed, since a tab of that release may still be open.
 * @param {string} key
 */
function parsedItem(key) {
  try {
    const item = JSON.parse(readItem(key) ?? "null");
    if (!item || !key.startsWith(prefixOfFormat1)) {
      return item;
    }
    // It does not say when it was begun, so the player has the benefit of the doubt.
    const date = key.slice(prefixOfFormat1.length);
    return { ...item, date, begun: isDate(date) ? date : today(), hinted: [] };
  } catch {
    return null;
  }
}
