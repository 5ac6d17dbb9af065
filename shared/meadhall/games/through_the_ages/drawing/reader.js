/** The slip that opens beside a touched thing: its whole text, and what can be done with it. */

import { h, seatName } from "/client/kit.js";
import { cardPage, chip, price } from "./cards.js";
import { cardNamed, inPlay, litNames, playedBy, upgradeFrom } from "./gestures.js";
import { figure } from "./icons.js";
import { say } from "./texts.js";
import { putAway, thing } from "./things.js";

/** @import { Action, Child } from "/client/kit.js" */
/** @import { Card, Table } from "./view.js" */

const GAP = 8;
/** Left free below the slip for a reason, which comes a moment later and must not move its buttons. */
const ROOM = 52;
/** Those that a card may lack while it has others. */
const DEEDS = ["do build", "do develop", "do revolution"];
const HARMFUL = ["destroy", "cancel_pact"];
/** The brackets that end a label, in any language. A button shows figures in their place. */
const PRICE = /\s\([^(]*\)$/;

/** @param {Table} table */
export function reader(table) {
  const { picked, memory, match } = table;
  // A new question rearranges the board, and may light the thing that was being read.
  if (match.decision && match.decision !== memory.question) memory.reading = null;
  memory.question = match.decision;
  const card = picked.map((name) => cardNamed(table, name)).findLast(Boolean);
  if (card)
    return slip(table, picked.join(), null, [
      cardPage(card),
      choices(table),
      upgrades(table, card),
      closed(table, card),
    ]);
  const { element, page, name, key } = memory.reading ?? {};
  return (
    !picked.length && element?.isConnected && slip(table, key, element, [page(table), name && reasons(table, [name])])
  );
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
  const onward = next.filter(({ action }) => !action);
  return [
    onward.length > 0 &&
      h(
        "div.tta-onward",
        null,
        h("span", null, say("Choose:")),
        onward.map(({ name }) => lead(table, name)),
      ),
    next.map(({ name, action }) => action && deed(table, name, action)),
    next.some(({ action }) => action?.type === "prepare_event") &&
      h("small", null, say("It joins the future events, scores its age in culture, and reveals a current event.")),
  ];
}

/** An upgrade is made on the card that the worker goes to, so the older card leads there. @param {Table} table @param {Card} card */
function upgrades(table, card) {
  if (table.picked.length > 1) return null;
  const better = table.match.actions.filter((one) => one.type === "upgrade" && one.card === card.id && !one.using);
  // It is no next touch but a new start, which the keyboard would otherwise pass over.
  const chips = better.map(({ to }) =>
    chip(table.cards[to], { ...thing(table, inPlay(table.seat, to), table.cards[to].name), tabindex: 0 }),
  );
  return chips.length > 0 && h("div.tta-onward", null, h("span", null, say("Upgrade to:")), chips);
}

/** Why the deeds that the card lacks are not there. @param {Table} table @param {Card} card */
function closed(table, card) {
  const { players, order } = table.view;
  const workplaces = players[table.seat ?? 0].workplaces.map((one) => upgradeFrom(one.card));
  const rivals = card.kind === "aggression" || card.kind === "war" ? order.map((seat) => `rival ${seat}`) : [];
  return reasons(table, [...DEEDS, ...workplaces, ...rivals]);
}

/** @param {Table} table @param {string[]} names */
function reasons(table, names) {
  const found = new Set(names.map((name) => table.whyNot(name)).filter(Boolean));
  return h(
    "div.tta-reasons",
    { role: "status" },
    [...found].map((reason) => h("p", null, reason)),
  );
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
  /** @type {number | undefined} */
  let top;
  const observer = new ResizeObserver(() => {
    if (element.isConnected) return void (top = place(element, anchor, board, top));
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

/**
 * Returns how far below its thing's top the slip begins, which it keeps as long as it fits.
 * @param {HTMLElement} element @param {HTMLElement} anchor @param {HTMLElement} board @param {number} [kept]
 */
function place(element, anchor, board, kept) {
  const [own, at, frame] = [element, anchor, board].map((one) => one.getBoundingClientRect());
  const highest = GAP + (parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0);
  const bar = document.querySelector(".action-bar")?.getBoundingClientRect().top ?? innerHeight;
  const lowest = Math.min(bar, innerHeight) - GAP - own.height;
  const clear = at.bottom + GAP + ROOM <= lowest ? at.bottom + GAP : at.top - GAP - own.height;
  const top = Math.max(highest, Math.min(kept === undefined ? clear : at.top + kept, lowest));
  const left = Math.max(frame.left, Math.min(at.left + (at.width - own.width) / 2, frame.right - own.width));
  element.style.translate = `${Math.round(left - frame.left)}px ${Math.round(top - frame.top)}px`;
  return top - at.top;
}
