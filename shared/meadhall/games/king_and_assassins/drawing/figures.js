/** The figures, each about 50 high around the origin. Every kind has an outline of its own. */

import { h } from "/client/kit.js";
import { say } from "./texts.js";

/** @import { Kind, Town } from "./view.js" */

const CLOAK = "M-16 22C-16 6-11-2 0-2S16 6 16 22Q0 27-16 22z";
const DAGGER = "M0-12 3-6V3H-3V-6zM-6 3H6V5.5H1.5V11H-1.5V5.5H-6z";
const TUNICS = 4;

/** @param {string} id */
export function figureName(id) {
  const [kind, number] = id.split("-");
  if (kind === "king") return say("King");
  return kind === "knight" ? say("Knight {number}", { number }) : say("Citizen {number}", { number });
}

/** As everybody sees it, on the board or off it. @param {string} id @param {Town} view */
export const kindOf = (id, { revealed }) => /** @type {Kind} */ (revealed.includes(id) ? "assassin" : id.split("-")[0]);

/** A figure for use in text. @param {Kind} kind @param {string} id */
export const figureIcon = (kind, id, isSecret = false) =>
  h("svg.ka-icon", { viewBox: "-30 -30 60 60", "aria-hidden": true }, figureArt(kind, id, { isSecret }));

/** @param {Kind} kind @param {string} id */
export function figureArt(kind, id, { isSecret = false, wounds = 0 } = {}) {
  const number = Number(id.split("-")[1] ?? 0);
  return h(
    "g.ka-art",
    { class: [`ka-${kind}`, `ka-tunic-${number % TUNICS}`] },
    h("ellipse.ka-foot", { cy: 23, rx: 19, ry: 5 }),
    h("path.ka-cloak", { d: CLOAK }),
    h("g", { key: kind }, HEADS[kind]()),
    number > 0 && h("text", { y: 14 }, number),
    isSecret &&
      h("g.ka-secret", { transform: "translate(17 -15)" }, h("circle", { r: 11 }), dagger("rotate(35) scale(.72)")),
    kind === "king" && wounds > 0 && h("path.ka-wound", { d: "M19-16c9 12 7 18 0 18s-9-6 0-18z" }),
  );
}

/** @param {string} transform */
const dagger = (transform) => h("path.ka-steel", { d: DAGGER, transform });

const HEADS = {
  king: () => [
    h("path.ka-ermine", { d: "M-11 1Q0-5 11 1L4 8V24H-4V8z" }),
    h("circle.ka-skin", { cy: -8, r: 9 }),
    h("path.ka-crown", { d: "M-10-12-13-27-5-21 0-29 5-21 13-27 10-12z" }),
  ],
  knight: () => [
    h("path.ka-steel", { d: "M19 22V-14l-2.5-2L20-28l3.5 12-2.5 2V22z" }),
    h("path.ka-steel", { d: "M-10 1V-13Q-10-22 0-25 10-22 10-13V1Q0 5-10 1z" }),
    h("path.ka-visor", { d: "M-7-11H7M0-11V-2" }),
  ],
  citizen: () => [
    h("circle.ka-skin", { cy: -9, r: 9 }),
    h("path.ka-cap", { d: "M-11-11Q-10-22 0-22T11-11Q0-15-11-11z" }),
  ],
  assassin: () => [
    h("path.ka-cloak", { d: "M-12-2Q-14-18 0-27 14-18 12-2 0 5-12-2z" }),
    h("path.ka-shadow", { d: "M-7-5Q-8-14 0-18 8-14 7-5 0-1-7-5z" }),
    h("path.ka-eyes", { d: "M-5-10-2-9M5-10 2-9" }),
    dagger("translate(20 1) rotate(20) scale(1.2)"),
  ],
};
