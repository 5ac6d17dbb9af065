/** What to do now. The action bar is always in sight, so it also carries the player's means and the warnings. */

import { h } from "/client/kit.js";
import { warnings } from "./forecast.js";
import { figure, icon } from "./icons.js";
import { say, sayCount } from "./texts.js";
import { editionOf } from "./view.js";

/** @import { Scene, Step } from "./view.js" */

/** @type {Record<string, (step: Step, scene: Scene) => string>} */
const PROMPTS = {
  acting: (_step, { view, match, picked }) => {
    if (picked.length) return say("Choose what to do with it.");
    if (match.actions.every(({ type }) => ["end_turn", "undo", "destroy"].includes(type)))
      return say("You can afford nothing more.");
    return view.round === 1 ? say("Take cards from the row.") : say("Touch a lit card or piece.");
  },
  politics: ({ second }, { match }) => {
    if (!match.actions.some(({ card }) => card))
      return say("Politics: you have nothing to play, so pass to your actions.");
    return second
      ? say("Politics: play a second lit card, or pass to your actions.")
      : say("Politics: play one lit card, or pass to your actions.");
  },
  answering_pact: ({ other }, { names }) => say("{who} offers you a pact.", { who: names[other] }),
  bidding: (_step, { match }) =>
    match.actions.some(({ type }) => type === "bid")
      ? say("Bid the force that you would send, or pass for good.")
      : say("You cannot outbid that."),
  colonising: ({ total, bid }) =>
    say("Send units and bonus cards: your force is {total}, and you bid {bid}.", { total, bid }),
  attacking: ({ total }) => say("You attack with {total}. Sacrifice units to add to it, or commit.", { total }),
  defending: ({ total, attack }) =>
    say("You defend with {total} against {attack}. Add what is lit, or commit.", { total, attack }),
  discarding: ({ count }) => sayCount("Discard {count} military card.", "Discard {count} military cards.", { count }),
  choosing_goods: ({ amount }) => (amount < 0 ? say("Choose what to lose.") : say("Choose what to gain.")),
  plundering: () => say("Choose your plunder."),
  losing_workers: ({ count }) =>
    sayCount(
      "You lose {count} worker. Touch the card that gives one up.",
      "You lose {count} workers. Touch the card that gives one up.",
      { count },
    ),
  demolishing: () => say("Touch the building to destroy."),
  raiding: () => say("Touch the building to raid."),
  losing_colony: () => say("Touch the colony that you lose."),
  ruining_wonder: () => say("Touch the wonder that falls into ruin."),
  annexing: () => say("Touch the colony to annex."),
  eliminating: () => say("Touch the card to remove from the game."),
  seizing_technology: ({ amount }) =>
    sayCount(
      "Seize a technology, or pass to take up to {count} science.",
      "Seize a technology, or pass to take up to {count} science.",
      { count: amount },
    ),
  giving_up_tokens: () => say("Touch the card that gives up a blue token."),
  acting_freely: ({ card }, scene) =>
    say("{card}: take its offer, or pass.", { card: editionOf(scene).cards[card].name }),
  swapping_goods: () => say("Touch your pact to pay 1 of the other good instead, or pass."),
  taking_cards: ({ budget }) =>
    sayCount(
      "Take cards from the row for up to {count} civil action, or pass.",
      "Take cards from the row for up to {count} civil actions, or pass.",
      { count: budget },
    ),
  facing_corruption: ({ seat }, { view }) =>
    view.players[seat].turn.food_for_resource
      ? say("Throwing one food or resource away would lower your corruption.")
      : say("Throwing one resource away would lower your corruption."),
};

/** @param {Scene} scene */
export function prompt(scene) {
  const [step] = scene.match.steps;
  const me = scene.view.players[scene.seat ?? 0];
  if (step?.seat !== scene.seat) return say("You may still take your move back.");
  if (scene.ready.length) return say("Confirm it, or cancel.");
  const words = PROMPTS[step.type]?.(step, scene);
  if (step.type !== "acting") return words;
  const [warning] = warnings(me).map(([headline]) => headline);
  return [
    h("span.tta-hint", null, `${words} `),
    h(
      "span.tta-price.tta-means",
      null,
      figure("civil_actions", me.civil_actions_left),
      figure("military_actions", me.military_actions_left),
      figure("science", me.science),
      figure("food", me.food),
      figure("resources", me.resources),
    ),
    warning && h("span.tta-warning", { class: me.forecast.uprising && "tta-dire" }, icon("warning"), warning),
  ];
}
