/** How a fight stands, and how it came out. */

import { say } from "../texts.js";

/** @typedef {{attacker: string, defender: string, lead: number, isWar: boolean}} Fight `lead` is the attacker's. */

/** @param {Fight} fight */
export function outcome({ attacker, defender, lead, isWar }) {
  if (isWar && !lead) return say("The sides are equal, so nobody wins the war.");
  if (isWar) {
    const [winner, loser] = lead > 0 ? [attacker, defender] : [defender, attacker];
    return say("{winner} wins the war against {loser}, with an advantage of {lead}.", {
      winner,
      loser,
      lead: Math.abs(lead),
    });
  }
  if (lead > 0)
    return say("{attacker} is stronger than {defender}, so the aggression succeeds.", { attacker, defender });
  return say("{defender} holds off {attacker}: an aggression fails unless it is stronger.", { attacker, defender });
}

/** @param {Fight} fight */
export function prospect({ attacker, defender, lead, isWar }) {
  if (isWar && !lead) return say("As it stands, nobody wins the war.");
  if (isWar) {
    const winner = lead > 0 ? attacker : defender;
    return say("As it stands, {winner} wins the war with an advantage of {lead}.", { winner, lead: Math.abs(lead) });
  }
  if (lead > 0)
    return say("As it stands, it succeeds. {defender} needs {lead} more to hold it off.", { defender, lead });
  return say("As it stands, {defender} holds it off.", { defender });
}
