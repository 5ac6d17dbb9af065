/** Points at parts of a board that somebody else draws. */

/**
 * Gives the attribute to the elements that the selectors find, and takes it from all others. A drawing may replace its
 * elements at any time, so call this after every paint.
 * @param {string} attribute @param {string[]} selectors
 */
export function mark(attribute, selectors) {
  // Within `:is`, a faulty selector finds nothing.
  const wanted = new Set(selectors.length ? document.querySelectorAll(`.match :is(${selectors.join()})`) : []);
  for (const element of [...document.querySelectorAll(`[${attribute}]`), ...wanted]) {
    element.toggleAttribute(attribute, wanted.has(element));
  }
}

/** Scrolls the first marked element clear of the bar. @param {string} attribute */
export function showMarked(attribute) {
  const marked = [...document.querySelectorAll(`[${attribute}]`)].find((element) => element.checkVisibility());
  const bar = document.querySelector(".action-bar")?.getBoundingClientRect();
  document.documentElement.style.setProperty("--help-clearance", `${bar?.height ?? 0}px`);
  marked?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
