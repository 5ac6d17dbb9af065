/** How long others' moves stay on screen, and when there is no time for that. */

import { serverNow } from "../lib/api.js";
import { field, select } from "../lib/forms.js";
import { say, sayIn } from "../lib/language.js";
import { remember, remembered } from "../lib/storage.js";

/** @import { Match } from "../lib/types.js" */
/** @import { Line } from "./chronicle.js" */

/** @type {Record<string, number>} */
const SLOWNESS = { off: 0, usual: 1, slow: 1.8 };
const LINES_IN_A_CAPTION = 3;
const [GLANCE_MS, LETTER_MS, WEIGHTY_MS, LONGEST_MS] = [450, 22, 600, 3500];
/** A bank adds up every wait, so it takes far more of one before a wait is of no account. */
const PRESSING_S = { bank: 3 * 3600, decision: 600 };

const pace = () => (Object.hasOwn(SLOWNESS, remembered("pace")) ? remembered("pace") : "usual");

/** What every pause is multiplied by. At 0 nothing is played out, and nothing opens by itself. */
export const slowness = () => SLOWNESS[pace()];

/** @param {() => void} changed */
export function paceField(changed) {
  /** @param {any} event */
  const onchange = (event) => {
    remember("pace", event.target.value);
    changed();
  };
  return field(
    say("Pace of others' moves"),
    select({ value: pace(), onchange }, [
      ["slow", sayIn("pace", "Slow")],
      ["usual", sayIn("pace", "Usual")],
      ["off", sayIn("pace", "At once")],
    ]),
    !slowness() && say("Scorings then wait behind a button."),
  );
}

/** The weightiest few of the lines, in their order. @param {Line[]} lines */
export function captionOf(lines) {
  const told = lines.filter(({ text, weight }) => text && weight !== "minor");
  const chosen = new Set([...told.filter(({ weight }) => weight === "major"), ...told]);
  const first = [...chosen].slice(0, LINES_IN_A_CAPTION);
  return told.filter((line) => first.includes(line));
}

/** @param {Line[]} caption */
export function readingMs(caption) {
  const letters = caption.reduce((sum, { text }) => sum + text.length, 0);
  const extra = caption.some(({ weight }) => weight === "major") ? WEIGHTY_MS : 0;
  return Math.min(LONGEST_MS, GLANCE_MS + letters * LETTER_MS + extra) * slowness();
}

/** The game moves on by itself, or goes to whoever is quickest. @param {Match} match */
export const isRace = (match) => !match.result && Boolean((match.decision && match.optional) || match.next_tick_at);

/** @param {Match} match */
export function isClockPressing({ seat, clock, clocks, clocks_frozen: isFrozen, decision }) {
  const deadline = seat !== null && decision && !isFrozen && clocks[seat]?.deadline;
  const pressingS = clock.bank_s ? PRESSING_S.bank : PRESSING_S.decision;
  return Boolean(deadline && Date.parse(deadline) - serverNow() <= pressingS * 1000);
}

/** @param {Match} match */
export const isHurried = (match) => isRace(match) || isClockPressing(match);
