// What `_daily/site.py` hands to the page. It is in Base64, so that no answer is read by accident.

/**
 * @typedef {object} Puzzle
 * @property {string} begin
 * @property {string} end
 * @property {number} par
 * @property {string[]} solution
 * @property {string | null} relation What `end` is to `begin`, such as "opposite".
 * @property {number[] | null} firstMoves Indexes of words, if the dictionary lacks `begin`.
 */

/**
 * @typedef {object} Data
 * @property {Record<string, string>} labels
 * @property {string[] | null} keyboard Its rows, if the labels give them.
 * @property {string} start The date of the first puzzle.
 * @property {(Puzzle | null)[]} puzzles A past day that is out of play has none.
 * @property {Puzzle | null} practice
 * @property {string[][]} examples Short ladders that show the rule.
 * @property {string[]} moves The options that allow more moves.
 * @property {string[]} words Those that some puzzle can reach, in alphabetical order.
 * @property {number[][]} links For each word, the gaps between it and its later neighbours.
 * @property {number[]} rarity
 * @property {number[]} reluctance 0 for a common word, 2 for one that no hint shows, or else 1.
 * @property {string[]} clues
 * @property {string[]} unreachable The dictionary's other words of the same lengths.
 * @property {string[]} alphabet The letters of `words`.
 * @property {string} script "spaced", "jamo", or "" where letters simply follow each other.
 * @property {[string, string][] | null} folds How normalising differs from lower-casing, if any.
 * @property {boolean} dropsMarks
 */

/** @type {Data} */
export const data = jsonIn(document.getElementById("data")?.textContent ?? "");

/** @param {string} base64 */
export function jsonIn(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}
