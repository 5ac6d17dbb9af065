/** What an attack will cost if nobody defends, by the catalogue's table of blows. */

import { h } from "/client/kit.js";
import { THINGS, moneyCards, sumOf } from "../cards.js";
import { say, term } from "../texts.js";

/** @import { Sight, Site } from "../view.js" */

/** @type {Record<string, unknown>} */
const PARTS = { port: term("its port"), market: term("its market"), wall: term("its wall") };

/** @param {Sight} sight @param {Record<string, any>} attack The step `defending`. */
export function stakeView({ view, names, catalogue }, attack) {
  const site = /** @type {Site} */ (view.realms[attack.defender].sites.find(({ id }) => id === attack.site));
  const aim = site.kind === "town" ? `${site.improvements.includes("wall") ? "walled" : "open"}_town` : site.kind;
  // A browser may keep, for a while, the catalogue of a release that had no blows.
  const blow = catalogue.blows?.find((/** @type {any} */ { card, target }) => card === attack.card && target === aim);
  if (!blow) return null;
  const parts = site.improvements.filter((part) => blow.razes.includes(part)).map((part) => PARTS[part]);
  const losses = [
    parts.length > 0 && say("The town loses {parts}.", { parts }),
    fateOfMoney(blow.money, site, names[attack.seat]),
  ].filter(Boolean);
  return [
    h("p", null, say("If nobody defends:"), " ", losses.join(" ") || say("Nothing is lost.")),
    h("p", null, say("The defence: {card}.", { card: THINGS[catalogue.defences[attack.card]].name })),
  ];
}

/** @param {string} fate @param {Site} site @param {string} who */
function fateOfMoney(fate, { money: cards, money_count: count }, who) {
  const money = cards ? sumOf(cards) : String(moneyCards(count));
  if (fate === "seized") return say("{who} takes the abbey and its money ({money}).", { who, money });
  if (!count) return null;
  if (fate === "looted") return say("{who} takes its money ({money}).", { who, money });
  return fate === "sacked" ? say("Its money ({money}) is discarded.", { money }) : say("Its money is safe.");
}
