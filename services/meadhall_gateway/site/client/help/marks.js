/** Points at parts of a board that somebody else draws. */

/**
 * Gives the attribute to the elements that each selector finds, with its place from 1 as the value, and takes it from
 * all others. A drawing may replace its elements at any time, so call this after every paint.
 * @param {string} attribute @param {string[]} selectors
 */
export function mark(attribute, selectors) {
  const wanted = new Map(
    // Within `:is`, a faulty selector finds nothing.
    selectors.flatMap((selector, index) =>
      [...document.querySelectorAll(`.match :is(${selector})`)].map((found) => [found, String(index + 1)]),
    ),
  );
  for (const element of document.querySelectorAll(`[${attribute}]`)) {
    if (!wanted.has(element)) element.removeAttribute(attribute);
  }
  for (const [element, place] of wanted) {
    if (element.getAttribute(attribute) !== place) element.setAttribute(attribute, place);
  }
}

/** Scrolls the first marked element clear of the bar. @param {string} attribute */
export function showMarked(attribute) {
  const marked = [...document.querySelectorAll(`[${attribute}]`)].find((element) => element.checkVisibility());
  const bar = document.querySelector(".action-bar")?.getBoundingClientRect();
  document.documentElement.style.setProperty("--help-clearance", `${bar?.height ?? 0}px`);
  marked?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
