/** The middle of the table: the turn's phases, the decks, and the business in hand. */

import { h, seatName } from "/client/kit.js";
import { icon } from "./art.js";
import { business } from "./business.js";
import { THINGS, asRead, coin } from "./cards.js";
import { say, sayIn } from "./texts.js";
import { stepOf } from "./view.js";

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
    { key: "table", "aria-label": say("The table") },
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
      deck("things", view.things, thing && discarded(scene, thing)),
      deck("money", view.money, florins !== undefined && coin(florins, { title: say("Last discard") })),
    ),
  );
}

/** @param {Scene} scene @param {string} kind */
const discarded = ({ readable }, kind) =>
  h(
    "div.ot-discard",
    { ...readable(asRead(kind)), title: say("Last discard: {card}", { card: THINGS[kind].name }) },
    icon(kind),
  );

/** @param {keyof DECKS} kind @param {{deck_count: number, times_run_out: number}} supply @param {Child} discard */
const deck = (kind, { deck_count: count, times_run_out: renewals }, discard) =>
  h(
    "div.ot-supply",
    null,
    h("div.ot-deck", { class: `ot-${kind}` }, renewals ? say("last deck") : DECKS[kind], h("b", null, count)),
    discard,
  );
