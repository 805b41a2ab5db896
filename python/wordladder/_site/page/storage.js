// The browser's storage, which may be blocked or full.

/**
 * What it would not take. That lasts until the page is closed.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/** @param {string} key */
export function readItem(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeItem(key, text) {
  unstored.set(key, text);
  // There may be room by now for what was refused before.
  writeAllOrNone(unstored);
}

/**
 * Says whether they were written.
 * @param {Map<string, string>} items
 */
export function writeAllOrNone(items) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [key, text] of items) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      replaced.push([key, before]);
    }
  } catch {
    for (const [key, before] of replaced.reverse()) {
      if (before === null) {
        localStorage.removeItem(key);
      } else {
        localStorage.setItem(key, before);
      }
    }
    return false;
  }
  for (const [key] of replaced) {
    unstored.delete(key);
  }
  return true;
}

export function itemKeys() {
  try {
    return [...Object.keys(localStorage), ...unstored.keys()];
  } catch {
    return [...unstored.keys()];
  }
}

export function isAllStored() {
  return unstored.size === 0;
}
