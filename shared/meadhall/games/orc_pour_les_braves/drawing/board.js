/** De l'Orc pour les braves: one touch claims a pile, and two cancel a card. In the war, touch cards and stacks. */

import { h } from "/client/kit.js";
import { sheet } from "./art.js";
import { campsView } from "./camps.js";
import { ringView } from "./ring.js";
import { keyView } from "./story/reading.js";
import { say, sayCount } from "./texts.js";
import { hasStep, isDealing, isLastChance, isOffered } from "./view.js";
import { fieldView, peoplesView } from "./war.js";

/** @import { Action, Child, Touches } from "/client/kit.js" */
/** @import { Scene, Sight } from "./view.js" */

export { breakdown, endings } from "./story/ending.js";
export { card } from "./story/reading.js";
export { report } from "./story/report.js";
export { tells } from "./story/tells.js";
export const guide = () => import("./story/guide.js");

const CONFIRMED = ["plan_recruitments", "plan_desertions", "name_champion", "demand", "hire", "raid"];

/** By the first of these action types that is on offer. */
const PROMPTS = Object.entries({
  ready: say("Cards will fall on a timer. One touch recruits a pile, once the start card is up."),
  recruit: say("Touch a pile to recruit it, or your red cross first to cancel its top card."),
  desert: say("To cancel a top card, touch your red cross and then the pile."),
  plan_recruitments: say("In secret: touch the piles to recruit, the more urgent first, if you like."),
  plan_desertions: say("In secret: touch piles to cancel their top cards, if you like."),
  name_champion: say("Touch the camp of your champion. You score what it scores."),
  demand: say("Your spy may take a card: touch one in a rival's camp."),
  name_people: say("Touch the people that fights next."),
  hire: say("In secret: touch the mercenaries that join your stack."),
  raid: say("Your commando may remove a random card: touch a rival's troops or mercenaries."),
});

/** @param {Action} action @param {Sight} sight @returns {Touches | null} */
export function touches(action, { seat }) {
  const piles = action.piles?.map((/** @type {number} */ pile) => `pile ${pile}`);
  switch (action.type) {
    case "recruit":
      return [`pile ${action.pile}`];
    case "desert":
      return ["desertion", `top ${action.card}`];
    case "plan_recruitments":
      return piles;
    case "plan_desertions":
      return [piles];
    case "name_champion":
      return [`camp ${action.seat}`];
    case "demand":
      return [`army ${action.seat} ${action.kind}`];
    case "name_people":
      return [`people ${action.people}`];
    case "hire":
      return [action.mercenaries.map((/** @type {string} */ kind) => `army ${seat} ${kind}`)];
    case "raid":
      return [`stack ${action.seat} ${action.back}`];
    default:
      return null;
  }
}

/** A live claim goes at once, unless it would be wasted. @param {Action} action */
export const confirms = (action) => CONFIRMED.includes(action.type) || Boolean(action.info?.wasted);

/** @param {Sight} sight @param {number} seat */
export const seatNote = ({ view }, seat) => sayCount("{count} pt", "{count} pts", { count: view.camps[seat].score });

/** @param {Scene} scene */
export function prompt(scene) {
  if (scene.picked.includes("desertion")) return say("Touch the pile whose top card deserts.");
  if (scene.ready.some(({ info }) => info?.wasted)) return say("That pile has an owner, so your card would be wasted.");
  if (isLastChance(scene) && isOffered(scene, "recruit")) return say("Last chance: touch a pile to recruit it.");
  return PROMPTS.find(([type]) => isOffered(scene, type))?.[1] ?? say("You have nothing to decide.");
}

/** @param {Scene} scene */
export const draw = (scene) => h("div.orc", null, sheet, ...sections(scene), keyView(scene));

/** What matters now comes first. @param {Scene} scene @returns {Child[]} */
function sections(scene) {
  const camps = campsView(scene);
  if (isDealing(scene)) return [ringView(scene), camps];
  if (scene.view.piles.length) return [camps, ringView(scene)];
  return hasStep(scene, "spying") ? [camps, peoplesView(scene)] : [peoplesView(scene), fieldView(scene), camps];
}
