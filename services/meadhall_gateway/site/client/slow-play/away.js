/** Time away, as a match shows it. */

import { serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { dayAndTime } from "../lib/words.js";

/** @import { Match, SeatClock } from "../lib/types.js" */

/** A longer delay overflows, and the timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The ends of time away for which a redraw is planned. @type {Set<string>} */
const awaited = new Set();

/** Until when the clock stands still, if it does. @param {SeatClock | null | false | undefined} clock */
export function awayUntil(clock) {
  const until = clock && clock.away_until;
  const leftMs = until ? Date.parse(until) - serverNow() : 0;
  if (!until || leftMs <= 0) return null;
  if (!awaited.has(until)) {
    // The end brings no new version.
    awaited.add(until);
    setTimeout(() => awaited.delete(until) && redraw(), Math.min(leftMs, LONGEST_TIMER_MS));
  }
  return until;
}

/** Under a player's name. @param {SeatClock | null | false | undefined} clock */
export function awayNote(clock) {
  const until = awayUntil(clock);
  return until && h("span.away", null, say("Away until {time}", { time: dayAndTime(until) }));
}

/** A line for each absence that the match waits for, and one for the viewer's own.
 * @param {Match} match @param {readonly string[]} names */
export const awayLines = ({ clocks, seat: own, to_act: asked }, names) =>
  clocks.map((clock, seat) => {
    const until = (seat === own || asked.includes(seat)) && awayUntil(clock);
    if (!until) return null;
    const time = dayAndTime(until);
    if (seat !== own) return h("small.latest", null, say("{who} is away until {time}", { who: names[seat], time }));
    const back = h("a", { href: "#/account" }, say("Come back"));
    return h("small.latest", null, say("You are away until {time}", { time }), " · ", back);
  });
