/** Shows a card's whole text, from wherever it is named. Reading never plays a move. */

import { h } from "../lib/dom.js";
import { openSheet } from "../news/sheets.js";
import { isPress } from "./slips.js";

/** @import { Card, Props } from "../kit.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board @param {Card} card @param {boolean} [saysWhy] The sheet covers the bar, and its reason. */
export function openReader(board, { id, name }, saysWhy = false) {
  const body = () => [
    saysWhy && board.reason && h("p.reason", { role: "status" }, board.reason),
    board.ask(({ card }) => card?.(id, board.sight)),
  ];
  openSheet({ kind: "reader", title: name, body });
}

/** @param {Board} board @param {Card} card @returns {Props} */
export function readable(board, card) {
  /** @param {Event} event */
  const open = (event) => {
    event.preventDefault();
    event.stopPropagation();
    openReader(board, card, Boolean(/** @type {Element} */ (event.target).closest(".board [data-target]")));
  };
  return {
    "data-card": card.id,
    "aria-haspopup": "dialog",
    role: "button",
    tabindex: 0,
    onclick: open,
    onkeydown: (/** @type {KeyboardEvent} */ event) => isPress(event) && !event.repeat && open(event),
  };
}
