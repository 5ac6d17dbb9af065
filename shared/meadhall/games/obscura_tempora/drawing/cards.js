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

/** @param {number} count */
export const florinsOf = (count) => termCount("{count} florin", "{count} florins", { count });

/** @param {number} count */
export const moneyCards = (count) => termCount("{count} money card", "{count} money cards", { count });

/** @param {string} kind @param {Props} [props] */
export const thingCard = (kind, props) =>
  h(
    "div.ot-card",
    { class: `ot-${THINGS[kind].family}-card`, title: THINGS[kind].use, ...props },
    h("b", null, THINGS[kind].name),
    icon(kind),
    h("span", null, THINGS[kind].use),
  );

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
