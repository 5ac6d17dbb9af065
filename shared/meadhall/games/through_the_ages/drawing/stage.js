/** The scene that interrupts a turn: an auction, a fight, a pact on offer, or the choice that a card puts. */

import { h, seatClass, seatName } from "/client/kit.js";
import { growth } from "./banks.js";
import { cardThing, emblem, face, shortName, tint } from "./cards.js";
import { GROW, cardNamed } from "./gestures.js";
import { hands } from "./hands.js";
import { figure, signed, times } from "./icons.js";
import { stake } from "./scenes/stake.js";
import { say, sayIn, sayParts } from "./texts.js";
import { thing } from "./things.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Step, Table } from "./view.js" */

/** @type {Record<string, (table: Table, step: Step) => Child>} */
const SCENES = {
  bidding: auction,
  colonising: (table, step) => [
    gauges([
      [who(table, step.seat), step.total, step.seat],
      [say("The bid"), step.bid, null],
    ]),
    units(table, step),
  ],
  attacking: (table, step) => fight(table, step, table.view.players[step.other].ratings.strength.value),
  defending: (table, step) => fight(table, step, step.attack),
  answering_pact: pactOffer,
};

/** Why a choice is put, where no card is its cause. @type {Record<string, string>} */
const CAUSES = {
  discarding: say("You hold more military cards than your hand limit allows."),
  giving_up_tokens: say("Your blue bank is empty, so the token must come from your stores."),
  facing_corruption: say("A token that goes back to your blue bank can lift it into a band with less corruption."),
};

/** @param {Table} table */
export function stage(table) {
  const { step, cards } = table;
  if (!step || table.match.result || ["acting", "politics"].includes(step.type)) return null;
  const card = cards[step.card ?? step.pact?.card ?? step.cause];
  const isAsked = table.match.actions.length > 0 && step.seat === table.seat;
  const pieces = [...goods(table), ...candidates(table)];
  if (!card && !(isAsked && CAUSES[step.type])) return null;
  return h(
    "section.tta-stage",
    {
      key: `${card?.id} ${isAsked}`,
      class: card && tint(card),
      "aria-label": card?.name ?? say("A choice"),
    },
    !card && h("p", { "data-in-view": true }, CAUSES[step.type]),
    card &&
      h(
        "div.tta-cause",
        { "data-in-view": true },
        h("span.tta-seal", null, emblem(card)),
        h("h3", null, card.name),
        h("p", null, card.text),
      ),
    h(
      "div.tta-scene",
      null,
      SCENES[step.type]?.(table, step) ??
        (!isAsked && h("p", null, sayParts("{who} must choose.", { who: who(table, step.seat) }))),
      pieces.length > 0 && "other" in step && h("p", null, sayParts("From {who}:", { who: who(table, step.other) })),
      "budget" in step &&
        h("p", null, sayParts("Left to spend: {actions}", { actions: figure("civil_actions", step.budget) })),
      h("div.tta-fan", null, pieces),
      isAsked && hands(table, table.view.players[step.seat], true),
    ),
  );
}

/** @param {Table} table @param {number} seat */
const who = (table, seat) => seatName(seat, table.names[seat]);

/** @param {Table} table @param {Step} step */
function auction(table, step) {
  /** @param {number} seat */
  const standing = (seat) => {
    const bidder = who(table, seat);
    if (seat === step.leader) return sayParts("{who} leads with {bid}", { who: bidder, bid: h("b", null, step.bid) });
    if (seat === step.seat) return sayParts("{who} is to bid", { who: bidder });
    if (step.waiting.includes(seat)) return sayParts("{who} waits", { who: bidder });
    return sayParts("{who} has passed", { who: bidder });
  };
  const bids = table.match.actions.filter(({ type }) => type === "bid");
  const beyond = (bids.at(-1)?.force ?? step.bid) + 1;
  return [
    h(
      "div.tta-chips",
      null,
      table.view.order.map((seat) => h("span.tta-bidder", null, standing(seat))),
    ),
    h(
      "div.tta-fan",
      null,
      bids.map(({ force, label }) => h("div.tta-coin", thing(table, `bid ${force}`, label), force)),
      table.seat === step.seat && h("div.tta-coin.tta-beyond", table.target(`bid ${beyond}`, String(beyond)), beyond),
    ),
  ];
}

