/** Obscura Tempora: touch a card, then the site that it is for. */

import { h } from "/client/kit.js";
import { sheet } from "./art.js";
import { THINGS, asRead, florinsOf, moneyCards, thingCard } from "./cards.js";
import { realmView } from "./realm.js";
import { keyView } from "./story/reading.js";
import { tableView } from "./table.js";
import { say, sayCount } from "./texts.js";
import { offered, rivalsOf, stepOf } from "./view.js";

/** @import { Action, Touches } from "/client/kit.js" */
/** @import { Scene, Sight } from "./view.js" */

export { breakdown, endings } from "./story/ending.js";
export { card } from "./story/reading.js";
export { report } from "./story/report.js";
export { tells } from "./story/tells.js";
export const guide = () => import("./story/guide.js");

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
  const rivals = rivalsOf(scene);
  const hand = seat !== null && handView(scene, view.realms[seat].hand ?? []);
  const own = seat !== null && realmView(scene, seat);
  const theirs = h(
    "div.ot-rivals",
    { key: "rivals", "data-count": rivals.length },
    rivals.map((rival) => realmView(scene, rival)),
  );
  // On a phone this is the order on screen: what is asked comes right under the table.
  const isAboutMoney = offered(scene, "pay").length + offered(scene, "place_money").length > 0;
  const parts = offered(scene, "attack").length
    ? [hand, theirs, own]
    : isAboutMoney
      ? [own, hand, theirs]
      : [hand, own, theirs];
  return h("div.ot", null, sheet, tableView(scene), ...parts, keyView(scene));
}

/** A touch on a card plays it or says why not, so reading has a button of its own.
 * @param {Scene} scene @param {string[]} hand */
const handView = ({ target, readable }, hand) =>
  h(
    "section.ot-hand",
    { key: "hand", "aria-label": say("Your hand") },
    hand.map((kind, index) => {
      const [copy, { name, use }] = [index - hand.indexOf(kind), THINGS[kind]];
      return h(
        "div.ot-held",
        { key: `${kind} ${copy}`, "data-piece": `held ${kind} ${copy}` },
        thingCard(kind, target(`card ${kind}`, say("{card}: {use}", { card: name, use }), copy)),
        h("span.ot-read", { ...readable(asRead(kind)), "aria-label": say("Read: {card}", { card: name }) }, "?"),
      );
    }),
    !hand.length && h("p.soft", null, say("Your hand is empty.")),
  );
