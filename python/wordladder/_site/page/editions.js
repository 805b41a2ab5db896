// Whether the page has been published again since this copy of it was made.

/** It asks the page's own address, past any cache. From a disk, or with no answer, it says no. */
export async function isThereANewerEdition() {
  if (!location.protocol.startsWith("http")) {
    return false;
  }
  try {
    const reply = await fetch(location.href, { cache: "no-cache", redirect: "error" });
    const fetched = new DOMParser().parseFromString(await reply.text(), "text/html");
    // A host's error page, or that of a hotel's network, has no puzzles.
    return reply.ok && ![undefined, editionOf(document)].includes(editionOf(fetched));
  } catch {
    return false;
  }
}

/** If a host's servers disagreed, a page that asked again after each reload would never settle. */
export function wasJustReloaded() {
  const [arrival] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (arrival)?.type === "reload";
}

/** @param {Document} page */
function editionOf(page) {
  return page.querySelector('script#data[type="text/plain"]')?.textContent;
}
