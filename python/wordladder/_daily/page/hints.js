// Hints, from the least telling to the most. They lead the same way as those of `Game`.

import { say, saySteps } from "./labels.js";
import { changedPlaces, lettersOf } from "./spelling.js";

/** @typedef {import("./dictionary.js").Word} Word */

/**
 * @typedef {object} Way
 * @property {number} steps
 * @property {Word} next
 * @property {number[]} rarities Of the words on the way, rarest first.
 */

const COMMON_WORDS = 0;
const SHOWN_WORDS = 1;
const ALL_WORDS = 2;

/**
 * @param {Word} from
 * @param {Word} end
 * @param {number} stepsToPar The steps that are left before par is passed.
 */
export function hintsFrom(from, end, stepsToPar) {
  const way = wayThrough(COMMON_WORDS, from, end) ?? wayThrough(SHOWN_WORDS, from, end);
  if (!way) {
    return [say("no_hint", { word: from.text })];
  }
  const fewest = stepsBetween(from, end);
  const distance = [say("hint_steps", { steps: saySteps(way.steps) })];
  if (fewest < way.steps) {
    distance.push(say("hint_shorter", { count: fewest }));
  }
  if (fewest > stepsToPar) {
    distance.push(say("hint_past_par"));
  }
  const clues = way.next.clue ? [say("hint_clue", { clue: way.next.clue })] : [];
  const answer = say("hint_word", { word: way.next.text });
  return [distance.join(" "), letterHint(from, way.next), ...clues, answer];
}

/**
 * @param {Word} from
 * @param {Word} end
 */
export function stepsBetween(from, end) {
  return from === end ? 0 : (wayThrough(ALL_WORDS, from, end)?.steps ?? 0);
}

/**
 * The most familiar of the shortest ways whose inner words have at most this reluctance.
 * @param {number} reluctance
 * @param {Word} from
 * @param {Word} end
 */
function wayThrough(reluctance, from, end) {
  /** @type {Map<Word, Way>} */
  const ways = new Map([[end, { steps: 0, next: end, rarities: [] }]]);

  /** The best way by a word that is already reached. Ties go to the alphabetically first. */
  function bestFrom(/** @type {Word} */ word) {
    /** @type {Way | undefined} */
    let best;
    for (const next of word.neighbours) {
      const onward = ways.get(next);
      if (onward) {
        const rarities = [next.rarity, ...onward.rarities].sort((a, b) => b - a);
        if (!best || isMoreFamiliar(rarities, best.rarities)) {
          best = { steps: onward.steps + 1, next, rarities };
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
 */
function letterHint(from, next) {
  const before = lettersOf(from.text);
  const after = lettersOf(next.text);
  const at = (/** @type {number} */ place) => ({ place: place + 1, letter: before[place] });
  if (after.length < before.length) {
    return say("hint_remove", at(changedPlaces(after, before)[0]));
  }
  const places = changedPlaces(before, after);
  if (after.length > before.length) {
    return places[0] === 0 ? say("hint_add_first") : say("hint_add", at(places[0] - 1));
  }
  return places.length === 1 ? say("hint_change", at(places[0])) : say("rearrange");
}
