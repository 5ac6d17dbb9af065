/** Points at parts of a board that somebody else draws. */

import { bringIntoView, makeRoomForBar } from "../board/scrolling.js";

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

/** Scrolls to the marked elements, and to as many lit ones as fit beside them. False if none is marked. @param {string} attribute */
export function showMarked(attribute) {
  /** @param {string} selector */
  const drawn = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length);
  const marked = drawn(`.board [${attribute}]`).map((element) => ({
    element,
    name: element,
    worth: 100,
    isNeeded: true,
  }));
  const lit = drawn(".board [data-pick=open]").map((element) => ({ element, name: element, worth: 1 }));
  makeRoomForBar();
  if (marked.length) bringIntoView([...marked, ...lit]);
  return marked.length > 0;
}
