/** The business in hand, in the middle of the table: an attack, a payment, a trade, new money or the market. */

import { h, seatName } from "/client/kit.js";
import { icon } from "./art.js";
import { THINGS, backs, coin, florinsOf, heapsOf, hoard, readableCard, sumOf, thingCard } from "./cards.js";
import { siteName } from "./realm.js";
import { stakeView } from "./story/stake.js";
import { say, sayCount, sayIn, sayParts } from "./texts.js";
import { offered, rivalsOf, stepOf } from "./view.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Scene } from "./view.js" */

/** @param {Scene} scene @returns {Child} */
export function business(scene) {
  const { view, names, target } = scene;
  /** @param {number} seat */
  const who = (seat) => seatName(seat, names[seat]);
  const attack = stepOf(scene, "defending");
  const payment = stepOf(scene, "paying");
  if (attack) {
    const values = { who: who(attack.seat), site: siteName(attack.site), defender: who(attack.defender) };
    const heading = h("p", null, h("b", null, sayParts("{who} attacks {site} of {defender}", values)));
    return [
      readableCard(scene, attack.card),
      h("div.ot-stake", { "data-in-view": true }, heading, stakeView(scene, attack)),
    ];
  }
  if (payment) {
    const values = { who: who(view.active), owed: h("b", null, String(florinsOf(view.owed))) };
    return [backs(payment.count), h("p", null, sayParts("{who} still owes {owed}", values))];
  }
  if (view.trade?.terms) {
    const { give, want } = view.trade.terms;
    const values = { who: who(view.active), give: readableCard(scene, give), want: readableCard(scene, want) };
    // Translators: {give} and {want} are pictures of cards.
    return h("div.ot-offer", { "data-in-view": true }, sayParts("{who} offers {give} for {want}", values));
  }
  if (offered(scene, "offer_trade").length) {
    return Object.entries(THINGS).map(([kind, { name }]) =>
      thingCard(kind, target(`want ${kind}`, say("Ask for: {card}", { card: name }))),
    );
  }
  const talks = stepOf(scene, "answering_trade") ?? stepOf(scene, "offering_trade");
  if (talks) {
    const values = { who: who(talks.seat), partner: who(talks.partner) };
    return [icon("swap"), h("p", null, sayParts("{who} bargains with {partner}", values))];
  }
  if (view.realms[view.active].unplaced_count && !scene.match.result) return purse(scene);
  if (offered(scene, "end_reinforcements").length) return [lots(scene), partners(scene)];
  const goal = sayCount("The game ends at {count} florin.", "The game ends at {count} florins.", { count: view.goal });
  return h("p.ot-goal", null, goal);
}

/** Those out of reach stay, dimmed, so that a touch can ask why. @param {Scene} scene */
const lots = ({ catalogue, target, leadsTo }) =>
  Array.from({ length: catalogue.purchases_per_turn }, (_, index) => {
    const count = index + 1;
    const name = sayCount("Buy {count}", "Buy {count}", { count });
    return h(
      "div.ot-lot.ot-choice",
      target(`lot ${count}`, leadsTo(`lot ${count}`)[0]?.label ?? name),
      backs(count),
      h("b", null, name),
      String(florinsOf(count * catalogue.thing_price)),
    );
  });

/** @param {Scene} scene */
const partners = (scene) =>
  h(
    "div.ot-partners",
    null,
    say("Trade with:"),
    rivalsOf(scene).map((seat) => {
      const name = scene.names[seat];
      const props = scene.target(`partner ${seat}`, say("Trade with {name}", { name }));
      return h("div.ot-partner.ot-choice", props, h("span.abridged", null, seatName(seat, name)));
    }),
  );

/** Money just drawn or looted. @param {Scene} scene */
function purse(scene) {
  const { view, names, target } = scene;
  const { unplaced, unplaced_count: count } = view.realms[view.active];
  const who = seatName(view.active, names[view.active]);
  if (!unplaced) return [hoard(count), h("p", null, sayParts("{who} hides new money", { who }))];
  return [
    heapsOf(unplaced)
      .reverse()
      .map(({ florins, copies }) => {
        // Translators: {count} money cards, each worth {florins}.
        const label = sayCount("New money: {count} worth {florins}", "New money: {count} worth {florins}", {
          count: copies,
          florins,
        });
        const props = { key: florins, ...target(`purse ${florins}`, label) };
        return coin(florins, props, copies > 1 && h("sup", null, `×${copies}`));
      }),
    offered(scene, "place_rest").length > 0 &&
      h("div.ot-lot", target("purse", say("All the new money")), h("b", null, sayIn("the new money", "All"))),
    h("small.ot-source", null, source(scene)),
  ];
}

/** Where the new money came from, and what it adds up to. @param {Scene} scene */
function source({ log }) {
  const turn = log.slice(log.findLastIndex(({ type }) => type === "turn_began"));
  // An income comes in two draws if the deck runs out in the middle of it.
  const income = turn.filter(({ type }) => type === "money_drawn").flatMap(({ cards }) => cards);
  if (income.length) {
    return sayParts("Income, a card for each castle, town, port, market and abbey: {sum}", {
      sum: h("b", null, sumOf(income)),
    });
  }
  const loot = turn.findLast(({ type }) => type === "looted");
  return loot && say("Loot: {sum}", { sum: sumOf(loot.cards) });
}
