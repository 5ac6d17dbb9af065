/** The final scoring: what each event counted for each player, and what that came to. */

import { h } from "/client/kit.js";
import { signed } from "../icons.js";
import { say, sayCount } from "../texts.js";
import { editionOf } from "../view.js";
import { MEASURES, PLACED_BY } from "../words/measures.js";
import { cardLink, change, cultureIn, sums } from "./sheets.js";

/** @import { Card, Reader, Sight } from "../view.js" */
/** @import { Row } from "./sheets.js" */

/** @param {Reader} sight @param {number} at Where in the log it began. */
export function finalScoring(sight, at) {
  const seats = [...sight.names.keys()];
  const [earlier, rows] = [sight.log.slice(0, at), finalRows(sight, at)];
  const before = { heading: say("Culture before"), cells: seats.map((seat) => cultureIn(earlier, seat)) };
  const total = { heading: say("Culture"), cells: seats.map((seat) => cultureIn(sight.log, seat)) };
  return [
    h("p", null, say("Every event of age III that is still in an event deck is now scored.")),
    sums(sight, seats, [before, ...rows], total),
    finalNotes(sight, at),
  ];
}

/** A row for each card, even one that gave nothing, and under it what the card counted. @param {Reader} sight @param {number} at @returns {Row[]} */
export function finalRows(sight, at) {
  const { cards } = editionOf(sight);
  const scored = sight.log.slice(at).filter(({ type }) => type === "points_changed");
  const ids = new Set([...sight.log[at].impacts, ...scored.map(({ cause }) => cause)]);
  return [...ids].flatMap((id) => {
    const own = scored.filter(({ cause }) => cause === id);
    const cells = sight.names.map((_, seat) => change(cultureIn(own, seat)));
    return [{ heading: cardLink(sight, cards[id]), cells }, ...counted(sight, cards[id])];
  });
}

/** @param {Sight} sight @param {Card} card @returns {Row[]} */
function counted({ view }, card) {
  const weights = (card.effects ?? []).flatMap(({ per = {} }) => Object.entries(per));
  const known = weights.filter(([name]) => (MEASURES[name] ?? PLACED_BY[name]) && view.final_measures?.[name]);
  // An edited card may count what there are no words for, and a leader counts nothing.
  if (!weights.length || known.length < weights.length) return [{ heading: card.text, cells: [], isDetail: true }];
  return known.map(([name, weight]) => {
    const placed = PLACED_BY[name];
    if (placed) {
      const cells = view.players.map(({ ratings }) => ratings[placed.rating].value);
      return { heading: placed.heading, cells, isDetail: true };
    }
    const [words, counts] = [{ measure: MEASURES[name], points: signed(weight) }, view.final_measures?.[name] ?? []];
    if (name === "food_surplus") {
      const cells = counts.map((holds) => (holds ? say("yes") : say("no")));
      return { heading: say("{measure}, {points} if so", words), cells, isDetail: true };
    }
    return { heading: say("{measure}, {points} each", words), cells: counts, isDetail: true };
  });
}

/** @param {Sight} sight @param {number} at */
export function finalNotes(sight, at) {
  const { cards, rules } = editionOf(sight);
  const { impacts } = sight.log[at];
  const isPlaced = impacts.some((/** @type {string} */ id) =>
    cards[id].effects?.some(({ per = {} }) => Object.keys(per).some((name) => PLACED_BY[name])),
  );
  const points = rules.place_points[sight.view.order.length - 2]?.map(String);
  const notes = [
    !impacts.length && say("No event of age III was left to score."),
    isPlaced && say("The places score {points}. Of equals, the one earlier in turn order ranks higher.", { points }),
    sight.view.order.length < sight.names.length && say("A player who has left scores nothing here."),
  ];
  return notes.map((note) => note && h("p.soft", null, note));
}

export const endings = {
  /** @param {Sight} sight */
  final_scoring({ view, names }) {
    const staying = view.order.map((seat) => view.players[seat]).sort((one, other) => other.culture - one.culture);
    const count = staying[0].culture;
    const best = staying.filter(({ culture }) => culture === count).map(({ seat }) => names[seat]);
    if (best.length > 1) {
      return sayCount("{who} end level, with {count} culture each.", "{who} end level, with {count} culture each.", {
        who: best,
        count,
      });
    }
    return sayCount(
      "{who} ends with {count} culture, {lead} more than {second}.",
      "{who} ends with {count} culture, {lead} more than {second}.",
      { who: best[0], count, lead: count - staying[1].culture, second: names[staying[1].seat] },
    );
  },
};
