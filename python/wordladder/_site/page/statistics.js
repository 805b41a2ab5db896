// The dialog with a player's totals, and the means to carry their history elsewhere.

import { copyText } from "./clipboard.js";
import { today } from "./days.js";
import { byId, make } from "./elements.js";
import { bringIn, historyCode, LONGEST_CODE } from "./history.js";
import { say } from "./labels.js";
import { figures } from "./result.js";

const codeBox = /** @type {HTMLTextAreaElement} */ (byId("code"));
const filePicker = /** @type {HTMLInputElement} */ (byId("history-file"));

export function drawStatistics() {
  byId("figures").replaceChildren(figures());
  byId("history-message").textContent = "";
  codeBox.value = "";
}

/** @param {() => void} afterChange */
export function wireHistory(afterChange) {
  const take = (/** @type {string} */ code) => {
    const { label, count } = bringIn(code);
    drawStatistics();
    byId("history-message").textContent = say(label, { count });
    byId("totals").scrollTop = byId("totals").scrollHeight;
    afterChange();
  };
  byId("copy-history").addEventListener("click", async () => {
    codeBox.value = historyCode();
    byId("history-message").textContent = say(
      await copyText(codeBox.value, () => codeBox.select()),
    );
  });
  byId("save-history").addEventListener("click", saveAsFile);
  byId("bring-code").addEventListener("click", () => take(codeBox.value));
  byId("bring-file").addEventListener("click", () => filePicker.click());
  filePicker.addEventListener("change", async () => {
    const [file] = filePicker.files ?? [];
    // Enough of a huge file is read to know that it is one: a character has at most four bytes.
    const start = file?.slice(0, 4 * (LONGEST_CODE + 1));
    if (start) {
      take(await start.text().catch(() => ""));
    }
    filePicker.value = "";
  });
}

function saveAsFile() {
  const file = new Blob([historyCode()], { type: "text/plain" });
  make("a", { href: URL.createObjectURL(file), download: `wordladder-${today()}.txt` }).click();
}
