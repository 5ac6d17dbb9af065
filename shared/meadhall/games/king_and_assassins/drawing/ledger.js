/** Around the town: the round's card with the points that are left, and who is out. */

import { h } from "/client/kit.js";
import { ROUND_CARD, figureCard } from "./cards.js";
import { figureIcon, figureName, kindOf } from "./figures.js";
import { say, sayCount } from "./texts.js";
import { ASSASSIN_SEAT, KING_SEAT } from "./view.js";

/** @import { Kind, Scene } from "./view.js" */

/** @type {{who: "king" | "knights" | "citizens", kind: Kind, title: string, seat: number}[]} */
const SPENDERS = [
  { who: "king", kind: "king", title: say("King"), seat: KING_SEAT },
  { who: "knights", kind: "knight", title: say("Knights"), seat: KING_SEAT },
  { who: "citizens", kind: "citizen", title: say("Citizens"), seat: ASSASSIN_SEAT },
];

const KIND_NAMES = { king: say("King"), knight: say("Knight"), citizen: say("Citizen"), assassin: say("Assassin") };

/** It must be seen with the question. Once a figure is in hand, the prompt has its points.
 * @param {Scene} scene */
export function roundCard({ view, catalogue, match, picked, readable }) {
  const rounds = view.round + view.cards_left.length;
  const heading = view.round
    ? say("Round {round} of {rounds}", { round: view.round, rounds })
    : say("Before the first round");
  const lives = catalogue.wounds_to_kill;
  return h(
    "section.ka-card",
    { key: view.round, "data-in-view": !picked.length },
    h("h3", null, h("span", readable(ROUND_CARD), heading)),
    h("div.ka-life", { title: say("The king's life") }, pips(lives - view.wounds, lives, livesLeft)),
    SPENDERS.map(({ who, kind, title, seat }) =>
      h(
        "div.ka-points",
        { class: view.card && match.to_act.includes(seat) && "ka-spending", "data-points": who },
        figureIcon(kind, kind),
        h("span.ka-spender", null, title),
        h("b", null, say("{points} AP", { points: view.points[who] })),
        pips(view.points[who], view.card?.[who] ?? 0, pointsLeft),
      ),
    ),
    view.card?.shackles && h("p.ka-shackles", { class: !view.may_capture && "spent" }, say("Shackles: one capture")),
  );
}

/** @param {Scene} scene */
export function notes(scene) {
  const { cards_left, captured, killed } = scene.view;
  const deck = sayCount("{count} card, {shackles} with shackles", "{count} cards, {shackles} with shackles", {
    count: cards_left.length,
    shackles: cards_left.filter((card) => card.shackles).length,
  });
  return h(
    "section.ka-notes",
    null,
    h("h3", null, say("Still to come")),
    h("p", scene.readable(ROUND_CARD), deck),
    figureList(scene, say("Captured"), captured),
    figureList(scene, say("Killed"), killed),
    h("h3", null, say("What each figure can do")),
    h(
      "div.ka-kinds",
      null,
      Object.entries(KIND_NAMES).map(([id, name]) =>
        h("span", scene.readable({ id, name }), figureIcon(/** @type {Kind} */ (id), id), name),
      ),
    ),
  );
}

/** @param {number} left @param {number} count */
const pointsLeft = (left, count) =>
  sayCount("{left} of {count} point left", "{left} of {count} points left", { left, count });

/** @param {number} left @param {number} count */
const livesLeft = (left, count) =>
  sayCount("{left} of {count} life left", "{left} of {count} lives left", { left, count });

/** @param {number} left @param {number} all @param {typeof pointsLeft} inWords */
function pips(left, all, inWords) {
  return h(
    "span.ka-pips",
    { role: "img", "aria-label": inWords(left, all) },
    Array.from({ length: all }, (_, index) => h("i", { class: index >= left && "spent" })),
  );
}

/** @param {Scene} scene @param {string} heading @param {string[]} ids */
function figureList({ view, readable }, heading, ids) {
  /** @param {string} id */
  const shown = (id) => {
    const kind = kindOf(id, view);
    return h(
      "span",
      { key: id, "data-piece": id, "aria-label": figureName(id), ...readable(figureCard(id)) },
      figureIcon(kind, id, kind === "citizen" && view.assassins?.includes(id)),
    );
  };
  return ids.length > 0 && [h("h3", null, heading), h("div.ka-kinds", null, ids.map(shown))];
}
