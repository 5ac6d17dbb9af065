/** Styles that only some pages need are loaded by the code that needs them. */

/** @type {Map<string, Promise<unknown>>} */
const added = new Map();

/** Resolves once they apply, or have failed to come. @param {string} href */
export function addStyles(href) {
  if (!added.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    added.set(href, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return added.get(href);
}
