/** How the log and the news tell each event. Nobody has turns here, so a round falls into its deal and its battles. */

import { asRead } from "../cards.js";
import { say } from "../texts.js";

/** @import { GameEvent, Telling } from "/client/kit.js" */
/** @import { Card, Sight } from "../view.js" */

/** @param {GameEvent} event @param {Sight} sight @returns {Telling} */
export function tells(event, sight) {
  /** @type {Card[]} */
  const named = event.cards ?? (event.card ? [event.commando ?? [], event.card].flat() : []);
  const cards = new Map(named.map((card) => [card.kind, asRead(sight, card)]));
  return { cards: [...cards.values()], ...told(event, sight.seat) };
}

/** @param {GameEvent} event @param {number | null} own @returns {Telling} */
function told(event, own) {
  /** @param {number} seat @returns {Telling["weight"]} */
  const costing = (seat) => (seat === own ? "major" : "usual");
  switch (event.type) {
    case "round_began":
      return { round: say("Round {round}", { round: event.round }), seat: event.wizard, weight: "major" };
    case "cards_dealt":
      return { weight: "minor" };
    case "start_card_turned":
      return { weight: "usual" };
    case "recruitment_placed":
      return { weight: event.wasted ? costing(event.seat) : "usual", at: [`pile ${event.pile}`] };
    case "desertion_placed":
      return { weight: "usual", at: [`pile ${event.pile}`] };
    case "placement_returned":
      return { weight: costing(event.seat), at: [`pile ${event.pile}`] };
    case "champion_named":
      return { turn: null, seat: event.wizard, weight: costing(event.champion), at: [`camp ${event.champion}`] };
    case "piles_handed_out":
      return { weight: "usual" };
    case "card_taken":
      return { weight: costing(event.victim), at: [`camp ${event.victim}`, `camp ${event.seat}`] };
    case "giants_quarrelled":
      return { weight: costing(event.seat), at: [`camp ${event.seat}`] };
    case "battle_began":
      return { turn: null, weight: "usual", at: [`people ${event.people}`] };
    case "stack_raided":
      return { weight: costing(event.victim), at: [`camp ${event.victim}`] };
    case "stacks_turned":
      return { weight: "usual", at: [`people ${event.battle.people}`] };
    case "points_scored":
      return { weight: "major" };
    case "seat_ready":
    case "seat_passed":
    case "choice_sealed":
    case "placements_planned":
    case "plans_opened":
    case "spy_discarded":
    case "mercenaries_hired":
    case "stacks_laid":
    case "commandos_kept":
      return { weight: "minor" };
    default:
      return {};
  }
}
