/** Money that an attack has moved, for the two players who may see it. */

import { h } from "/client/kit.js";
import { coin, readableCard, sumOf } from "../cards.js";
import { siteName } from "../realm.js";
import { say } from "../texts.js";

/** @import { GameEvent, Report } from "/client/kit.js" */
/** @import { Sight } from "../view.js" */

/** @param {GameEvent} event @param {Sight} sight @returns {Report | undefined} */
export function report(event, sight) {
  const hasMoved = event.type === "abbey_seized" || (["looted", "sacked"].includes(event.type) && event.cards.length);
  if (!hasMoved || ![event.seat, event.defender].includes(sight.seat)) return undefined;
  return { title: say("The attack on {site}", { site: siteName(event.site) }), body: () => raidView(event, sight) };
}

/** @param {GameEvent} outcome @param {Sight} sight */
function raidView(outcome, sight) {
  const events = eventsUpTo(outcome, sight);
  const sum = sumOf(outcome.cards);
  const [who, defender] = [sight.names[outcome.seat], sight.names[outcome.defender]];
  return h(
    "div.ot-reading",
    null,
    events[0].type === "attacked" && readableCard(sight, events[0].card),
    h(
      "div",
      null,
      events.map(({ text }) => h("p", null, text)),
      h(
        "div.ot-coins",
        null,
        outcome.cards.map((/** @type {number} */ florins) => coin(florins)),
      ),
      outcome.cards.length > 0 &&
        h(
          "strong",
          null,
          outcome.type === "sacked"
            ? say("{defender} loses {sum}, and nobody gains it.", { defender, sum })
            : say("{defender} loses {sum}, and {who} gains as much.", { defender, sum, who }),
        ),
    ),
  );
}

/** From the attack to its outcome. @param {GameEvent} outcome @param {Sight} sight */
function eventsUpTo(outcome, { log }) {
  const end = log.indexOf(outcome);
  const start = log.findLastIndex(({ type }, index) => type === "attacked" && index < end);
  return log.slice(start, end + 1).filter(({ site }) => site === outcome.site);
}
