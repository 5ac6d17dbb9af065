/** How the log and the news tell each event: its place in the round, its weight, its cards, and where it happens. */

import { UNUSED, inPlay } from "../gestures.js";
import { say } from "../texts.js";
import { editionOf } from "../view.js";

/** @import { GameEvent, Telling } from "/client/kit.js" */
/** @import { Card, Sight } from "../view.js" */

const MAJOR = new Set([
  "last_round_began",
  "final_scoring_began",
  "civilisation_fell",
  "event_revealed",
  "colony_gained",
  "wonder_completed",
  "pact_signed",
  "war_declared",
  "conflict_decided",
]);
/** These lead the news of the player to whom they happen. */
const BLOWS = new Set([
  "uprising_broke_out",
  "worker_lost",
  "wonder_lost",
  "wonder_ruined",
  "leader_lost",
  "colony_lost",
  "actions_forfeited",
]);
const MINOR = new Set([
  "round_began",
  "turn_began",
  "row_swept",
  "cards_dealt",
  "politics_passed",
  "actions_changed",
  "banks_changed",
  "perk_gained",
  "offer_declined",
  "token_given_up",
  "tactic_shared",
  "war_ended",
  "drew_unseen",
  "discarded_unseen",
  "foresaw_unseen",
  "military_cards_discarded",
  "discards_reshuffled",
  "future_became_current",
]);
const AMOUNTS = ["culture", "science", "food", "resources", "change", "yellow", "blue"];
const STRIKING = ["event", "aggression", "war"];

/** @param {GameEvent} event @param {Sight} sight @returns {Telling} */
export function tells(event, sight) {
  const { cards } = editionOf(sight);
  const telling = {
    seat: concerns(event, sight.seat),
    weight: weightOf(event, cards, sight.seat),
    cards: cardsNamed(event, cards),
    at: placesOf(event, sight.seat),
  };
  if (event.type === "round_began") return { ...telling, round: say("Round {round}", { round: event.round }) };
  if (event.type === "final_scoring_began") return { ...telling, round: say("Final scoring"), turn: null };
  return event.type === "turn_began" ? { ...telling, turn: event.seat } : telling;
}

/** What is done to the viewer is their news, whoever did it. @param {GameEvent} event @param {number | null} viewer */
function concerns({ seat, target, loser, pact, war }, viewer) {
  if (viewer !== null && [target, loser, ...(pact?.parties ?? [])].includes(viewer)) return viewer;
  return seat ?? pact?.owner ?? war?.attacker ?? null;
}

/** @param {GameEvent} event @param {Record<string, Card>} cards @param {number | null} viewer @returns {Telling["weight"]} */
function weightOf(event, cards, viewer) {
  const { type, cause, age } = event;
  if (type === "age_began") return age > 0 ? "major" : "minor";
  if (MAJOR.has(type)) return "major";
  if (viewer !== null && concerns(event, viewer) === viewer && isBlow(event, cards)) return "major";
  // The bank's loss raises what the viewer's people eat and need, so it must not pass unmentioned.
  if (type === "banks_changed" && cause === "end_of_the_age" && event.seat === viewer) return undefined;
  // What a turn produces is routine, and its last line gives the total.
  const isRoutine = ["points_changed", "goods_changed"].includes(type) && !cards[cause] && cause !== "famine";
  return isRoutine || MINOR.has(type) ? "minor" : undefined;
}

/** @param {GameEvent} event @param {Record<string, Card>} cards */
function isBlow(event, cards) {
  const { type, cause } = event;
  if (BLOWS.has(type) || ["pact_ended", "technology_seized"].includes(type) || cause === "famine") return true;
  return STRIKING.includes(cards[cause]?.kind) && (type === "destroyed" || AMOUNTS.some((field) => event[field] < 0));
}

/** @param {GameEvent} event @param {Record<string, Card>} cards */
export function cardsNamed(event, cards) {
  const { card, to, using, cause, replaces, pact, war, units = [], impacts = [] } = event;
  const ids = [card, to, using, cause, replaces?.card ?? replaces, pact?.card, war?.card, ...units, ...impacts];
  return ids.concat(event.cards).flatMap((id) => cards[id] ?? []);
}

/** @param {GameEvent} event @param {number | null} viewer */
function placesOf({ type, seat, card, to, space, target }, viewer) {
  if (type === "card_taken") return [`row ${space}`];
  if (type === "event_revealed") return ["event"];
  if (type === "population_increased" && seat === viewer) return [UNUSED];
  if (target !== undefined) return [`standing ${seat}`, `standing ${target}`];
  if (type === "turn_ended" || type === "points_changed") return [`standing ${seat}`];
  return card ? [inPlay(seat, to ?? card)] : [];
}
