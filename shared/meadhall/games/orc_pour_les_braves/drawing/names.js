/** The names of players, peoples and battles. */

import { h, seatName } from "/client/kit.js";
import { say, termIn } from "./texts.js";

const PEOPLES = new Map([
  ["orc", termIn("people", "orc")],
  ["dwarf", termIn("people", "dwarf")],
  ["skeleton", termIn("people", "skeleton")],
  ["barbarian", termIn("people", "barbarian")],
]);

/** It gives way to the cards beside it. @param {import("./view.js").Sight} sight @param {number} seat */
export const shortName = ({ names }, seat) => h("span.abridged", null, seatName(seat, names[seat]));

/** The components may name other peoples. @param {string} people */
export const peopleName = (people) => PEOPLES.get(people) ?? people;

/** @param {string} people */
export const battleName = (people) => say("The {people} battle", { people: peopleName(people) });
