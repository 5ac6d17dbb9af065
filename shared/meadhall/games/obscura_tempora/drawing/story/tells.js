/** How the log and the news tell each event. */

import { asRead } from "../cards.js";
import { say } from "../texts.js";

/** @import { GameEvent, Telling } from "/client/kit.js" */
/** @import { Sight } from "../view.js" */

/** @param {GameEvent} event @param {Sight} sight @returns {Telling} */
export const tells = (event, sight) => ({
  cards: [...new Set(kindsNamed(event))].map(asRead),
  at: event.site ? [event.site] : [],
  ...told(event, sight),
});

/** @param {GameEvent} event @returns {string[]} */
function kindsNamed({ type, card, cards, give, want, site }) {
  if (type === "things_drawn") return cards;
  if (type === "realm_granted") return ["castle", "town"];
  return [type === "sacked" ? "saracens" : card, give, want, site?.split("-")[0]].filter(Boolean);
}

/** @param {GameEvent} event @param {Sight} sight @returns {Telling} */
function told(event, { seat: own, log }) {
  const isAtMe = own !== null && (event.defender === own || event.partner === own);
  switch (event.type.replace("_unseen", "")) {
    case "turn_began": {
      const round = event.seat === 0 ? say("Round {round}", { round: event.round }) : undefined;
      return { round, turn: event.seat, weight: "minor" };
    }
    case "defended":
      return { seat: event.defender, weight: "usual" };
    case "razed":
    case "sacked":
    case "looted":
    case "abbey_seized":
      return { weight: isAtMe ? "major" : "usual" };
    case "deck_ran_out":
    case "money_shown":
      return { weight: "major" };
    case "trade_offered":
      return { weight: isAtMe ? "usual" : "minor" };
    case "trade_refused": {
      // A refusal changes nothing on the board, so whoever asked has to be told.
      const talks = log.findLast(({ type, version }) => type === "trade_opened" && version <= event.version);
      return { weight: talks?.seat === own && event.seat !== own ? "usual" : "minor" };
    }
    case "drawn":
      return { weight: event.deck === "money" ? "usual" : "minor" };
    case "attacked":
    case "traded":
    case "lot_ordered":
    case "founded":
    case "improved":
    case "things_drawn":
    case "money_drawn":
      return { weight: "usual" };
    case "realm_granted":
    case "deck_renewed":
    case "money_paid":
    case "money_placed":
    case "trade_opened":
      return { weight: "minor" };
    default:
      return {};
  }
}
