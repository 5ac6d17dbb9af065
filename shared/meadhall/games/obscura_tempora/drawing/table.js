/** The middle of the table: the turn's phases, the decks, and the business in hand. */

import { h, seatName } from "/client/kit.js";
import { icon } from "./art.js";
import { THINGS, backs, coin, florinsOf, hoard, thingCard } from "./cards.js";
import { siteName } from "./realm.js";
import { say, sayCount, sayIn, sayParts } from "./texts.js";
import { offered, stepOf } from "./view.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Scene } from "./view.js" */

const PHASES = [
  { name: sayIn("phase", "Reinforce"), steps: ["reinforcing", "paying", "offering_trade", "answering_trade"] },
  { name: sayIn("phase", "Attack"), steps: ["attacking", "defending", "placing_loot"] },
  { name: sayIn("phase", "Income"), steps: ["drawing_income", "placing_income"] },
  { name: sayIn("phase", "Build"), steps: ["building"] },
];
const DECKS = { things: sayIn("deck", "Things"), money: sayIn("deck", "Money") };

/** @param {Scene} scene */
export function tableView(scene) {
  const { view, names } = scene;
  const phase = PHASES.findIndex(({ steps }) => steps.some((type) => stepOf(scene, type)));
  const [thing, florins] = [view.things.discards.at(-1), view.money.discards.at(-1)];
  return h(
    "section.ot-table",
    { "aria-label": say("The table") },
    h(
      "div.ot-turn",
      null,
      h("span", null, say("Round {round}", { round: view.round }), " · ", seatName(view.active, names[view.active])),
      h(
        "ol",
        null,
        PHASES.map(({ name }, index) => h("li", { "aria-current": index === phase ? "step" : null }, name)),
      ),
    ),
    h("div.ot-business", null, business(scene)),
    h(
      "div.ot-decks",
      null,
      deck("things", view.things, thing && discarded(thing)),
      deck("money", view.money, florins !== undefined && coin(florins, { title: say("Last discard") })),
    ),
  );
}

/** @param {string} kind */
const discarded = (kind) =>
  h("div.ot-discard", { title: say("Last discard: {card}", { card: THINGS[kind].name }) }, icon(kind));

/** @param {keyof DECKS} kind @param {{deck_count: number, times_run_out: number}} supply @param {Child} discard */
const deck = (kind, { deck_count: count, times_run_out: renewals }, discard) =>
  h(
    "div.ot-supply",
    null,
    h("div.ot-deck", { class: `ot-${kind}` }, renewals ? say("last deck") : DECKS[kind], h("b", null, count)),
    discard,
  );

/** @param {Scene} scene @returns {Child} */
function business(scene) {
  const { view, names, target } = scene;
  /** @param {number} seat */
  const who = (seat) => seatName(seat, names[seat]);
  const attack = stepOf(scene, "defending");
  const payment = stepOf(scene, "paying");
  if (attack) {
    const values = { who: who(attack.seat), site: siteName(attack.site), defender: who(attack.defender) };
    return [thingCard(attack.card), h("p", null, sayParts("{who} attacks {site} of {defender}", values))];
  }
  if (payment) {
    const owed = h("b", null, String(florinsOf(view.owed)));
    return [backs(payment.count), h("p", null, sayParts("{who} still owes {owed}", { who: who(view.active), owed }))];
  }
  if (view.trade?.terms) {
    const { give, want } = view.trade.terms;
    const values = { who: who(view.active), give: thingCard(give), want: thingCard(want) };
    // Translators: {give} and {want} are pictures of cards.
    return h("div.ot-offer", null, sayParts("{who} offers {give} for {want}", values));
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
  if (view.realms[view.active].unplaced_count) return purse(scene);
  if (offered(scene, "buy").length) return lots(scene);
  const goal = sayCount("The game ends at {count} florin.", "The game ends at {count} florins.", { count: view.goal });
  return h("p.ot-goal", null, goal);
}

/** @param {Scene} scene */
const lots = (scene) =>
  offered(scene, "buy").map(({ count, label, info }) =>
    h(
      "div.ot-lot",
      scene.target(`lot ${count}`, label),
      backs(count),
      h("b", null, sayCount("Buy {count}", "Buy {count}", { count })),
      String(florinsOf(info.cost)),
    ),
  );

/** Money just drawn or looted. Equal cards lie in one heap. @param {Scene} scene */
function purse(scene) {
  const { view, names, target } = scene;
  const { unplaced, unplaced_count: count } = view.realms[view.active];
  const who = seatName(view.active, names[view.active]);
  if (!unplaced) return [hoard(count), h("p", null, sayParts("{who} hides new money", { who }))];
  return [
    [...new Set(unplaced)].reverse().map((florins) => {
      const copies = unplaced.filter((other) => other === florins).length;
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
  ];
}
