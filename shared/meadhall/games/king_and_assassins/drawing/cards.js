/** What the reader shows of each figure, of the gates and of the round cards. Every number is the catalogue's. */

import { h } from "/client/kit.js";
import { figureIcon, figureName, kindOf } from "./figures.js";
import { say, sayCount } from "./texts.js";

/** @import { Card, Child } from "/client/kit.js" */
/** @import { Kind, Sight } from "./view.js" */

/** @type {Card} */
export const GATE = { id: "gate", name: say("Castle gate") };
/** @type {Card} */
export const ROUND_CARD = { id: "round-card", name: say("Round cards") };

/** @param {string} id @returns {Card} */
export const figureCard = (id) => ({ id, name: figureName(id) });

/** @param {string} id @param {Sight} sight @returns {Child} */
export function card(id, { view, catalogue }) {
  if (id === ROUND_CARD.id) return roundCards(view, catalogue.round_cards);
  if (id === GATE.id) return h("p", null, gateText(catalogue.costs));
  const kind = kindOf(id, view);
  const { level, climb, drop } = catalogue.costs[kind];
  const steps =
    climb === null
      ? say("A step costs {level} AP. Roofs are out of reach.", { level })
      : say("A step costs {level} AP, a climb onto a roof {climb}, and a jump down {drop}.", { level, climb, drop });
  return h(
    "div.ka-reader",
    null,
    figureIcon(kind, id, kind === "citizen" && view.assassins?.includes(id)),
    h(
      "ul",
      null,
      [steps, ...POWERS[kind](catalogue)].map((sentence) => h("li", null, sentence)),
    ),
  );
}

/** @param {{escape: number}} costs */
const gateText = ({ escape }) =>
  say("From the square in front of a gate, the king enters his castle for {cost} AP, and wins.", { cost: escape });

/** @type {Record<Kind, (catalogue: any) => string[]>} */
const POWERS = {
  king: ({ costs, wounds_to_kill }) => [
    gateText(costs),
    sayCount("He dies of {count} wound.", "He dies of {count} wounds.", { count: wounds_to_kill }),
  ],
  knight: ({ costs }) => [
    say("Stepping onto a citizen or an assassin pushes it one square on, with all who stand behind it."),
    say("Killing a revealed assassin beside him costs {cost} AP.", { cost: costs.kill_assassin }),
    say("Once in a round with shackles, he may capture a citizen beside him for {cost} AP.", { cost: costs.capture }),
    say("Nobody on a roof can be struck or captured from the street."),
  ],
  citizen: () => [
    say("A citizen cannot strike, but stands in the king's way."),
    say("A hidden assassin moves and is captured like any citizen. It can be revealed on its own turn, at no cost."),
  ],
  assassin: ({ costs }) => [
    say("Wounding the king beside it costs {cost} AP.", { cost: costs.wound }),
    sayCount(
      "The assassins may kill {count} knight a round, for {costs} AP.",
      "The assassins may kill {count} knights a round, for {costs} AP in that order.",
      { count: costs.kill_knights.length, costs: costs.kill_knights.map(String) },
    ),
    say("Nobody on a roof can be struck or captured from the street."),
  ],
};

/** @param {Sight["view"]} view @param {Record<string, any>[]} kinds */
function roundCards({ cards_left }, kinds) {
  /** @param {Kind} kind @param {string} label */
  const spender = (kind, label) =>
    h("span", { role: "img", "aria-label": label, title: label }, figureIcon(kind, kind));
  const spenders = [
    spender("king", say("King")),
    spender("knight", say("Knights")),
    spender("citizen", say("Citizens")),
  ];
  const titles = [...spenders, say("Shackles"), say("Still to come")];
  /** @param {Record<string, any>} kind */
  const cells = (kind) => [
    kind.king,
    kind.knights,
    kind.citizens,
    kind.shackles ? "✓" : "–",
    cards_left.filter((left) => Object.entries(left).every(([key, value]) => kind[key] === value)).length,
  ];
  return [
    h(
      "p",
      null,
      say(
        "Each round's card gives action points (AP), and its shackles allow one capture. When the cards run out, the assassins win.",
      ),
    ),
    h(
      "table.figures.ka-deck",
      null,
      h(
        "tr",
        null,
        titles.map((title) => h("th.number", { scope: "col" }, title)),
      ),
      kinds.map((kind) =>
        h(
          "tr",
          null,
          cells(kind).map((cell) => h("td.number", null, cell)),
        ),
      ),
    ),
  ];
}
