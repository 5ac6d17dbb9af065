/** Obscura Tempora: touch a card, then the site that it is for. */

import { h } from "/client/kit.js";
import { sheet } from "./art.js";
import { THINGS, florinsOf, moneyCards, thingCard } from "./cards.js";
import { realmView } from "./realm.js";
import { tableView } from "./table.js";
import { say, sayCount } from "./texts.js";
import { offered, stepOf } from "./view.js";

/** @import { Action, Touches } from "/client/kit.js" */
/** @import { Scene, Sight } from "./view.js" */

/** @param {Action} action @returns {Touches | null} */
export function touches(action) {
  switch (action.type) {
    case "buy":
      return [`lot ${action.count}`];
    case "pay":
      return [`coin ${action.site} ${action.florins}`];
    case "open_trade":
      return [`partner ${action.partner}`];
    case "offer_trade":
      return [[`card ${action.give}`, `want ${action.want}`]];
    case "attack":
    case "improve":
      return [`card ${action.card}`, action.site];
    case "defend":
      return [`card ${action.card}`];
    case "place_money":
      return [`purse ${action.florins}`, action.site];
    case "place_rest":
      return ["purse", action.site];
    case "found":
      return [`card ${action.card}`, "plot"];
    default:
      return null;
  }
}

/** @param {Action} action */
export const confirms = (action) => action.type === "offer_trade";

/** The best of the new money comes to hand next, so each further card takes one touch.
 * @param {Action} action @param {Sight} sight */
export function staysPicked(action, { view }) {
  const purse = action.type === "place_money" ? (view.realms[view.active].unplaced ?? []) : [];
  const rest = purse.toSpliced(purse.indexOf(action.florins), 1);
  return rest.length ? [`purse ${Math.max(...rest)}`] : [];
}

/** @param {Sight} sight @param {number} seat */
export function seatNote({ view }, seat) {
  const { florins, sites, unplaced_count: unplaced } = view.realms[seat];
  const cards = sites.reduce((sum, site) => sum + site.money_count, unplaced);
  return String(florins === null ? moneyCards(cards) : florinsOf(florins));
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, picked, ready } = scene;
  /** @param {string} type */
  const can = (type) => offered(scene, type).length > 0;
  if (can("pay")) {
    return sayCount(
      "Touch your money to pay {count} florin. There is no change.",
      "Touch your money to pay {count} florins. There is no change.",
      { count: view.owed },
    );
  }
  if (can("give_way")) return can("defend") ? say("Touch the lit card to defend.") : say("You hold no defence.");
  if (can("decline_trade"))
    return can("accept_trade") ? say("Will you swap?") : say("You do not hold the card wanted.");
  if (can("cancel_trade")) {
    if (ready.length) return say("Make this offer?");
    return say("Touch a card of yours to give, and one on the table to ask for.");
  }
  if (can("end_reinforcements")) {
    if (can("buy") && can("open_trade")) return say("Buy things or trade with a rival, if you like.");
    if (can("buy")) return say("Buy things, if you like.");
    return can("open_trade") ? say("Trade with a rival, if you like.") : say("Your reinforcements are complete.");
  }
  if (can("end_attacks")) {
    if (picked.length) return say("Touch the site to attack.");
    return can("attack") ? say("Touch a weapon to attack with it.") : say("You have no attack to make.");
  }
  if (can("end_turn")) {
    if (picked.length) return say("Touch where to build it.");
    return can("found") || can("improve") ? say("Touch a card to build it.") : say("You have nothing to build.");
  }
  if (picked.length) return say("Touch the site to hide it under.");
  if (stepOf(scene, "placing_loot")) return say("Hide your loot: touch a coin, then a site.");
  return say("Hide your income: touch a coin, then a site.");
}

/** @param {Scene} scene */
export function draw(scene) {
  const { view, seat } = scene;
  const seats = view.realms.map((_, index) => (index + (seat ?? -1) + 1) % view.realms.length);
  const rivals = seats.filter((other) => other !== seat);
  return h(
    "div.ot",
    null,
    sheet,
    tableView(scene),
    seat !== null && h("div.ot-home", null, realmView(scene, seat), handView(scene, view.realms[seat].hand ?? [])),
    h(
      "div.ot-rivals",
      { "data-count": rivals.length },
      rivals.map((rival) => realmView(scene, rival)),
    ),
  );
}

/** @param {Scene} scene @param {string[]} hand */
const handView = ({ target }, hand) =>
  h(
    "section.ot-hand",
    { "aria-label": say("Your hand") },
    hand.map((kind, index) => {
      const copy = index - hand.indexOf(kind);
      const label = say("{card}: {use}", { card: THINGS[kind].name, use: THINGS[kind].use });
      return thingCard(kind, { key: `${kind} ${copy}`, ...target(`card ${kind}`, label, copy) });
    }),
    !hand.length && h("p.soft", null, say("Your hand is empty.")),
  );
