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

/** How many Vikings each seat has in Valhalla. @param {Sight} sight @param {GameEvent[]} events */
export function fallenAfter({ names, catalogue }, events) {
  const fallen = names.map(() => /** @type {number} */ (catalogue.start.valhalla));
  for (const { type, attacker, defender, paid } of events) {
    if (type === "space_yielded") fallen[defender.seat] += 1;
    if (type === "space_held") {
      fallen[attacker.seat] += 1;
      fallen[defender.seat] -= paid.length;
    }
  }
  return fallen;
}

/** @param {Sight} sight @returns {Scoring[]} */
export function scoringsOf(sight) {
  const { log, names } = sight;
  /** @type {Scoring[]} */
  const scorings = [];
  /** @type {Map<string, number>} */
  const land = new Map();
  /** @type {GameEvent[]} */
  let events = [];
  for (const event of log) {
    if (event.type === "invasion_began") events = [];
    events.push(event);
    if (event.type === "viking_landed") land.set(event.space, event.viking.seat);
    if (event.type === "land_cleared") for (const space of event.spaces) land.delete(space);
    if (event.type === "strip_scored" && scorings.at(-1)?.events !== events) {
      const earlier = scorings.flatMap((scoring) => scoring.events);
      const before = names.map((_, seat) => pointsIn(earlier, seat));
      const fallen = fallenAfter(sight, [...earlier, ...events]);
      scorings.push({ invasion: scorings.length + 1, events, land: [...land], fallen, before });
    }
  }
  return scorings;
}
