/** Shows a card's whole text, from wherever it is named. Reading never plays a move. */

import { ask, choices } from "../lib/dialog.js";

/** @import { Card, Props } from "../kit.js" */
/** @import { Board } from "./board.js" */

/** @param {Board} board @param {Card} card */
export function openReader(board, { id, name }) {
  ask(name, () => [board.ask((drawing) => drawing.card?.(id, board.sight)), choices()]);
}

/** @param {Board} board @param {Card} card @returns {Props} */
export function readable(board, card) {
  /** @param {Event} event */
  const open = (event) => {
    event.preventDefault();
    event.stopPropagation();
    openReader(board, card);
  };
  return {
    "data-card": card.id,
    role: "button",
    tabindex: 0,
    onclick: open,
    onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && open(event),
  };
}
