// Hints, from the least telling to the most. They lead the same way as those of `Game`.

import { saySteps } from "./labels.js";
import { changedPlaces, lettersOf } from "./spelling.js";

/** @typedef {import("./dictionary.js").Word} Word */
/** @typedef {import("./labels.js").Sentence} Sentence */

/**
 * @typedef {object} Way
 * @property {Word[]} words Without the one that it starts from.
 * @property {number[]} rarities Of the words on the way, rarest first.
 */

const COMMON_WORDS = 0;
const SHOWN_WORDS = 1;
const ALL_WORDS = 2;

/**
 * The words that hints lead through, from `from` to `end`.
 * @param {Word} from
 * @param {Word} end
 */
export function newWay(from, end) {
  const best = wayThrough(COMMON_WORDS, from, end) ?? wayThrough(SHOWN_WORDS, from, end);
  return best && [from, ...best.words];
}

/**
 * @param {Word[]} way
 * @param {number} stepsToPar The steps that are left before par is passed.
 * @returns {Sentence[][]}
 */
export function hintsAlong(way, stepsToPar) {
  const [from, next] = way;
  const steps = way.length - 1;
  const fewest = stepsBetween(from, way[steps]);
  /** @type {Sentence[]} */
  const distance = [{ key: "hint_steps", values: { steps: saySteps(steps) } }];
  if (fewest < steps) {
    distance.push({ key: "hint_shorter", values: { count: fewest } });
  }
  if (fewest > stepsToPar) {
    distance.push({ key: "hint_past_par" });
  }
  const clues = next.clue ? [{ key: "hint_clue", values: { clue: next.clue } }] : [];
  const answer = { key: "hint_word", values: { word: next.text } };
  return [distance, ...[letterHint(from, next), ...clues, answer].map((sentence) => [sentence])];
}

/**
 * @param {Word} from
 * @param {Word} end
 */
export function stepsBetween(from, end) {
  return from === end ? 0 : (wayThrough(ALL_WORDS, from, end)?.words.length ?? 0);
}

/**
 * The most familiar of the shortest ways whose inner words have at most this reluctance.
 * @param {number} reluctance
 * @param {Word} from
 * @param {Word} end
 */
function wayThrough(reluctance, from, end) {
  /** @type {Map<Word, Way>} */
  const ways = new Map([[end, { words: [], rarities: [] }]]);

  /** The best way by a word that is already reached. Ties go to the alphabetically first. */
  function bestFrom(/** @type {Word} */ word) {
    /** @type {Way | undefined} */
    let best;
    for (const next of word.neighbours) {
      const onward = ways.get(next);
      if (onward) {
        const rarities = [next.rarity, ...onward.rarities].sort((a, b) => b - a);
        if (!best || isMoreFamiliar(rarities, best.rarities)) {
          best = { words: [next, ...onward.words], rarities };
        }
      }
    }
    return best;
  }

  let level = [end];
  while (level.length > 0 && !bestFrom(from)) {
    const around = new Set(level.flatMap((word) => word.neighbours));
    level = [...around].filter((word) => !ways.has(word) && word.reluctance <= reluctance);
    // All of a level's ways are found before any is entered, so that none leads sideways.
    const found = level.map(bestFrom);
    for (const [index, word] of level.entries()) {
      ways.set(word, /** @type {Way} */ (found[index]));
    }
  }
  return bestFrom(from);
}

/**
 * @param {number[]} rarities
 * @param {number[]} others
 */
function isMoreFamiliar(rarities, others) {
  const at = rarities.findIndex((rarity, index) => rarity !== others[index]);
  return at >= 0 && rarities[at] < others[at];
}

/**
 * @param {Word} from
 * @param {Word} next
 * @returns {Sentence}
 */
function letterHint(from, next) {
  const before = lettersOf(from.text);
  const after = lettersOf(next.text);
  const at = (/** @type {number} */ place) => ({ place: place + 1, letter: before[place] });
  if (after.length < before.length) {
    return { key: "hint_remove", values: at(changedPlaces(after, before)[0]) };
  }
  const places = changedPlaces(before, after);
  if (after.length > before.length) {
    return places[0] === 0
      ? { key: "hint_add_first" }
      : { key: "hint_add", values: at(places[0] - 1) };
  }
  return places.length === 1 ? { key: "hint_change", values: at(places[0]) } : { key: "rearrange" };
}
