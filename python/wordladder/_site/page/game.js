// One day's game. It holds nothing itself: all is read from its save, so that a reload or a second
// tab changes nothing.

import { daysAfter, today } from "./days.js";
import { firstWord, lookUp, move, refusal } from "./dictionary.js";
import { hintsAlong, newWay, stepsBetween } from "./hints.js";
import { isFinished, load, store } from "./saves.js";
import { isInTime } from "./streak.js";

/** @typedef {import("./dictionary.js").Word} Word */

const NEARER = "🟩";
const NO_NEARER = "🔶";

export class Game {
  /**
   * @param {string} date "practice" for the puzzle that has no day.
   * @param {import("./data.js").Puzzle} puzzle
   */
  constructor(date, puzzle) {
    this.date = date;
    this.puzzle = puzzle;
  }

  /** The ladder so far. If the dictionary has changed, an unfinished one stays as far as it can. */
  get words() {
    const save = this.#save();
    return isFinished(save) ? save.words : textsOf(this.#ladder());
  }

  get steps() {
    return this.words.length - 1;
  }

  get isDone() {
    return isFinished(this.#save());
  }

  /** It was begun today or yesterday, and is not done. */
  get isUnderWay() {
    const save = this.#stored();
    return save !== undefined && !isFinished(save) && today() <= daysAfter(save.begun, 1);
  }

  /** Once it is done. */
  get result() {
    return this.isDone ? this.#save().result : undefined;
  }

  get par() {
    return this.result?.par ?? this.puzzle.par;
  }

  get hints() {
    return this.#save().hints;
  }

  /** Those that were given on the last word. */
  get hintsGiven() {
    const way = this.isDone ? undefined : this.#promisedWay();
    return way ? this.#hintsAlong(way).slice(0, this.#countGiven(way)) : [];
  }

  begin() {
    if (!this.#stored()) {
      store(this.#save());
    }
  }

  /**
   * Says why, if the word is refused.
   * @param {string} text
   */
  play(text) {
    const word = move(this.#last(), text);
    if (!word) {
      return refusal(this.#last(), text);
    }
    this.begin();
    const save = { ...this.#save(), words: [...this.words, word.text] };
    if (isFinished(save)) {
      const onTime = isInTime(this.date) || Boolean(save.result?.onTime);
      const { par } = this.puzzle;
      save.result = { steps: save.words.length - 1, par, onTime, marks: this.#marks(save.words) };
      save.hinted = [];
    }
    store(save);
    return undefined;
  }

  undo() {
    store({ ...this.#save(), words: this.words.slice(0, -1) });
  }

  /** Each on the same word tells more. There is none if every way has a word that is never shown. */
  hint() {
    const way = this.#promisedWay() ?? newWay(this.#last(), this.#end());
    if (!way) {
      return undefined;
    }
    const hints = this.#hintsAlong(way);
    const count = this.#countGiven(way);
    if (count >= hints.length) {
      return hints.at(-1);
    }
    const save = this.#save();
    const others = save.hinted.filter((hinted) => hinted.way[0] !== way[0].text);
    const hinted = [...others, { way: textsOf(way), count: count + 1 }];
    store({ ...save, hints: save.hints + 1, hinted });
    return hints[count];
  }

  /** Format 1 kept no marks. They are worked out once, before the dictionary changes again. */
  completeResult() {
    const { result, words } = this;
    if (result && result.marks === undefined) {
      const isAtPar = result.steps === result.par;
      const marks = isAtPar ? NEARER.repeat(words.length - 1) : this.#marks(words);
      store({ ...this.#save(), result: { ...result, marks } });
    }
  }

  #stored() {
    return load(this.date, this.puzzle.begin, this.puzzle.end);
  }

  /** @returns {import("./saves.js").Save} */
  #save() {
    const { begin, end } = this.puzzle;
    const unplayed = { date: this.date, end, words: [begin], begun: today(), hints: 0, hinted: [] };
    return this.#stored() ?? unplayed;
  }

  #ladder() {
    return followed(firstWord(this.puzzle), this.#save().words);
  }

  #last() {
    return /** @type {Word} */ (this.#ladder().at(-1));
  }

  #end() {
    return /** @type {Word} */ (lookUp(this.puzzle.end));
  }

  /**
   * What is left of a hint's way, for as long as the ladder follows it and the dictionary allows.
   * A new search from each word could turn to a longer way, and so break the count that was given.
   */
  #promisedWay() {
    const { hinted } = this.#save();
    /** @type {string[]} */
    let texts = [];
    for (const word of this.words) {
      const own = hinted.find(({ way }) => way[0] === word)?.way ?? [];
      texts = texts[1] === word ? texts.slice(1) : own;
    }
    const way = followed(this.#last(), texts);
    return way.at(-1) === this.#end() ? way : undefined;
  }

  /** @param {Word[]} way */
  #countGiven(way) {
    const text = JSON.stringify(textsOf(way));
    return this.#save().hinted.find((hinted) => JSON.stringify(hinted.way) === text)?.count ?? 0;
  }

  /** @param {Word[]} way */
  #hintsAlong(way) {
    return hintsAlong(way, this.puzzle.par - this.steps);
  }

  /** @param {string[]} words */
  #marks(words) {
    const left = words.map((text) =>
      stepsBetween(lookUp(text) ?? firstWord(this.puzzle), this.#end()),
    );
    const marks = left.slice(1).map((steps, before) => (steps < left[before] ? NEARER : NO_NEARER));
    return marks.join("");
  }
}

/**
 * As much of a saved ladder as today's dictionary bears out.
 * @param {Word} first
 * @param {string[]} texts
 */
function followed(first, texts) {
  const ladder = [first];
  for (const text of texts.slice(1)) {
    const word = move(ladder[ladder.length - 1], text);
    if (!word) {
      break;
    }
    ladder.push(word);
  }
  return ladder;
}

/** @param {Word[]} words */
function textsOf(words) {
  return words.map((word) => word.text);
}
