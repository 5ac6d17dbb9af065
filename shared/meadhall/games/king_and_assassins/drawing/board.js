/** King & Assassins: touch a figure, then where it goes or whom it strikes. */

import { h } from "/client/kit.js";
import { notes, roundCard } from "./ledger.js";
import { streets } from "./streets.js";
import { say, sayCount } from "./texts.js";

export { card } from "./cards.js";
export { breakdown, endings, tells } from "./telling.js";
export const guide = () => import("./guide.js");

/** @import { Action, Touches } from "/client/kit.js" */
/** @import { Scene, Sight } from "./view.js" */

const BLOWS = ["capture", "kill", "wound"];

/** @param {Action} action @param {Sight} sight @returns {Touches | null} */
export function touches(action, { view }) {
  switch (action.type) {
    case "choose_assassins":
      return [action.citizens];
    case "step":
      return [action.figure, `square ${action.to}`];
    case "push":
      return [action.figure, view.figures.find(({ square }) => `${square}` === `${action.to}`)?.id ?? ""];
    case "capture":
    case "kill":
      return [action.figure, action.target];
    case "wound":
      return [action.figure, "king"];
    case "escape":
      return ["king", `gate ${view.figures.find(({ id }) => id === "king")?.square}`];
    case "reveal":
      return [action.figure];
    default:
      return null;
  }
}

/** @param {Action} action */
export const confirms = (action) => ["choose_assassins", "reveal"].includes(action.type);

/** @param {Action} action */
export const staysPicked = (action) => (action.figure ? [action.figure] : []);

/** @param {Sight} _sight @param {number} seat */
export const seatNote = (_sight, seat) => [say("King"), say("Assassins")][seat];

/** @param {Scene} scene */
export function prompt({ view, picked, ready, catalogue, match }) {
  if (!view.assassins_chosen) {
    const count = catalogue.assassins - picked.length;
    if (!count) return say("Are these your assassins?");
    return sayCount(
      "Touch {count} citizen to be your secret assassin.",
      "Touch {count} citizens to be your secret assassins.",
      { count },
    );
  }
  if (picked.length > 1 && ready.length) return say("Choose what to do.");
  if (picked.length) {
    const purse = { points: view.points[purseOf(picked[0])] };
    return match.actions.some(({ type, figure }) => figure === picked[0] && BLOWS.includes(type))
      ? say("Move or strike. You have {points} AP.", purse)
      : say("Where to? You have {points} AP.", purse);
  }
  if (match.actions.some((action) => action.info)) return say("Touch one of your figures.");
  return say("No figure can move any more. End the turn.");
}

/** @param {string} figure */
const purseOf = (figure) => (figure === "king" ? "king" : figure.startsWith("knight") ? "knights" : "citizens");

/** @param {Scene} scene */
export const draw = (scene) => h("div.ka", null, roundCard(scene), streets(scene), notes(scene));
