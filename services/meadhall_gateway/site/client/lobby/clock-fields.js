/** The fields of a form that choose a clock. */

import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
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
];
export const [QUICK_CLOCK, SLOW_CLOCK] = [CLOCKS[2], CLOCKS[5]];
const OWN = "own";
const LONGEST_S = 3650 * 86_400;

/** Their view. @param {Clock} preset */
export function clockFields(preset) {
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
      select({ name: "clock", value: choice, onchange }, [...clocks, [OWN, say("Another…")]]),
      choice !== OWN && clockExplained(CLOCKS[Number(choice)]),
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
  ];
}

/** @param {Record<string, string>} form @returns {Clock} */
export const readClock = ({ clock, minutes, increment }) =>
  clock === OWN ? { bank_s: Number(minutes) * 60, increment_s: Number(increment) } : CLOCKS[Number(clock)];
