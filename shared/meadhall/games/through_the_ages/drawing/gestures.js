/** Which things are touched for each action. A card is only ever picked up: its deed is a touch of its own. */

import { editionOf } from "./view.js";

/** @import { Action, Touches } from "/client/kit.js" */
/** @import { Card, Player, Sight, Table } from "./view.js" */

export const UNUSED = "unused worker";
export const GROW = "yellow bank";

/** @param {number | null} seat @param {string} card */
export const inPlay = (seat, card) => `play ${card} ${seat}`;

/** @param {string} card */
export const inHand = (card) => `hand ${card}`;

/** @param {string} card */
export const upgradeFrom = (card) => `do upgrade ${card}`;

/** @param {Action} action @param {Sight} sight @returns {Touches | null} */
export function touches(action, sight) {
  const own = ownTouches(action, sight);
  const kind = editionOf(sight).cards[action.using]?.kind;
  if (!own || !kind || kind === "event") return own;
  return [kind === "action" ? inHand(action.using) : inPlay(sight.seat, action.using), ...own];
}

/** @param {Action} action @param {Sight} sight @returns {Touches | null} */
function ownTouches(action, { seat, view, match }) {
  const { type, card, revolution, count, wonder, option, side } = action;
  const deed = ["do", revolution ? "revolution" : type, count, wonder, option, side].filter(Boolean).join(" ");
  switch (type) {
    case "take_card":
      return [`row ${action.space}`, deed];
    case "increase_population":
      return [GROW];
    case "build":
      return [inPlay(seat, card), deed];
    case "upgrade":
      return [inPlay(seat, action.to), upgradeFrom(card)];
    case "build_stages":
      return [inPlay(seat, view.players[seat ?? 0].unfinished_wonder ?? ""), deed];
    case "develop":
    case "play_leader":
    case "play_action_card":
    case "play_tactic":
    case "prepare_event":
    case "play_bonus":
    case "discard_for_bonus":
    case "discard":
      return [inHand(card), deed];
    case "attack":
    case "offer_pact":
      return [inHand(card), `rival ${action.target ?? action.partner}`, deed];
    case "destroy":
    case "use_ability":
    case "cancel_pact":
    case "lose_worker":
    case "give_up_token":
    case "give_up":
      return [inPlay(seat, card), deed];
    case "demolish":
    case "seize":
    case "eliminate":
      return [inPlay(action.owner ?? match.steps[0].other, card), deed];
    case "copy_tactic":
      return [`common ${card}`, deed];
    case "sacrifice":
      return [`unit ${card}`];
    case "bid":
      return [`bid ${action.force}`];
    case "choose_goods":
      return [`goods ${action.food} ${action.resources}`];
    case "resign":
      return ["resign"];
    default:
      return null;
  }
}

/** @param {Action} action */
export const confirms = ({ type }) => ["bid", "resign"].includes(type);

/** The card with the costs that it has for the player who holds it. @param {Card} card @param {Player} player */
export function heldBy(card, { civil_hand: hand, workplaces }) {
  const [held, place] = [hand.find((one) => one.card === card.id), workplaces.find((one) => one.card === card.id)];
  if (place) return { ...card, science: undefined, build: place.build_cost };
  return { ...card, science: held?.science_cost ?? card.science, revolution: held?.revolution_cost ?? card.revolution };
}

/** The card that a name stands for, if any. @param {Table} table @param {string} name */
export function cardNamed({ view, cards, seat }, name) {
  const [place, which, owner = seat] = name.split(" ");
  if (place === "row") return cards[view.row[Number(which) - 1].card ?? ""];
  if (place === "play" || place === "hand") return heldBy(cards[which], view.players[Number(owner)]);
  return place === "common" ? cards[which] : undefined;
}

/** The first touches that lie in a civilisation, when the question is put somewhere else. @param {Sight} sight */
export function stagedNames(sight) {
  const { actions, steps } = sight.match;
  const firsts = steps[0]?.type === "acting" ? [] : actions.map((action) => String(touches(action, sight)?.[0]));
  return new Set(firsts.filter((name) => name.startsWith("play ") || name === GROW));
}

/** All that may be touched next. @param {Table} table */
export function litNames(table) {
  const names = table.match.actions.flatMap((action) => touches(action, table)?.flat() ?? []);
  return [...new Set(names)].filter((name) => table.leadsTo(name).length);
}

/** The action that touching this now would play. @param {Table} table @param {string} name */
export const playedBy = (table, name) =>
  table.leadsTo(name).find((action) => touches(action, table)?.flat().length === table.picked.length + 1);
