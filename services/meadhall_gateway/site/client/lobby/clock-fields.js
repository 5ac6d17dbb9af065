/** The fields of a form that choose a clock, and whether undo and time away are allowed. */

import { h } from "../lib/dom.js";
import { field, select, tick } from "../lib/forms.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { clockExplained, clockTerms } from "../lib/words.js";

/** @import { Clock } from "../lib/types.js" */

/** @type {Clock[]} */
const CLOCKS = [
  { per_decision_s: 60 },
  { bank_s: 300, increment_s: 5 },
  { bank_s: 900, increment_s: 10 },
  { bank_s: 3600, increment_s: 15 },
  { per_decision_s: 86_400 },
  { per_decision_s: 259_200 },
  { per_turn_s: 86_400 },
  { per_turn_s: 259_200 },
];
export const [QUICK_CLOCK, SLOW_CLOCK] = [CLOCKS[2], CLOCKS[7]];
const OWN = "own";
const OWN_TURN = "own turn";
const LIVE_CLOCKS = CLOCKS.slice(0, 4);
const LONGEST_S = 3650 * 86_400;

/** @param {string} choice */
const isLive = (choice) => LIVE_CLOCKS.includes(CLOCKS[Number(choice)]);

/** Their view. @param {Clock} preset */
export function clockFields(preset, { allowsAway = true } = {}) {
  let choice = String(CLOCKS.indexOf(preset));
  const onchange = (/** @type {any} */ event) => {
    choice = event.target.value;
    redraw();
  };
  /** @type {[string | number, string][]} */
  const clocks = CLOCKS.map((clock, index) => [index, clockTerms(clock)]);
  return () => [
    field(
      say("Clock"),
      select({ name: "clock", value: choice, onchange }, [
        ...clocks,
        [OWN_TURN, say("Hours a turn…")],
        [OWN, say("Another…")],
      ]),
      choice in CLOCKS && clockExplained(CLOCKS[Number(choice)]),
    ),
    choice === OWN_TURN &&
      field(
        say("Hours for each turn"),
        h("input", { name: "hours", type: "number", min: 1, max: LONGEST_S / 3600, required: true, value: 12 }),
      ),
    choice === OWN &&
      h(
        "div.fields",
        null,
        field(
          say("Minutes each"),
          h("input", { name: "minutes", type: "number", min: 1, max: LONGEST_S / 60, required: true, value: 10 }),
        ),
        field(
          say("Seconds added a decision"),
          h("input", { name: "increment", type: "number", min: 0, max: LONGEST_S, required: true, value: 5 }),
        ),
      ),
    tick("allow_undo", say("Moves can be taken back"), true),
    !isLive(choice) && tick("allow_away", say("Players may take time away"), allowsAway),
  ];
}

/** @param {Record<string, string>} form @returns {Clock} */
function readClock({ clock, minutes, increment, hours }) {
  if (clock === OWN_TURN) return { per_turn_s: Number(hours) * 3600 };
  return clock === OWN ? { bank_s: Number(minutes) * 60, increment_s: Number(increment) } : CLOCKS[Number(clock)];
}

/** What is allowed is left out, as it is the default. @param {Record<string, string>} form */
export const readClockFields = (form) => ({
  clock: readClock(form),
  ...(!form.allow_undo && { allow_undo: false }),
  ...(!form.allow_away && !isLive(form.clock) && { allow_away: false }),
});
