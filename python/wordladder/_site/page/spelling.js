// How typed text becomes a word, and a word becomes letters.

import { data } from "./data.js";

const folds = new Map(data.folds);
const longLetters = data.alphabet
  .filter((letter) => [...letter].length > 1)
  .sort((a, b) => b.length - a.length);

/**
 * As the dictionary would spell it.
 * @param {string} typed
 */
export function spelled(typed) {
  if (!data.folds) {
    return typed;
  }
  const characters = [...typed.normalize("NFC")];
  const folded = characters.map((character) => folds.get(character) ?? character).join("");
  const lower = folded.trim().toLowerCase().normalize("NFC");
  if (!data.dropsMarks) {
    return lower;
  }
  // The folds have left the marks that join no letter, and the dictionary's own letters.
  const cluster = /([\p{Script=Latin}\p{Script=Greek}])\p{Mark}+/gu;
  return lower.replace(cluster, (whole, base) => longLetterAt(whole) ?? base);
}

/** @param {string} word */
export function lettersOf(word) {
  if (data.script === "spaced") {
    return word.split(/\s+/).filter(Boolean);
  }
  const letters = [];
  let rest = data.script === "jamo" ? word.replace(/[가-힣]/g, (s) => s.normalize("NFD")) : word;
  while (rest) {
    const [character] = rest;
    const letter = longLetterAt(rest) ?? character;
    letters.push(letter);
    rest = rest.slice(letter.length);
  }
  return letters;
}

/**
 * The letters of typed text, each with the part of the text that spells it.
 * @param {string} typed
 * @returns {import("../../_render/word_field.js").Piece[]}
 */
export function piecesOf(typed) {
  const letters = lettersOf(spelled(typed));
  const sizeOf = (/** @type {string} */ text) => lettersOf(spelled(text)).join("").length;
  const sizes = Array.from({ length: typed.length + 1 }, (_, end) => sizeOf(typed.slice(0, end)));
  let before = 0;
  return letters.map((text) => {
    const start = sizes.filter((size) => size <= before).length - 1;
    before += text.length;
    // A mark that follows may belong to it, though it makes the text no longer.
    const last = sizes.lastIndexOf(sizes.find((size) => size >= before) ?? before);
    return { text, start, end: Math.max(typed.slice(0, last).trimEnd().length, start + 1) };
  });
}

/** @param {string[]} letters */
export function joined(letters) {
  return letters.join(data.script === "spaced" ? " " : "");
}

/**
 * The same for all spellings that have the same letters.
 * @param {string} word
 */
export function keyOf(word) {
  return data.script ? joined(lettersOf(word)) : word;
}

/**
 * The places of `after` that stand out from `before`, which is one move away.
 * @param {string[]} before
 * @param {string[]} after
 */
export function changedPlaces(before, after) {
  const places = [...after.keys()].filter((place) => after[place] !== before[place]);
  if (after.length === before.length) {
    return places;
  }
  return after.length > before.length ? places.slice(0, 1) : [];
}

/** Whether capitals lose nothing. They would merge ß with ss, and ı with i. */
export function suitsCapitals() {
  const survives = (/** @type {string} */ letter) => spelled(letter.toUpperCase()) === letter;
  return data.alphabet.every(survives) && !data.alphabet.includes("ı");
}

/** The direction in which words are read. */
export function direction() {
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
  return rightToLeft.test(data.puzzles.find(Boolean)?.end ?? "") ? "rtl" : "ltr";
}

export function arrow() {
  return direction() === "rtl" ? " ← " : " → ";
}

/** @param {string} text */
function longLetterAt(text) {
  return longLetters.find((letter) => text.startsWith(letter));
}
