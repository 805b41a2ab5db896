// Which letter goes on which key.

import { data } from "./data.js";
import { lettersOf, spelled } from "./spelling.js";

/**
 * As phones have them.
 * @type {Record<string, string>}
 */
const LAYOUTS = {
  en: "qwertyuiop asdfghjkl zxcvbnm",
  de: "qwertzuiopü asdfghjklöä yxcvbnmß",
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  ru: "йцукенгшщзх фывапролджэ ячсмитьбю",
};
export const KEYS_IN_A_ROW = 10;
/** Letters that a layout lacks get a row if this many of them are each in this share of words. */
const FEWEST_FOR_A_ROW = 3;
const SHARE_OF_WORDS = 0.01;

/** The `rows` are always shown. The `others` are the rest of the alphabet. */
export function layout() {
  const rows = data.keyboard ? data.keyboard.map(lettersOfRow) : usualRows();
  const others = data.alphabet.filter((letter) => !rows.flat().includes(letter));
  if (data.keyboard) {
    return { rows, others };
  }
  // No layout that we know is for this script.
  if (rows.flat().length < data.alphabet.length / 3) {
    return { rows: inRows(data.alphabet), others: [] };
  }
  const frequent = mostFrequent(others);
  if (frequent.length < FEWEST_FOR_A_ROW) {
    return { rows, others };
  }
  return { rows: [frequent, ...rows], others: others.filter((one) => !frequent.includes(one)) };
}

/** @param {string[]} letters */
export function inRows(letters) {
  const count = Math.ceil(letters.length / KEYS_IN_A_ROW);
  const size = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * size, (row + 1) * size));
}

/** @param {string} row */
function lettersOfRow(row) {
  return spelled(row).split(/\s+/).flatMap(lettersOf);
}

/** The labels' language has the choice, unless its letters are not the dictionary's. */
function usualRows() {
  const own = LAYOUTS[data.labels.language.split("-")[0]] ?? LAYOUTS.en;
  const inUse = (/** @type {string} */ keys) =>
    [...keys].filter((letter) => letter !== " " && data.alphabet.includes(letter));
  const best = [own, LAYOUTS.ru].sort((a, b) => inUse(b).length - inUse(a).length)[0];
  return best
    .split(" ")
    .map(inUse)
    .filter((row) => row.length > 0);
}

/**
 * At most a row of them, in alphabetical order.
 * @param {string[]} letters
 */
function mostFrequent(letters) {
  const share = (/** @type {string} */ letter) =>
    data.words.filter((word) => word.includes(letter)).length / data.words.length;
  const shares = letters.map((letter) => ({ letter, share: share(letter) }));
  const frequent = shares.filter(({ share }) => share >= SHARE_OF_WORDS);
  frequent.sort((a, b) => b.share - a.share);
  return frequent
    .slice(0, KEYS_IN_A_ROW)
    .map(({ letter }) => letter)
    .sort();
}
