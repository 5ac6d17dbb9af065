/** Things to read over the board. They stack, so a card that is opened from the log leads back to the same place in it. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Sheet
 * @property {string} kind Its class.
 * @property {string} title
 * @property {() => Child} body
 * @property {() => Child} [foot] In place of the button that closes it.
 * @property {() => void} [onPutAway] Called if the reader closes it, rather than the page.
 */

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

/** @param {number} index */
function closeFrom(index) {
  const closed = stack.slice(index);
  stack = stack.slice(0, index);
  for (const { element } of closed.reverse()) element?.close(); // which gives the focus back
  redraw();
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
      h("div.row.sheet-foot", null, sheet.foot?.() ?? closeButton(sheet)),
    );
  });

/** @param {Sheet} sheet @param {string} [words] @param {() => void} [then] */
export const closeButton = (sheet, words = say("Close"), then) =>
  h(
    "button.primary",
    { onclick: (/** @type {MouseEvent} */ click) => click.detail < 2 && putAway(sheet, then) },
    words,
  );
