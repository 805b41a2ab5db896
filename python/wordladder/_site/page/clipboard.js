// Copying, on any page that a browser will show.

/**
 * Gives the key of the label that says how it went.
 * @param {string} text
 * @param {() => void} select Selects the same text on the page.
 */
export async function copyText(text, select) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // A page that is not served securely has no clipboard.
    select();
    return document.execCommand("copy") ? "copied" : "copy_by_hand";
  }
}
