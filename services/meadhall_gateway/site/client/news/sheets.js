/** Things to read over the board. They stack, so a card that is opened from the log leads back to the same place in it. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { afterPaint, redraw } from "../lib/screen.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Sheet
 * @property {string} kind Its class.
 * @property {string} title
 * @property {() => Child} body
 * @property {() => Child} [foot] In place of the button that closes it.
 * @property {() => void} [onPutAway] Called if the reader closes it, rather than the page.
 */

const REACTION_MS = 400;

/** @type {{sheet: Sheet, key: number, element?: HTMLDialogElement}[]} */
let stack = [];
let opened = 0;

/** Has a "change" event after the reader has closed a sheet. */
export const sheets = new EventTarget();

export const isSheetOpen = () => stack.length > 0;

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  stack = [...stack, { sheet, key: (opened += 1) }];
  redraw();
}

/** @param {Sheet} sheet @param {() => void} [then] May open another in its place. */
export function putAway(sheet, then) {
  const index = stack.findIndex((one) => one.sheet === sheet);
  if (index < 0) return;
  closeFrom(index);
  sheet.onPutAway?.();
  then?.();
  sheets.dispatchEvent(new Event("change"));
}

export const closeSheets = () => closeFrom(0);

/** Closes them unasked. A finger may be on its way to their buttons, and must not play what lies beneath. */
export function sweepSheets() {
  const foot = stack.at(-1)?.element?.lastElementChild?.getBoundingClientRect();
  closeSheets();
  if (!foot) return;
  /** @param {MouseEvent} click */
  const swallow = (click) => click.clientY >= foot.top && click.clientY <= foot.bottom && click.stopPropagation();
  addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(REACTION_MS) });
}

/** For when the button that had the focus has gone. */
export function keepFocusInPlay() {
  afterPaint(() => {
    const next = /** @type {HTMLElement | null} */ (document.querySelector(".result, .board"));
    if (document.activeElement === document.body) next?.focus({ preventScroll: true });
  });
}

/** @param {number} index */
function closeFrom(index) {
  const closed = stack.slice(index);
  stack = stack.slice(0, index);
  for (const { element } of closed.reverse()) element?.close(); // which gives the focus back
  if (closed.length) keepFocusInPlay();
}

addEventListener("hashchange", closeSheets);

/** @param {Child} [warning] Heads every sheet, for what must not be missed behind it. */
export const sheetsView = (warning) =>
  stack.map((layer) => {
    const { sheet, key } = layer;
    return h(
      "dialog.sheet",
      {
        key,
        class: sheet.kind,
        "aria-label": sheet.title,
        mounted: (/** @type {HTMLDialogElement} */ dialog) => (layer.element = dialog).showModal(),
        onclose: () => putAway(sheet),
        // Only the backdrop is the dialog's own. The second half of a double click would close what the first opened.
        onclick: (/** @type {MouseEvent} */ click) =>
          click.target === click.currentTarget && click.detail < 2 && !sheet.onPutAway && putAway(sheet),
      },
      h("header", null, h("h2", null, sheet.title), warning),
      h("div.sheet-body", { tabindex: 0, autofocus: true, role: "group", "aria-label": sheet.title }, sheet.body()),
      h("div.row.sheet-foot", { mounted: sheet.onPutAway && settle }, sheet.foot?.() ?? closeButton(sheet)),
    );
  });

/** A press that was meant for the bar beneath must not put a scoring away unseen. @param {Element} foot */
const settle = (foot) => foot.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);

/** @param {Sheet} sheet @param {string} [words] @param {() => void} [then] */
export const closeButton = (sheet, words = say("Close"), then) =>
  h(
    "button.primary",
    { onclick: (/** @type {MouseEvent} */ click) => click.detail < 2 && putAway(sheet, then) },
    words,
  );
