/** Where each player's culture came from, added up from the log. */

import { h, seatName } from "/client/kit.js";
import { signed } from "./icons.js";
import { say } from "./texts.js";
import { editionOf } from "./view.js";

/** @import { Sight } from "./view.js" */

const OTHER = say("Other cards");
/** By the cause of the points, or by the kind of card that it is. @type {Record<string, string>} */
const HEADINGS = {
  ratings: say("Culture rate"),
  preparation: say("Preparing events"),
  event: say("Events"),
  wonder: say("Wonders"),
  leader: say("Leaders"),
  aggression: say("Aggressions and wars"),
  war: say("Aggressions and wars"),
  famine: say("Famine"),
};

/** @param {Sight} sight */
export function breakdown(sight) {
  const { log, view, names } = sight;
  const { cards } = editionOf(sight);
  const lines = new Map([...Object.values(HEADINGS), OTHER].map((heading) => [heading, names.map(() => 0)]));
  let isFinal = false;
  for (const { type, seat, cause, culture } of log) {
    isFinal ||= type === "final_scoring_began";
    if (type !== "points_changed" || !culture) continue;
    const heading = isFinal
      ? say("At the end: {card}", { card: cards[cause].name })
      : (HEADINGS[cards[cause]?.kind ?? cause] ?? OTHER);
    const points = lines.get(heading) ?? names.map(() => 0);
    points[seat] += culture;
    lines.set(heading, points);
  }
  /** @param {string} heading @param {(string | number)[]} cells */
  const line = (heading, cells) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, heading),
      cells.map((cell) => h("td.number", null, cell)),
    );
  return h(
    "div.scrolls",
    null,
    h(
      "table.tta-breakdown",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td"),
          names.map((name, seat) => h("th.number", { scope: "col" }, seatName(seat, name))),
        ),
      ),
      h(
        "tbody",
        null,
        [...lines].map(
          ([heading, points]) =>
            points.some(Boolean) &&
            line(
              heading,
              points.map((n) => (n ? signed(n) : "–")),
            ),
        ),
      ),
      h(
        "tfoot",
        null,
        line(
          say("Culture"),
          view.players.map(({ culture }) => culture),
        ),
      ),
    ),
  );
}
