// The words, and the links that the graph found. The page knows no rule of a move.

import { data } from "./data.js";
import { say, sayRule } from "./labels.js";
import { keyOf, lettersOf } from "./spelling.js";

/**
 * @typedef {object} Word
 * @property {string} text
 * @property {number} rarity
 * @property {number} reluctance
 * @property {string} clue
 * @property {Word[]} neighbours In alphabetical order.
 */

/** @type {Record<string, string>} */
const LIGATURES = { œ: "oe", æ: "ae", ß: "ss" };

/** @type {Word[]} */
const reachable = data.words.map((text, index) => ({
  text,
  rarity: data.rarity[index],
  reluctance: data.reluctance[index],
  clue: data.clues[index],
  neighbours: [],
}));
for (const [index, word] of reachable.entries()) {
  let later = index;
  for (const gap of data.links[index]) {
    later += gap;
    word.neighbours.push(reachable[later]);
    reachable[later].neighbours.push(word);
  }
}
const byKey = new Map(reachable.map((word) => [keyOf(word.text), word]));

/** @param {string} text */
export function lookUp(text) {
  return byKey.get(keyOf(text));
}

/**
 * A first word need not be in the dictionary. Then no link leads back to it.
 * @param {import("./data.js").Puzzle} puzzle
 * @returns {Word}
 */
export function firstWord(puzzle) {
  const neighbours = (puzzle.firstMoves ?? []).map((index) => reachable[index]);
  return (
    lookUp(puzzle.begin) ?? { text: puzzle.begin, rarity: 0, reluctance: 0, clue: "", neighbours }
  );
}

/**
 * The word that `text` spells, if it is one move from `from`.
 * @param {Word} from
 * @param {string} text
 */
export function move(from, text) {
  const word = lookUp(text);
  return word && from.neighbours.includes(word) ? word : undefined;
}

/**
 * Why `text` is no move.
 * @param {Word} from
 * @param {string} text
 */
export function refusal(from, text) {
  const key = keyOf(text);
  const length = lettersOf(text).length;
  const wanted = lettersOf(from.text).length;
  if (key === keyOf(from.text)) {
    return `${say("same_word", { word: text })} ${sayRule()}`;
  }
  const isListed = byKey.has(key) || data.unreachable.some((word) => keyOf(word) === key);
  const meant = isListed ? undefined : withOtherAccents(from, text);
  const suggestion = meant ? ` ${say("did_you_mean", { word: meant })}` : "";
  if (length !== wanted && !data.moves.includes("add_remove")) {
    return say("wrong_length", { word: text, count: wanted }) + suggestion;
  }
  // The page has all the dictionary's words of the lengths that can be played, and no others.
  const isKnownLength = data.words.some((word) => lettersOf(word).length === length);
  if ((isKnownLength || meant) && !isListed) {
    return say("not_a_word", { word: text }) + suggestion;
  }
  return `${say("not_a_move", { word: text, last: from.text })} ${sayRule()}`;
}

/**
 * A word that differs from `text` only in its accents and ligatures, and that is a move if any such
 * is. The word in hand would be no help.
 * @param {Word} from
 * @param {string} text
 */
function withOtherAccents(from, text) {
  const bare = (/** @type {string} */ word) =>
    word
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/[œæß]/g, (ligature) => LIGATURES[ligature]);
  const typed = bare(text);
  const moves = from.neighbours.map((word) => word.text);
  const words = [...moves, ...data.words, ...data.unreachable];
  return words.find((word) => word !== from.text && bare(word) === typed);
}
