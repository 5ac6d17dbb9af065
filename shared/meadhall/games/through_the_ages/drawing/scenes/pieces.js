/** Names for the civil cards, by which each is followed from the row into a hand and into play. */

/** @import { GameEvent } from "/client/kit.js" */

/**
 * Equal cards are told apart by the order in which they are taken.
 * @typedef {{inRow: (card: string, copy: number) => string, heldBy: (seat: number, card: string) => string | undefined}} Pieces
 */

/** @type {WeakMap<GameEvent[], Pieces>} */
const known = new WeakMap();

/** @param {GameEvent[]} log */
export function piecesOf(log) {
  const pieces = known.get(log) ?? readPieces(log);
  known.set(log, pieces);
  return pieces;
}

/** @param {GameEvent[]} log @returns {Pieces} */
function readPieces(log) {
  /** @type {Map<string, number>} */
  const taken = new Map();
  /** @type {Map<string, string>} */
  const held = new Map();
  /** @param {string} card @param {number} copy */
  const inRow = (card, copy) => `card ${card} ${(taken.get(card) ?? 0) + copy}`;
  for (const event of log) {
    if (event.type !== "card_taken") continue;
    held.set(`${event.seat} ${event.card}`, inRow(event.card, 0));
    taken.set(event.card, (taken.get(event.card) ?? 0) + 1);
  }
  return { inRow, heldBy: (seat, card) => held.get(`${seat} ${card}`) };
}
