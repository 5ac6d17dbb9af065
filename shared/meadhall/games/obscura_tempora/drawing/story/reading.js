/** What each card does, for the reader, and the list from which any of them can be read. */

import { h } from "/client/kit.js";
import { CARDS, readableCard, thingCard } from "../cards.js";
import { say, sayCount } from "../texts.js";

/** @import { Sight } from "../view.js" */

const EARNS = say("It draws you a money card in each of your turns.");
const IMPROVES = say("Build it in a town that you had when your turn began, one to a town.");

/** @type {Record<string, string[]>} */
const TEXTS = {
  castle: [EARNS, say("It cannot be attacked, but takes only one new money card a turn.")],
  town: [EARNS, say("Money lies under it, where militia and Saracens can reach it unless it has a wall.")],
  abbey: [EARNS, say("Only a bishop can attack it, and he takes it with all its money.")],
  port: [EARNS, IMPROVES, say("Saracens destroy it.")],
  market: [EARNS, IMPROVES, say("Militia and Saracens destroy it.")],
  wall: [say("It keeps militia out. A catapult or Saracens break it, and do no other harm."), IMPROVES],
  catapult: [say("Attack: it breaks the wall of a town."), say("Defence: it stops a catapult.")],
  saracens: [
    say("Attack: they break the wall of a town. If it has none, its port, market and money are discarded."),
    say("Militia stop them."),
  ],
  militia: [
    say("Attack: you take the money of a town with no wall, and its market is destroyed."),
    say("Defence: they stop militia or Saracens."),
  ],
  bishop: [say("Attack: you take an abbey, with its money."), say("Defence: he stops a bishop.")],
};

/** @param {string} id @param {Sight} sight */
export function card(id, { catalogue }) {
  const count = catalogue.things[id];
  return h(
    "div.ot-reading",
    null,
    thingCard(id),
    h(
      "div",
      null,
      TEXTS[id].map((sentence) => h("p", null, sentence)),
      count && h("small", null, sayCount("{count} in the game.", "{count} in the game.", { count })),
    ),
  );
}

/** @param {Sight} sight */
export const keyView = (sight) =>
  h(
    "details.ot-key",
    { key: "key" },
    h("summary", null, say("What the cards do")),
    h(
      "div.ot-hand",
      null,
      Object.keys(CARDS).map((kind) => readableCard(sight, kind)),
    ),
  );
