/** How the log and the news tell each event, and how the end is explained. */

import { h, seatName } from "/client/kit.js";
import { GATE, ROUND_CARD, figureCard } from "./cards.js";
import { figureIcon, figureName } from "./figures.js";
import { say, sayCount } from "./texts.js";
import { ASSASSIN_SEAT, KING_SEAT } from "./view.js";

/** @import { GameEvent, Telling } from "/client/kit.js" */
/** @import { ReadingSight, Sight } from "./view.js" */

/** @param {GameEvent} event @param {Sight} sight @returns {Telling} */
export function tells(event, { log }) {
  const before = log.findLast(({ version }) => version < event.version);
  const followsTheKing = before?.type === "turn_ended" && before.seat === KING_SEAT;
  const isCitizens = event.figure?.startsWith("citizen") || event.seat === ASSASSIN_SEAT;
  return { ...(followsTheKing && isCitizens && { turn: ASSASSIN_SEAT }), ...byType(event) };
}

/** @param {GameEvent} event @returns {Telling} */
function byType(event) {
  switch (event.type) {
    case "round_began":
      return { round: say("Round {round}", { round: event.round }), turn: KING_SEAT, cards: [ROUND_CARD] };
    case "assassins_chosen":
    case "assassins_hidden":
      return { seat: ASSASSIN_SEAT };
    case "figure_moved":
      // The log has a knight's step after the pushes that it causes.
      return { ...deedOf(event.figure), leads: true };
    case "figure_pushed":
      return { ...deedOf(event.figure), seat: KING_SEAT };
    case "citizen_captured":
    case "assassin_killed":
    case "knight_killed":
      return { ...deedOf(event.figure, event.target), weight: "major" };
    case "assassin_revealed":
      return { ...deedOf(event.figure), weight: "major" };
    case "king_wounded":
      return { ...deedOf(event.figure, "king"), weight: "major" };
    case "king_escaped":
      return { seat: KING_SEAT, weight: "major", cards: [GATE] };
    case "assassins_shown":
      return { seat: ASSASSIN_SEAT, weight: "major", at: event.citizens, cards: event.citizens.map(figureCard) };
    default:
      return { weight: "minor" };
  }
}

/** @param {string[]} figures The one who acts comes first. @returns {Telling} */
const deedOf = (...figures) => ({
  seat: figures[0].startsWith("citizen") ? ASSASSIN_SEAT : KING_SEAT,
  at: figures,
  cards: figures.map(figureCard),
});

/** @param {Sight} sight */
const sides = ({ names }) => ({ king: names[KING_SEAT], assassins: names[ASSASSIN_SEAT] });

/** @type {Record<string, (sight: Sight) => string>} */
export const endings = {
  // Translators: In these four, {king} and {assassins} are the names of the two players.
  king_escaped: (sight) => say("{king} led the king into his castle, past the assassins of {assassins}.", sides(sight)),
  assassins_removed: (sight) =>
    say("The knights of {king} killed or captured every assassin of {assassins}.", sides(sight)),
  king_killed: (sight) => say("The assassins of {assassins} killed the king, whom {king} was guarding.", sides(sight)),
  rounds_over: (sight) =>
    say("{assassins} held the king up until the cards ran out, so {king} came too late.", sides(sight)),
};

/** There are no points, so this shows how near each side came. @param {ReadingSight} sight */
export function breakdown(sight) {
  const { view, names, catalogue, readable } = sight;
  const rounds = view.round + view.cards_left.length;
  const assassins = view.assassins ?? view.revealed;
  /** @param {string} id */
  const fateOf = (id) => {
    const figure = figureName(id);
    if (view.captured.includes(id)) return say("{figure} was captured.", { figure });
    if (view.killed.includes(id)) return say("{figure} was killed.", { figure });
    return view.revealed.includes(id)
      ? say("{figure} was revealed, and stayed free.", { figure })
      : say("{figure} stayed hidden.", { figure });
  };
  return h(
    "div.ka-outcome",
    null,
    h(
      "section",
      null,
      h("h3", null, seatName(KING_SEAT, names[KING_SEAT])),
      h("p", null, say("The match ended in round {round} of {rounds}.", { round: view.round, rounds })),
      h(
        "p",
        null,
        sayCount(
          "The king took {count} wound; {fatal} are fatal.",
          "The king took {count} wounds; {fatal} are fatal.",
          {
            count: view.wounds,
            fatal: catalogue.wounds_to_kill,
          },
        ),
      ),
    ),
    h(
      "section",
      null,
      h("h3", null, seatName(ASSASSIN_SEAT, names[ASSASSIN_SEAT])),
      assassins.map((id) => h("p", readable(figureCard(id)), figureIcon("assassin", id), fateOf(id))),
      view.assassins_chosen &&
        assassins.length < catalogue.assassins &&
        h("p", null, say("The match was cut short, so the hidden assassins stay secret.")),
    ),
  );
}
