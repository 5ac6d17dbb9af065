/** The slip that opens beside a touched thing: its whole text, and what can be done with it. */

import { h, seatName } from "/client/kit.js";
import { cardPage, chip, price } from "./cards.js";
import { UNUSED, cardNamed, litNames, playedBy } from "./gestures.js";
import { figure } from "./icons.js";
import { say } from "./texts.js";
import { putAway, thing } from "./things.js";

/** @import { Action, Child } from "/client/kit.js" */
/** @import { Table } from "./view.js" */

const GAP = 8;
/** What the page's action bar may cover at the foot of the window. */
const BAR_HEIGHT = 130;
const HARMFUL = ["destroy", "cancel_pact"];
/** The brackets that end a label, in any language. A button shows figures in their place. */
const PRICE = /\s\([^(]*\)$/;

/** @param {Table} table */
export function reader(table) {
  const { picked, memory } = table;
  const card = picked.map((name) => cardNamed(table, name)).findLast(Boolean);
  if (card && picked.at(-1) !== UNUSED) return slip(table, picked.join(), null, [cardPage(card), choices(table)]);
  const { element, page, key } = memory.reading ?? {};
  return !picked.length && element?.isConnected && slip(table, key, element, page(table));
}

/** @param {Table} table @param {string} key @param {HTMLElement | null} read @param {Child} content */
function slip(table, key, read, content) {
  return h(
    "div.tta-reader",
    {
      key,
      role: "dialog",
      "aria-label": say("Details"),
      tabindex: -1,
      onclick: (/** @type {Event} */ event) => event.stopPropagation(),
      mounted: (/** @type {HTMLElement} */ element) =>
        attach(
          element,
          read,
          table.picked.filter((name) => cardNamed(table, name)),
        ),
    },
    content,
    h("button.tta-close", { "aria-label": say("Close"), onclick: () => putAway(table) }, "×"),
  );
}

/** The deeds that one more touch would do, and the things that lead on to others. @param {Table} table */
function choices(table) {
  const next = litNames(table).map((name) => ({ name, action: playedBy(table, name) }));
  const onward = next.filter(({ name, action }) => !action && name !== UNUSED);
  return [
    onward.length > 0 &&
      h(
        "div.tta-onward",
        null,
        h("span", null, say("Choose:")),
        onward.map(({ name }) => lead(table, name)),
      ),
    next.map(({ name, action }) => action && deed(table, name, action)),
  ];
}

/** @param {Table} table @param {string} name @param {Action} action */
function deed(table, name, action) {
  const costs = price(action);
  return h(
    "div.tta-deed",
    { class: HARMFUL.includes(action.type) && "tta-harmful", ...thing(table, name, action.label) },
    h("span", null, costs.length ? action.label.replace(PRICE, "") : action.label),
    h("span.tta-price", null, costs),
  );
}

/** @param {Table} table @param {string} name */
function lead(table, name) {
  const card = cardNamed(table, name);
  if (card) return chip(card, thing(table, name, card.name));
  const seat = Number(name.split(" ")[1]);
  const strength = figure("strength", table.view.players[seat].ratings.strength.value);
  return h(
    "div.tta-chip.tta-person",
    thing(table, name, table.names[seat]),
    seatName(seat, table.names[seat]),
    strength,
  );
}

/**
 * Keeps the slip beside its thing, lends it the focus, and gives that back when it closes.
 * @param {HTMLElement} element @param {HTMLElement | null} read @param {string[]} picked
 */
function attach(element, read, picked) {
  const board = /** @type {HTMLElement} */ (element.parentElement);
  const held = picked.map((name) => board.querySelector(`[data-pick=picked][data-target="${name}"]`));
  const anchor = /** @type {HTMLElement} */ (read ?? held.findLast(Boolean) ?? board);
  const observer = new ResizeObserver(() => {
    if (element.isConnected) return place(element, anchor, board);
    observer.disconnect();
    if (document.activeElement?.contains(board)) anchor.focus({ preventScroll: true });
  });
  observer.observe(element);
  observer.observe(board);
  requestAnimationFrame(() => {
    const first = /** @type {HTMLElement | null} */ (element.querySelector("[data-pick]:not(.tta-harmful)"));
    (first ?? element).focus({ preventScroll: true });
  });
}

/** @param {HTMLElement} element @param {HTMLElement} anchor @param {HTMLElement} board */
function place(element, anchor, board) {
  const [own, at, frame] = [element, anchor, board].map((one) => one.getBoundingClientRect());
  const lowest = innerHeight - BAR_HEIGHT - own.height;
  // A workplace is upgraded within its column, which must stay in sight.
  const sides = anchor.matches(".tta-work") ? [at.right + GAP, at.left - GAP - own.width] : [];
  const beside = sides.find((left) => left >= frame.left && left + own.width <= frame.right);
  const centred = Math.max(frame.left, Math.min(at.left + (at.width - own.width) / 2, frame.right - own.width));
  const clear = at.bottom + GAP <= lowest ? at.bottom + GAP : at.top - GAP - own.height;
  const top = Math.max(GAP, Math.min(beside === undefined ? clear : at.top, lowest));
  element.style.translate = `${Math.round((beside ?? centred) - frame.left)}px ${Math.round(top - frame.top)}px`;
}
