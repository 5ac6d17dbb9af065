/** How the log and the news tell each event, and how the end is worded. */

import { entryOf } from "./cards.js";
import { say, sayCount } from "./texts.js";

/** @import { GameEvent, Telling } from "/client/kit.js" */
/** @import { ScoringCards, Sight } from "./view.js" */

const SCORING_OPENERS = ["cards_sealed", "hidden_cards_sealed", "strip_scored"];

/** @param {GameEvent} event @param {Sight} sight @returns {Telling} */
export function tells(event, sight) {
  const { cards = [], ...telling } = byType(event, sight);
  return {
    ...telling,
    ...(opensScoring(event, sight) && { turn: null }),
    cards: [...new Set(cards)].map((id) => entryOf(sight, id)),
  };
}

/** @param {GameEvent} event @param {Sight} sight @returns {Omit<Telling, "cards"> & {cards?: string[]}} */
function byType(event, sight) {
  const at = [`space ${event.space}`];
  /** What befalls one's own Vikings leads the news. @param {...{seat: number}} vikings */
  const weightOf = (...vikings) => (vikings.some(({ seat }) => seat === sight.seat) ? "major" : "usual");
  switch (event.type) {
    case "invasion_began":
      return { round: say("Invasion {number}", { number: event.invasion }), seat: event.starter, weight: "major" };
    case "turn_began":
      return { turn: event.seat, weight: "minor" };
    case "card_drawn":
      return { cards: [event.card] };
    case "cards_traded":
      return { seat: event.viking.seat, cards: event.cards };
    case "viking_boarded":
      return { seat: event.viking.seat, at: [`place ${event.place}`] };
    case "viking_turned_back":
      return { seat: event.viking.seat };
    case "viking_landed":
      return { seat: event.viking.seat, at };
    case "fight_began":
      return { seat: event.attacker.seat, at };
    case "axe_played":
      return { cards: ["axe"] };
    case "shield_played":
      return { cards: ["shield"] };
    case "space_held":
    case "space_yielded":
      return { seat: event.defender.seat, at, weight: weightOf(event.attacker, event.defender) };
    case "cards_sealed":
    case "cards_shown":
      return { cards: cardsOf(event.choice) };
    case "points_scored":
      return { cards: event.source === "forests" ? ["forest"] : event.source === "wheat" ? ["wheat"] : [] };
    case "strip_scored":
    case "valhalla_scored":
      return { seat: null, weight: "major" };
    case "ship_drawn":
    case "ship_docked":
    case "guest_declined":
    case "land_cleared":
      return {};
    default:
      return { weight: "minor" };
  }
}

/** @param {ScoringCards} choice */
const cardsOf = ({ tributes, banners }) => [
  ...tributes.map((terrain) => `tribute_${terrain}`),
  ...banners.map(() => "banner"),
];

/** No event announces a scoring, so its first one ends the last turn. @param {GameEvent} event @param {Sight} sight */
function opensScoring(event, { log }) {
  if (!SCORING_OPENERS.includes(event.type)) return false;
  const docking = log.findLastIndex(({ type, version }) => type === "ship_docked" && version <= event.version);
  return log.slice(docking).find(({ type }) => SCORING_OPENERS.includes(type)) === event;
}

export const endings = {
  /** @param {Sight} sight */
  final_scoring({ match, names, view }) {
    const { ranks, scores } = /** @type {{ranks: number[], scores: number[]}} */ (match.result);
    const count = Math.max(...scores);
    const [tied, who] = [
      names.filter((_, seat) => scores[seat] === count),
      names.filter((_, seat) => ranks[seat] === 1),
    ];
    if (tied.length === 1)
      return sayCount(
        "{who} ended the last invasion ahead, with {count} point.",
        "{who} ended the last invasion ahead, with {count} points.",
        { who, count },
      );
    const fallen = view.clans[ranks.indexOf(1)].valhalla.length;
    return who.length < tied.length
      ? say("{tied} tied at {score}. The most Vikings in Valhalla break the tie: {fallen}, for {who}.", {
          tied,
          score: count,
          who,
          fallen,
        })
      : say("{tied} tied at {score}, and have equally many Vikings in Valhalla.", { tied, score: count });
  },
};
