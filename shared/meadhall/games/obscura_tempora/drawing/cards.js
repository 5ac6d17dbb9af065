/** Things and money, face up and face down. */

import { h } from "/client/kit.js";
import { icon } from "./art.js";
import { say, termCount } from "./texts.js";

/** @import { Child, Props } from "/client/kit.js" */

/** @type {Record<string, {family: string, name: string, use: string}>} */
export const THINGS = {
  town: { family: "site", name: say("Town"), use: say("Earns, and holds money") },
  abbey: { family: "site", name: say("Abbey"), use: say("Earns, and holds money") },
  port: { family: "improvement", name: say("Port"), use: say("A town earns more") },
  market: { family: "improvement", name: say("Market"), use: say("A town earns more") },
  wall: { family: "improvement", name: say("Wall"), use: say("Shields a town") },
  catapult: { family: "weapon", name: say("Catapult"), use: say("Breaks a wall") },
  saracens: { family: "weapon", name: say("Saracens"), use: say("Sack a town or its wall") },
  militia: { family: "weapon", name: say("Militia"), use: say("Loot a town, or guard it") },
  bishop: { family: "weapon", name: say("Bishop"), use: say("Takes or keeps an abbey") },
};

/** The things, and the one card that is never in a hand. @type {typeof THINGS} */
export const CARDS = { castle: { family: "site", name: say("Castle"), use: say("Earns, and is safe") }, ...THINGS };

/** What the reader opens a card by. @param {string} kind */
export const asRead = (kind) => ({ id: kind, name: CARDS[kind].name });

/** @param {number} count */
export const florinsOf = (count) => termCount("{count} florin", "{count} florins", { count });

/** @param {number} count */
export const moneyCards = (count) => termCount("{count} money card", "{count} money cards", { count });

/** Such as "2 + 3 = 5 florins". @param {number[]} cards */
export function sumOf(cards) {
  const total = florinsOf(cards.reduce((sum, florins) => sum + florins, 0));
  return cards.length > 1 ? `${cards.join(" + ")} = ${total}` : String(total);
}

/** Equal money cards, together. @param {number[]} cards */
export const heapsOf = (cards) =>
  [...Map.groupBy(cards, (florins) => florins)].map(([florins, { length }]) => ({ florins, copies: length }));

/** @param {string} kind @param {Props} [props] */
export const thingCard = (kind, props) =>
  h(
    "div.ot-card",
    { class: `ot-${CARDS[kind].family}-card`, title: CARDS[kind].use, ...props },
    h("b", null, CARDS[kind].name),
    icon(kind),
    h("span", null, CARDS[kind].use),
  );

/** @param {import("./view.js").Sight} sight @param {string} kind */
export const readableCard = (sight, kind) => thingCard(kind, sight.readable(asRead(kind)));

/** @param {number} florins @param {Props} [props] @param {Child} [extra] */
export const coin = (florins, props, extra) => h("div.ot-coin", props, florins, extra);

/** A fan of face-down things. @param {number} count */
export const backs = (count) =>
  h(
    "span.ot-backs",
    { "aria-hidden": true },
    Array.from({ length: Math.min(count, 5) }, () => h("i")),
  );

/** Face-down money: a pile as tall as it is, and its count. @param {number} count */
export const hoard = (count) =>
  h(
    "div.ot-hoard",
    { "aria-hidden": true },
    h(
      "span",
      null,
      Array.from({ length: Math.min(count, 7) }, () => h("i")),
    ),
    count > 0 && `×${count}`,
  );
