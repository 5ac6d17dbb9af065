/** Reads the log for how things stood at each scoring, since the land is cleared straight afterwards. */

/** @import { GameEvent } from "/client/kit.js" */
/** @import { Sight } from "../view.js" */

/**
 * @typedef {object} Scoring
 * @property {number} invasion
 * @property {GameEvent[]} events All of that invasion.
 * @property {[string, number][]} land Each occupied space, with its holder's seat.
 * @property {number[]} fallen How many Vikings each seat has in Valhalla.
 * @property {number[]} before Each seat's score when the invasion began.
 */

/** @param {GameEvent[]} events @param {number} seat */
export const pointsIn = (events, seat) =>
  events.reduce((sum, event) => {
    if (Array.isArray(event.points)) return sum + event.points[seat];
    return event.type === "points_scored" && event.seat === seat ? sum + event.points : sum;
  }, 0);

/** @param {Sight} sight @returns {Scoring[]} */
export function scoringsOf({ log, names }) {
  /** @type {Scoring[]} */
  const scorings = [];
  /** @type {Map<string, number>} */
  const land = new Map();
  const fallen = names.map(() => 0);
  /** @type {GameEvent[]} */
  let events = [];
  for (const event of log) {
    if (event.type === "invasion_began") events = [];
    events.push(event);
    if (event.type === "vikings_mustered") fallen[event.seat] = event.valhalla.length;
    if (event.type === "viking_landed") land.set(event.space, event.viking.seat);
    if (event.type === "land_cleared") for (const space of event.spaces) land.delete(space);
    if (event.type === "space_yielded") fallen[event.defender.seat] += 1;
    if (event.type === "space_held") {
      fallen[event.attacker.seat] += 1;
      fallen[event.defender.seat] -= event.paid.length;
    }
    if (event.type === "strip_scored" && scorings.at(-1)?.events !== events) {
      const earlier = scorings.flatMap((scoring) => scoring.events);
      const before = names.map((_, seat) => pointsIn(earlier, seat));
      scorings.push({ invasion: scorings.length + 1, events, land: [...land], fallen: [...fallen], before });
    }
  }
  return scorings;
}
