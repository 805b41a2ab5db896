// What a child has typed survives a reload. The next child to open the page does not see it, even
// in the same tab.

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const isANewVisit = arrival?.type === "navigate";

/**
 * Restores the fields, and returns a function that stores them. Storage may be blocked or full.
 * @param {string} name Of the sheet. It differs if its words do.
 * @param {HTMLInputElement[]} inputs
 */
export function keepThroughReloads(name, inputs) {
  const key = `wordladder:sheet:${location.pathname}:${name}`;
  try {
    if (isANewVisit) {
      sessionStorage.removeItem(key);
    }
    const texts = JSON.parse(sessionStorage.getItem(key) ?? "[]");
    for (const [index, input] of inputs.entries()) {
      input.value = texts[index] ?? "";
    }
  } catch {}
  return () => {
    try {
      sessionStorage.setItem(key, JSON.stringify(inputs.map((input) => input.value)));
    } catch {}
  };
}
