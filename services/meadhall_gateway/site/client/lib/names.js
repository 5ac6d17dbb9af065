/** What the holders of seats are called. The API names bots in English alone, in `names`. */

import { say } from "./language.js";
import { titled } from "./words.js";

/** @import { Seat } from "./types.js" */

export const DELETED = "Deleted player";

/**
 * By level: its name, and its name among several bots.
 * @type {Record<string, [string, (number: number) => string]>}
 */
const BOTS = {
  // Translators: word the bots' names as the server's catalogue does, since the log uses those.
  random: [say("Random bot"), (number) => say("Random bot {number}", { number })],
  easy: [say("Easy bot"), (number) => say("Easy bot {number}", { number })],
  hard: [say("Hard bot"), (number) => say("Hard bot {number}", { number })],
};

/** @param {string} level */
export const botName = (level) => BOTS[level]?.[0] ?? titled(level);

/** @param {string} name As the API gives it. */
export const playerName = (name) => (name === DELETED ? say("Deleted player") : name);

/** @param {Seat} seat */
const holderName = ({ name, bot }) => (name ? playerName(name) : bot ? botName(bot) : say("Open seat"));

/** By seat, as the match's events name them: several bots, or deleted players, are told apart by a number. @param {{seats: Seat[]}} match */
export function seatNames({ seats }) {
  const areNumbered = seats.filter((seat) => seat.bot).length > 1;
  const areSeveralDeleted = seats.filter(({ name }) => name === DELETED).length > 1;
  return seats.map((seat, index) => {
    if (seat.name === DELETED && areSeveralDeleted) return say("Deleted player {number}", { number: index + 1 });
    return seat.bot && areNumbered ? BOTS[seat.bot][1](index + 1) : holderName(seat);
  });
}
