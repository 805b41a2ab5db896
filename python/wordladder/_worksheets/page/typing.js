// Lets a child type into the boxes, and marks each rung when it is full.

/** @param {HTMLElement} box */
function addField(box) {
  const field = document.createElement("input");
  field.type = "text";
  field.autocomplete = "off";
  field.spellcheck = false;
  field.setAttribute("autocapitalize", "none");
  field.setAttribute("aria-label", box.dataset.label ?? "");
  box.append(field);
  return field;
}

/** @param {string} text */
function plain(text) {
  return text.trim().normalize("NFC").toLowerCase();
}

/** @param {HTMLInputElement} field */
function answerTo(field) {
  return plain(field.parentElement?.dataset.letter ?? "");
}

/**
 * A letter may be several characters, such as "ll".
 * @param {HTMLInputElement} field
 */
function roomIn(field) {
  return [...answerTo(field)].length;
}

/** @param {HTMLInputElement} field */
function isFull(field) {
  return [...plain(field.value)].length >= roomIn(field);
}

/** @param {HTMLInputElement} field */
function markRungOf(field) {
  const rung = /** @type {HTMLElement} */ (field.closest(".boxes"));
  const fields = [...rung.querySelectorAll("input")];
  const isRight = fields.every((each) => plain(each.value) === answerTo(each));
  const isWrong = !isRight && fields.every((each) => plain(each.value) !== "");
  rung.classList.toggle("right", isRight);
  rung.classList.toggle("wrong", isWrong);
  const verdict = /** @type {HTMLElement} */ (rung.querySelector("output"));
  verdict.replaceChildren();
  if (isRight || isWrong) {
    const mark = document.createElement("span");
    mark.textContent = isRight ? "✓" : "✗";
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", document.body.dataset[isRight ? "right" : "wrong"] ?? "");
    verdict.append(mark);
  }
}

/**
 * Keeps what fits in the box, passes on the rest, as of a pasted word, and moves the cursor.
 * @param {HTMLInputElement[]} fields
 * @param {number} index
 */
function settle(fields, index) {
  const field = fields[index];
  const characters = [...field.value.trim().normalize("NFC")];
  field.value = characters.splice(0, roomIn(field)).join("");
  markRungOf(field);
  const next = fields[index + 1];
  if (!isFull(field)) {
    return;
  }
  (next ?? field).focus();
  (next ?? field).select();
  if (next && characters.length > 0) {
    next.value = characters.join("");
    settle(fields, index + 1);
  }
}

/**
 * A Korean syllable or an accent is not done until its keyboard says so. Android's keyboards
 * treat every word that way, so a letter that has a capital never waits.
 * @param {HTMLInputElement} field
 */
function isStillComposing(field) {
  const isCased = (/** @type {string} */ text) => /^[\p{Ll}\p{Lu}]+$/u.test(text);
  const isPlainLetter = isCased(field.value) && isCased(answerTo(field)) && isFull(field);
  return !isPlainLetter && plain(field.value) !== answerTo(field);
}

/** @param {HTMLInputElement[]} fields Those of one sheet, in order. */
function wire(fields) {
  for (const [index, field] of fields.entries()) {
    field.addEventListener("input", (event) => {
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (!(isComposing && isStillComposing(field))) {
        settle(fields, index);
      }
    });
    field.addEventListener("compositionend", () => settle(fields, index));
    // Typing then replaces the letter.
    field.addEventListener("focus", () => field.select());
    field.addEventListener("click", () => field.select());
    field.addEventListener("keydown", (event) => {
      const before = fields[index - 1];
      if (event.key === "Backspace" && field.value === "" && before) {
        event.preventDefault();
        before.value = "";
        before.focus();
        markRungOf(before);
      }
    });
  }
}

for (const sheet of document.querySelectorAll(".sheet")) {
  const boxes = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll("[data-letter]")]);
  wire(boxes.map(addField));
}
