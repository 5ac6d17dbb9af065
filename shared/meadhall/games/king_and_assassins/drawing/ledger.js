/** Beside the town: the round's card with the points that are left, the king's health, and who is out. */

import { h } from "/client/kit.js";
import { figureArt, figureName } from "./figures.js";
import { say, sayCount } from "./texts.js";

/** @import { Kind, Scene } from "./view.js" */

/** @type {["king" | "knights" | "citizens", Kind, string][]} */
const SPENDERS = [
  ["king", "king", say("King")],
  ["knights", "knight", say("Knights")],
  ["citizens", "citizen", say("Citizens")],
];

/** @param {Scene} scene */
export function ledger({ view, catalogue }) {
  const rounds = view.round + view.cards_left.length;
  const shackles = view.cards_left.filter((card) => card.shackles).length;
  const lives = catalogue.wounds_to_kill;
  return h(
    "div.ka-ledger",
    null,
    h(
      "section.ka-card",
      { key: view.round },
      h(
        "h3",
        null,
        view.round ? say("Round {round} of {rounds}", { round: view.round, rounds }) : say("Before the first round"),
      ),
      SPENDERS.map(([who, kind, title]) =>
        h(
          "div.ka-points",
          null,
          icon(kind, kind),
          h("span", null, title),
          pips(view.points[who], view.card?.[who] ?? 0, pointsLeft),
        ),
      ),
      view.card?.shackles && h("p.ka-shackles", { class: !view.may_capture && "spent" }, say("Shackles: one capture")),
    ),
    h(
      "section.ka-notes",
      null,
      h("h3", null, say("The king's life")),
      h("div.ka-life", null, pips(lives - view.wounds, lives, livesLeft)),
      h("h3", null, say("Still to come")),
      h(
        "p",
        null,
        sayCount("{count} card, {shackles} with shackles", "{count} cards, {shackles} with shackles", {
          count: view.cards_left.length,
          shackles,
        }),
      ),
      removed(say("Captured"), view.captured, view),
      removed(say("Killed"), view.killed, view),
    ),
  );
}

/** @param {Kind} kind @param {string} id */
const icon = (kind, id, isSecret = false) =>
  h("svg.ka-icon", { viewBox: "-30 -30 60 60", "aria-hidden": true }, figureArt(kind, id, { isSecret }));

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

/** @param {string} heading @param {string[]} ids @param {Scene["view"]} view */
function removed(heading, ids, { revealed, assassins }) {
  /** @param {string} id */
  const shown = (id) => {
    const kind = id.startsWith("knight") ? "knight" : revealed.includes(id) ? "assassin" : "citizen";
    return h(
      "span",
      { role: "img", "aria-label": figureName(id) },
      icon(kind, id, kind === "citizen" && assassins?.includes(id)),
    );
  };
  return ids.length > 0 && [h("h3", null, heading), h("div", null, ids.map(shown))];
}
