/** How a fight would end now, and what the side that would lose has to lose. */

import { h } from "/client/kit.js";
import { chip, toRead } from "../cards.js";
import { figure } from "../icons.js";
import { sayParts } from "../texts.js";
import { prospect } from "../words/fights.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Card, Player, Table } from "../view.js" */

/** @param {Player} player */
const people = ({ unused_workers: unused, workplaces }) =>
  figure(
    "worker",
    workplaces.reduce((sum, { workers }) => sum + workers, unused),
  );

/** By what the card does. Cards are given as their ids. @type {Record<string, (player: Player, card: Card) => Child[]>} */
const AT_STAKE = {
  steal_culture: ({ culture }) => [figure("culture", culture)],
  steal_science: ({ science }) => [figure("science", science)],
  steal_technology: ({ science, specials }) => [figure("science", science), ...specials],
  steal_goods: ({ food, resources }) => [figure("food", food), figure("resources", resources)],
  steal_yellow_tokens: ({ yellow_bank: tokens }) => [figure("yellow_tokens", tokens)],
  population: (player) => [people(player)],
  purge: (player) => [people(player)],
  annex: ({ colonies }) => colonies,
  eliminate: ({ leader, unfinished_wonder: wonder }, { targets = [] }) => [
    targets.includes("leader") && leader,
    targets.includes("wonder") && wonder,
  ],
};

/** @param {Table} table @param {Card} card @param {number} attacker @param {number} defender @param {number} lead The attacker's. */
export function stake(table, card, attacker, defender, lead) {
  const { cards, names, view } = table;
  const isWar = card.kind === "war";
  const loser = isWar && lead < 0 ? attacker : defender;
  const held = (card.effects ?? [])
    .flatMap((effect) => AT_STAKE[effect.do]?.(view.players[loser], card) ?? [])
    .filter(Boolean)
    .map((one) => (typeof one === "string" ? chip(cards[one], toRead(table, cards[one])) : one));
  return h(
    "div.tta-stake",
    { "data-in-view": true },
    h("b", null, prospect({ attacker: names[attacker], defender: names[defender], lead, isWar })),
    held.length > 0 &&
      h(
        "div.tta-chips",
        null,
        sayParts("{who} has: {things}", { who: names[loser], things: h("span.tta-chips", null, held) }),
      ),
  );
}
