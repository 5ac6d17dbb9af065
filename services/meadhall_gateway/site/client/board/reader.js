/** Shows a card's whole text, from wherever it is named. Reading never plays a move. */

import { h } from "../lib/dom.js";
import { openSheet } from "../news/sheets.js";

/** @import { Card, Props, Reading, Sight } from "../kit.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board @param {Card} card @param {boolean} [saysWhy] The sheet covers the bar, and its reason. */
export function openReader(board, { id, name }, saysWhy = false) {
  const body = () => [
    saysWhy && board.reason && h("p.reason", { role: "status" }, board.reason),
    board.ask(({ card }) => card?.(id, readingSight(board))),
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
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      [" ", "Enter"].includes(event.key) && !event.repeat && open(event),
  };
}

/** For what is drawn off the board and may name cards. @param {Board} board @returns {Sight & Reading} */
export const readingSight = (board) => ({
  ...board.sight,
  read: (card) => openReader(board, card),
  readable: (card) => readable(board, card),
});