/** @param {Table} table @param {Step} step @param {number} against */
function fight(table, step, against) {
  const [attacker, defender, lead] =
    step.type === "attacking"
      ? [step.seat, step.other, step.total - against]
      : [step.other, step.seat, against - step.total];
  /** @param {number} seat */
  const role = (seat) =>
    seat === attacker
      ? sayParts("{who} attacks", { who: who(table, seat) })
      : sayParts("{who} defends", { who: who(table, seat) });
  return [
    gauges([
      [role(step.other), against, step.other],
      [role(step.seat), step.total, step.seat],
    ]),
    stake(table, table.cards[step.card], attacker, defender, lead),
    units(table, step),
  ];
}

/** @param {[Child, number, number | null][]} sides Each has a name, a force and its seat. */
function gauges(sides) {
  const most = Math.max(1, ...sides.map(([, force]) => force));
  return h(
    "div.tta-gauges",
    { "data-in-view": true },
    sides.map(([name, force, seat]) => [
      h("span", null, name),
      h("span.tta-gauge", { class: seat !== null && seatClass(seat), style: { "--share": force / most } }),
      figure("strength", force),
    ]),
  );
}

/** Each unit as a piece: those that may be sacrificed, and those that already are. @param {Table} table @param {Step} step */
function units(table, step) {
  const pieces = table.view.players[step.seat].workplaces.flatMap(({ card: id, workers }) => {
    const card = table.cards[id];
    const sent = step.units.filter((/** @type {string} */ unit) => unit === id).length;
    const offer = table.match.actions.find((action) => action.type === "sacrifice" && action.card === id);
    return times(offer ? workers : sent, (copy) =>
      h(
        "div.tta-piece",
        copy < sent ? { class: "tta-sent" } : thing(table, `unit ${id}`, offer?.label ?? "", { copy }),
        h("span.tta-seal", { class: tint(card) }, emblem(card)),
        shortName(card),
        copy < sent ? h("b", null, sayIn("unit", "sent")) : figure("strength", card.gives?.strength ?? 0),
      ),
    );
  });
  return h("div.tta-fan", null, pieces);
}

/** @param {Table} table @param {Step} step */
function pactOffer(table, { pact, seat, other }) {
  const sides = pact.parties.map((/** @type {number} */ party, /** @type {number} */ side) =>
    h(
      "span.tta-bidder",
      null,
      sayParts("{who} takes side {side}", { who: who(table, party), side: h("b", null, "AB"[side]) }),
    ),
  );
  return [
    h(
      "p",
      null,
      sayParts("{who} offers this pact to {partner}.", { who: who(table, other), partner: who(table, seat) }),
    ),
    table.cards[pact.card].sides && h("div.tta-chips", null, sides),
  ];
}

/** @param {Table} table */
const goods = (table) =>
  table.match.actions
    .filter(({ type }) => type === "choose_goods")
    .map(({ food, resources, label }) =>
      h(
        "div.tta-piece.tta-goods",
        thing(table, `goods ${food} ${resources}`, label),
        food !== 0 && figure("food", signed(food)),
        resources !== 0 && figure("resources", signed(resources)),
      ),
    );

/** The cards in play among which the choice lies, brought here from whichever board holds them. @param {Table} table */
function candidates(table) {
  const { step } = table;
  return [...table.staged].flatMap((name) => {
    if (name === GROW) return [growth(table, table.view.players[step?.seat], true)];
    const card = cardNamed(table, name);
    if (!card) return [];
    const place = table.view.players[step?.other ?? step?.seat].workplaces.find((one) => one.card === card.id);
    const crew = place && [figure("worker", place.workers), place.tokens > 0 && figure("blue_tokens", place.tokens)];
    return [face(card, cardThing(table, name, card, { copy: 1 }), crew)];
  });
}
