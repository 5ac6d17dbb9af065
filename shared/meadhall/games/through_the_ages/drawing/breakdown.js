/** Where each player's culture came from, added up from the log. */

import { h } from "/client/kit.js";
import { finalNotes, finalRows } from "./story/final.js";
import { cardLink, change, cultureIn, sums } from "./story/sheets.js";
import { say } from "./texts.js";
import { editionOf } from "./view.js";

/** @import { Child, GameEvent } from "/client/kit.js" */
/** @import { Reader } from "./view.js" */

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

/** @type {WeakMap<GameEvent[], Child>} */
const drawn = new WeakMap();

/** @param {Reader} sight */
export function breakdown(sight) {
  if (!drawn.has(sight.log)) drawn.set(sight.log, addedUp(sight));
  return drawn.get(sight.log);
}

/** @param {Reader} sight */
function addedUp(sight) {
  const { log, view, names } = sight;
  const { cards } = editionOf(sight);
  const seats = [...names.keys()];
  const end = log.findLastIndex(({ type }) => type === "final_scoring_began");
  const scored = (end < 0 ? log : log.slice(0, end)).filter((one) => one.type === "points_changed" && one.culture);
  const groups = Map.groupBy(scored, ({ cause }) => HEADINGS[cards[cause]?.kind ?? cause] ?? OTHER);
  /** @param {Child} heading @param {GameEvent[]} events */
  const row = (heading, events) => ({ heading, cells: seats.map((seat) => change(cultureIn(events, seat))) });
  const headings = [...new Set([...Object.values(HEADINGS), OTHER])].filter((heading) => groups.has(heading));
  const total = { heading: say("Culture"), cells: view.players.map(({ culture }) => culture) };
  const byCard = Map.groupBy(scored, ({ cause }) => cause);
  const cardRows = [...byCard].flatMap(([id, events]) => (cards[id] ? [row(cardLink(sight, cards[id]), events)] : []));
  const fromCards = row(
    say("In all"),
    scored.filter(({ cause }) => cards[cause]),
  );
  const rows = headings.map((heading) => row(heading, groups.get(heading) ?? []));
  return h(
    "div.tta.tta-report",
    null,
    sums(sight, seats, [...rows, ...(end < 0 ? [] : finalRows(sight, end))], total),
    end >= 0 && finalNotes(sight, end),
    cardRows.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, say("The cards that scored during play")),
        sums(sight, seats, cardRows, fromCards),
      ),
  );
}
