/** The battles fought so far, read from the log. */

import { peopleName } from "../names.js";
import { say } from "../texts.js";

/** @import { GameEvent } from "/client/kit.js" */
/** @import { Battle, Sight } from "../view.js" */

/**
 * @typedef {object} Circumstances
 * @property {number} round
 * @property {number} wizard
 * @property {number} champion
 * @property {number} number From 1, within its round.
 * @property {number} points
 * @property {GameEvent} turned
 * @property {GameEvent[]} raids
 * @property {GameEvent[]} scores
 * @typedef {Battle & Circumstances} Fought
 */

/** @type {WeakMap<GameEvent[], Fought[]>} */
const known = new WeakMap();

/** @param {Sight} sight @returns {Fought[]} */
export function battlesOf({ log }) {
  const battles = known.get(log) ?? readBattles(log);
  known.set(log, battles);
  return battles;
}

/** @param {GameEvent[]} log */
function readBattles(log) {
  /** @type {Fought[]} */
  const battles = [];
  /** @type {any} */
  let now = {};
  for (const event of log) {
    if (event.type === "round_began") now = { round: event.round, wizard: event.wizard };
    else if (event.type === "champion_named") now.champion = event.champion;
    else if (event.type === "battle_began") now = { ...now, number: event.number, points: event.points, raids: [] };
    else if (event.type === "stack_raided") now.raids.push(event);
    else if (event.type === "stacks_turned") battles.push({ ...now, ...event.battle, turned: event, scores: [] });
    else if (event.type === "points_scored") battles.at(-1)?.scores.push(event);
  }
  return battles;
}

/** What the reader opens a battle by. @param {Fought} battle */
export const battleCard = ({ round, number, people }) => ({
  id: `battle ${round} ${number}`,
  name: say("Round {round}: the {people} battle", { round, people: peopleName(people) }),
});
