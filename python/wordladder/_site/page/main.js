// Chooses the day, and turns what the player does into moves.

import { drawArchive } from "./archive.js";
import { data } from "./data.js";
import { openDates, puzzleOn, today } from "./days.js";
import { isThereANewerEdition, wasJustReloaded } from "./editions.js";
import { byId, onPress } from "./elements.js";
import { Game } from "./game.js";
import { buildKeyboard } from "./keyboard.js";
import { say, sayRule, saySteps } from "./labels.js";
import { sayScore } from "./result.js";
import { drawScreen, tell } from "./screen.js";
import { suitsCapitals } from "./spelling.js";
import { drawStatistics, wireHistory } from "./statistics.js";
import { isAllStored } from "./storage.js";
import { holdOverDaysWithNoPuzzle } from "./streak.js";
import { lesson } from "./teaching.js";
import {
  clearTyping,
  eraseLetter,
  focusTyping,
  hideDeviceKeyboard,
  refuseTyping,
  regainCursor,
  typeAfter,
  typedWord,
  typeLetter,
  wireTyping,
} from "./typing.js";

/** @type {Game | undefined} */
let game;
let knownToday = today();

/** The day that the address names, if it may be played, or else the latest. */
function openDay() {
  const dates = openDates();
  const date = dates.find((each) => `#${each}` === location.hash) ?? dates[0];
  if (date) {
    game = new Game(date, puzzleOn(date));
  } else if (data.practice) {
    game = new Game("practice", data.practice);
  }
  if (date === today() && location.hash) {
    // A reload or a bookmark should then give each new day's puzzle.
    history.replaceState(null, "", location.href.split("#")[0]);
  }
  game?.completeResult();
  clearTyping();
  redraw();
  tell(game && !game.isDone ? sayRule() : "");
  // In a frame, the page around it keeps the focus until the player comes.
  if (window === window.top || document.hasFocus()) {
    focusTyping();
  }
}

/**
 * It reloads only if that loses nothing.
 * @param {boolean} hasJustOpened Then a reload comes back to the same ladder.
 */
async function reloadIfNewer(hasJustOpened = false) {
  if (await isThereANewerEdition()) {
    const isBusy = typedWord() || document.querySelector("dialog[open]");
    if (!isBusy && isAllStored() && (hasJustOpened || !game?.isUnderWay)) {
      location.reload();
    }
  }
}

/** A ladder that is under way is not taken from its player at midnight. */
function noticeNewDay() {
  knownToday = today();
  if (game?.isUnderWay) {
    redraw();
  } else {
    openDay();
  }
}

function watchTheDateAndTheEdition() {
  const look = () => {
    if (today() !== knownToday) {
      noticeNewDay();
    }
    if (!document.hidden) {
      reloadIfNewer();
    }
  };
  document.addEventListener("visibilitychange", look);
  setInterval(() => today() !== knownToday && look(), 1000);
  addEventListener("hashchange", () => {
    openDay();
    look();
  });
  if (!wasJustReloaded()) {
    reloadIfNewer(true);
  }
}

function redraw() {
  holdOverDaysWithNoPuzzle();
  drawScreen(game);
  typeAfter(game?.words.at(-1) ?? "");
}

function playTyped() {
  if (!game || game.isDone || !typedWord()) {
    return;
  }
  const refusal = game.play(typedWord());
  if (refusal) {
    refuseTyping();
    tell(refusal, "refusal");
    byId("typed").firstElementChild?.classList.add("refused");
    return;
  }
  showMove(game);
  byId("rungs").querySelector("li:last-child")?.classList.add("arriving");
  if (game.isDone) {
    byId("result").focus({ preventScroll: true });
    // Unlike scrollIntoView, this never moves a page that has the game in a frame.
    const bottom = byId("copy")?.getBoundingClientRect().bottom ?? 0;
    scrollBy(0, Math.max(bottom - 0.8 * innerHeight, 0));
  }
}

function undoMove() {
  if (game && game.steps > 0 && !game.isDone) {
    game.undo();
    showMove(game);
  }
}

/** @param {Game} game */
function showMove(game) {
  clearTyping();
  redraw();
  const progress = `${game.words.at(-1)}. ${saySteps(game.steps)}.`;
  tell(game.isDone ? `${say("solved")} ${sayScore(game)}` : progress, "spoken");
}

function giveHint() {
  if (!game || game.isDone) {
    return;
  }
  const hint = game.hint();
  redraw();
  const text = hint?.map(({ key, values }) => say(key, values)).join(" ");
  tell(text ?? say("no_hint", { word: game.words[game.steps] }), text ? "spoken" : "plain");
}

/**
 * @param {string} name
 * @param {() => void} draw
 */
function wireDialog(name, draw = () => {}) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(name));
  byId(`open-${name}`).addEventListener("click", () => {
    // A dialog gives the focus back as it closes. Enter must then play, and not open it again.
    if (!matchMedia("(pointer: coarse)").matches) {
      focusTyping();
    }
    dialog.showModal();
    draw();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) {
      dialog.close();
      regainCursor();
    }
  });
  dialog.addEventListener("close", regainCursor);
}

function wireControls() {
  wireTyping(() => {
    game?.begin();
    if (byId("message").className === "refusal") {
      tell("");
    }
  });
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    playTyped();
  });
  onPress(byId("play"), playTyped);
  byId("undo").addEventListener("click", undoMove);
  byId("hint").addEventListener("click", giveHint);
  // A click leaves the focus in the field, so that Enter plays the word and not the button again.
  byId("controls").addEventListener("mousedown", (event) => event.preventDefault());
  if (buildKeyboard(typeLetter, eraseLetter) && matchMedia("(pointer: coarse)").matches) {
    hideDeviceKeyboard();
  }
}

function start() {
  document.body.classList.remove("unstarted");
  document.body.classList.toggle("capitals", suitsCapitals());
  byId("rule").textContent = sayRule();
  wireControls();
  wireDialog("archive", () => drawArchive(game?.date));
  wireDialog("totals", drawStatistics);
  wireDialog("help", () =>
    byId("help-lesson").replaceChildren(...lesson(game?.puzzle.solution ?? [])),
  );
  wireHistory(redraw);
  addEventListener("storage", redraw);
  openDay();
  watchTheDateAndTheEdition();
}

// These are the newest things that the page needs. Without them, it goes on saying so.
if ("showModal" in byId("help") && "at" in Array.prototype) {
  start();
}
