/** What this browser remembers. Where storage is forbidden or full, it lasts as long as the page. */

const handedOver = history.state ?? {};
history.replaceState(null, "");

/** @type {Map<string, unknown>} */
const unsaved = new Map(handedOver.unsaved);

/** What the page kept, if `reloadKeeping` started it. @type {unknown} */
export const kept = handedOver.kept;

/** Starts the page again at that address, with all that could not be saved. @param {URL} address @param {unknown} more */
export function reloadKeeping(address, more) {
  history.replaceState({ unsaved: [...unsaved], kept: more }, "", address);
  location.reload();
}

/** @param {string} name @returns {any} */
export function remembered(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`meadhall.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`meadhall.${name}`);
    else localStorage.setItem(`meadhall.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
