// Finding and making elements. Text only ever goes in as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * It acts as a finger lands, since a browser fires no click when two fingers overlap.
 * @param {HTMLElement} button
 * @param {() => void} act
 */
export function onPress(button, act) {
  button.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      act();
    }
  });
  // The press may have put something else under the finger, which must not be clicked.
  button.addEventListener("touchend", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    event.preventDefault();
    const isFromNoPointer = event.detail === 0;
    if (isFromNoPointer) {
      act();
    }
  });
}
