// Whether typed text spells a rung's word, and which of its letters goes in which box.

/** @typedef {import("../../_render/word_field.js").Piece} Piece */

/** Each Korean jamo as its key has it: those that begin a syllable, the vowels and those that end one. */
const KEYS_OF_JAMO = [
  { first: 0x1100, keys: "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ" },
  { first: 0x1161, keys: "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ" },
  { first: 0x11a8, keys: "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ" },
];
/** A jamo, and then the two keys that make it. */
const TWO_KEYS =
  "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ";

export class Answer {
  /**
   * @param {string} printed The first letter, if that is given. A child may type it or not.
   * @param {string[]} letters Those of the empty boxes.
   * @param {boolean} dropsAccents Whether the dictionary has taken its words' accents off.
   * @param {boolean} isSpaced Whether spaces may separate the letters.
   */
  constructor(printed, letters, dropsAccents, isSpaced) {
    this.isSpaced = isSpaced;
    this.printed = printed;
    this.letters = letters;
    this.rest = letters.join("");
    this.dropsAccents = dropsAccents;
    this.isInJamo = /^[\u1100-\u11ff]+$/.test(this.rest);
  }

  /** @param {string} text */
  isSpelledBy(text) {
    return [this.rest, this.printed + this.rest].some((word) => this.#isSame(text, word));
  }

  /**
   * Whether more keys could make it right, as with the "c" of "ch", or a syllable's first jamo.
   * @param {string} text
   */
  isBegunBy(text) {
    return [this.rest, this.printed + this.rest].some((word) => this.#starts(text, word));
  }

  /**
   * One for each box, and any that are too many. That of a printed letter is empty, unless it was
   * typed.
   * @param {string} text
   */
  piecesOf(text) {
    const pieces = this.#split(text);
    const startsWithThePrinted = this.#isSame(pieces[0]?.text ?? "", this.printed);
    const isTyped = startsWithThePrinted && !this.#starts(text, this.rest);
    return this.printed && !isTyped ? [{ text: "", start: 0, end: 0 }, ...pieces] : pieces;
  }

  /** @param {string} text */
  #split(text) {
    if (this.isSpaced && text.includes(" ")) {
      const letters = [...text.matchAll(/\S+/g)];
      return letters.map(({ 0: one, index }) => ({
        text: one,
        start: index,
        end: index + one.length,
      }));
    }
    const longFirst = [this.printed, ...this.letters].sort((a, b) => b.length - a.length);
    /** @type {Piece[]} */
    const pieces = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      const rest = text.slice(start);
      const long = longFirst.find(
        (one) => one.length > 1 && this.#isSame(rest.slice(0, one.length), one),
      );
      const letter = long ? rest.slice(0, long.length) : (/^.\p{Mark}*/su.exec(rest)?.[0] ?? rest);
      end = start + letter.length;
      const texts = this.isInJamo ? [...asJamo(letter)] : [letter];
      pieces.push(...texts.filter((one) => one.trim()).map((one) => ({ text: one, start, end })));
    }
    return pieces;
  }

  /**
   * @param {string} text
   * @param {string} word
   */
  #isSame(text, word) {
    const forms = this.#formsOf(word);
    return this.#formsOf(text).some((form) => forms.includes(form));
  }

  /**
   * @param {string} text
   * @param {string} word
   */
  #starts(text, word) {
    const forms = this.#formsOf(word).map(asKeystrokes);
    const starts = this.#formsOf(text).map(asKeystrokes);
    return starts.some((start) => forms.some((form) => form.startsWith(start)));
  }

  /**
   * What it may be in small letters: a capital I may be Turkish, and SS may be German's ß.
   * @param {string} text
   */
  #formsOf(text) {
    const plain = text.replace(/\s/g, "").replace(/[‘’]/g, "'").normalize("NFC");
    const small = [plain, plain.replace(/SS/g, "ß")].map((form) => form.toLowerCase());
    return [...small, plain.toLocaleLowerCase("tr")].map((form) => {
      const unaccented = this.#withoutSpareAccents(form.replace(/ς/g, "σ"));
      return this.isInJamo ? asJamo(unaccented) : unaccented;
    });
  }

  /**
   * An accent that the word itself has kept, as in a letter "ñ", is not spare.
   * @param {string} text
   */
  #withoutSpareAccents(text) {
    if (!this.dropsAccents) {
      return text;
    }
    const kept = (this.printed + this.rest).normalize("NFD");
    const ifKept = (/** @type {string} */ mark) => (kept.includes(mark) ? mark : "");
    const marked = /[\p{Script=Latin}\p{Script=Greek}]\p{Mark}+/gu;
    const bare = text.normalize("NFD").replace(marked, (one) => one.replace(/\p{Mark}/gu, ifKept));
    return bare.normalize("NFC");
  }
}

/** @param {string} text */
function asJamo(text) {
  const apart = text.replace(/[가-힣]/g, (syllable) => syllable.normalize("NFD"));
  return apart.replace(/[\u1100-\u11ff]/g, (jamo) => {
    const keys = KEYS_OF_JAMO.map(({ first, keys }) => keys[jamo.charCodeAt(0) - first]);
    return keys.find(Boolean) ?? jamo;
  });
}

/** @param {string} text */
function asKeystrokes(text) {
  const pairs = TWO_KEYS.split(" ");
  const keysOf = (/** @type {string} */ one) =>
    pairs.find(([jamo]) => jamo === one)?.slice(1) ?? one;
  return [...asJamo(text)].map(keysOf).join("");
}
