/** Walhalla: touch the places of the ship, a berth, the way round, and the land. */

import { h } from "/client/kit.js";
import { sheet } from "./art.js";
import { legend } from "./cards.js";
import { clansView } from "./clans.js";
import { coastView } from "./coast.js";
import { quayView } from "./quay.js";
import { say, sayCount } from "./texts.js";

export { card } from "./cards.js";
export { breakdown, report } from "./scoring/report.js";
export { endings, tells } from "./telling.js";
export const guide = () => import("./guide.js");

/** @import { Action, Touches } from "/client/kit.js" */
/** @import { Scene, Sight } from "./view.js" */

/** @param {string} prefix @param {string[]} names */
const prefixed = (prefix, names) => names.map((name) => prefix + name);

/** @param {Action} action @returns {Touches | null} */
export function touches(action) {
  switch (action.type) {
    case "trade":
      return [prefixed("card ", action.cards)];
    case "draw_ship":
      return ["ships"];
    case "join":
      return [`place ${action.info.place}`];
    case "board":
      return [prefixed("place ", action.places)];
    case "dock":
      return [`fjord ${action.fjord}`, `${action.leading} first`];
    case "land":
      return [`space ${action.space}`];
    case "attack":
      return action.axe ? ["card axe"] : null;
    case "hold":
      return action.shield ? ["card shield"] : null;
    case "play_cards":
      return [[...prefixed("card tribute_", action.tributes), ...prefixed("banner ", action.banners)]];
    default:
      return null;
  }
}

/** @param {Action} action */
export const confirms = (action) => ["trade", "attack", "hold", "play_cards"].includes(action.type);

/** @param {Sight} sight @param {number} seat */
export const seatNote = ({ view }, seat) => sayCount("{count} pt", "{count} pts", { count: view.clans[seat].score });

/** @param {Scene} scene */
export function prompt({ match, picked, leadsTo, catalogue, view }) {
  switch (match.actions.find(({ type }) => type !== "undo")?.type) {
    case "trade":
    case "draw_ship":
      return sayCount(
        "Touch the ships to draw one, or {count} card to trade for a Viking.",
        "Touch the ships to draw one, or {count} cards to trade for a Viking.",
        { count: catalogue.effects.trade_cards },
      );
    case "join":
    case "decline":
      return say("You are invited aboard. Touch your place to sail.");
    case "board":
      return say("Touch the places that your Vikings take.");
    case "dock":
      return picked.length ? say("Which way round?") : dockingPrompt(view);
    case "land":
      return say("Touch the space on which to land.");
    case "attack":
      return leadsTo("card axe").length
        ? say("Touch your Axe to make holding dearer.")
        : say("You attack, and have no Axe to play.");
    case "play_cards":
      if (match.actions.every((action) => !action.tributes?.length && !action.banners?.length))
        return say("You have no card to play at this scoring.");
      return say("In secret: touch the Tributes to play, and a strip's letter on each Banner.");
    default:
      return leadsTo("card shield").length
        ? say("Hold or yield. Touch your Shield to use it.")
        : say("You are attacked. Whoever loses the fight goes to Valhalla.");
  }
}

/** One whose supply is empty was never asked to board. @param {Sight["view"]} view */
function dockingPrompt({ clans, crew, active }) {
  const isAboard = Object.values(crew).some(({ seat }) => seat === active);
  return isAboard || clans[active].supply.length
    ? say("Touch a berth to dock in.")
    : say("Your supply is empty, but the ship must still dock. Touch a berth.");
}

/** @param {Scene} scene */
export const draw = (scene) =>
  h("div.wa", null, sheet, quayView(scene), coastView(scene), clansView(scene), legend(scene));
