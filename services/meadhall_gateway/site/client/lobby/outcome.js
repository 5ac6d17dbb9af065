/** How a match went for one seat, from the seats' ranks. */

import { say, sayIn } from "../lib/language.js";
import { ordinal } from "../lib/words.js";

/** Nobody is ahead of anybody. @param {number[]} ranks */
export const isDraw = (ranks) => ranks.length > 1 && ranks.every((rank) => rank === 1);

/** @param {number[]} ranks @param {number} seat */
const isShared = (ranks, seat) => ranks.some((rank, other) => other !== seat && rank === ranks[seat]);

/** In a word or two. @param {number[] | null} ranks @param {number} seat */
export function placing(ranks, seat) {
  if (!ranks) return say("Called off");
  if (isDraw(ranks)) return sayIn("result", "Draw");
  if (ranks[seat] === 1) return isShared(ranks, seat) ? say("Shared win") : say("Won");
  if (ranks.length === 2) return say("Lost");
  const place = ordinal(ranks[seat]);
  return isShared(ranks, seat) ? say("Joint {place}", { place }) : place;
}

/** In a sentence. @param {number[] | null} ranks @param {number} seat */
export function outcomeNews(ranks, seat) {
  if (!ranks) return say("Your match was called off.");
  if (isDraw(ranks)) return say("Your match has ended in a draw.");
  if (ranks[seat] === 1) return isShared(ranks, seat) ? say("You share the win.") : say("You have won your match.");
  if (ranks.length === 2) return say("You have lost your match.");
  return say("You have finished your match in place {place} of {seats}.", { place: ranks[seat], seats: ranks.length });
}
