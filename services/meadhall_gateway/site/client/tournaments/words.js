/** What a tournament's formats and states are called. */

import { say, sayCount, sayIn } from "../lib/language.js";
import { dayAndTime } from "../lib/words.js";

/** @type {Record<string, {name: string, about: string}>} */
export const FORMATS = {
  swiss: { name: say("Swiss"), about: say("Everybody plays every round, against others with a like score.") },
  round_robin: { name: say("Round robin"), about: say("Everybody meets everybody. For up to 32 players.") },
  knockout: { name: say("Knockout"), about: say("The better half of each table goes on, up to a final.") },
  arena: { name: say("Arena"), about: say("For a set time, whoever has finished a match gets the next.") },
};

/** @type {Record<string, string>} */
export const ENTRANT_STATES = {
  eliminated: say("Knocked out"),
  withdrawn: sayIn("player", "Withdrawn"),
  absent: say("Did not come"),
  removed: sayIn("player", "Removed"),
  banned: sayIn("player", "Banned"),
};

/** @type {Record<string, string>} */
const WHY_EARLY = {
  too_few_players: say("There were too few players."),
  host: say("The host has cancelled it."),
  operator: say("A moderator has cancelled it."),
  expired: say("It waited too long for its host."),
};

/** @param {any} tournament */
export const isOver = ({ status }) => status === "finished" || status === "cancelled";

/** @param {any} tournament */
export const headCount = ({ entrants: count }) => sayCount("{count} player", "{count} players", { count });

/** In a word or two. @param {any} tournament */
export function stateTag({ status, paused, format, round, rounds }) {
  if (status === "open") return say("Open to join");
  if (status !== "running")
    return status === "finished" ? sayIn("tournament", "Finished") : sayIn("tournament", "Cancelled");
  if (paused) return sayIn("tournament", "Paused");
  if (format === "arena" || !round) return say("Under way");
  return rounds ? say("Round {round} of {rounds}", { round, rounds }) : say("Round {round}", { round });
}

/** What happens next, or why nothing does. @param {any} tournament */
export function outlook(tournament) {
  const { status, paused, reason, starts_at: start, next_round_at: next, ends_at: end } = tournament;
  if (isOver(tournament)) return WHY_EARLY[reason];
  if (status === "open")
    return start ? say("It starts on {time}.", { time: dayAndTime(start) }) : say("The host will start it.");
  if (paused) return say("Running matches go on. No new one starts until the host resumes it.");
  if (end) return say("New matches start until {time}.", { time: dayAndTime(end) });
  if (next) return say("The next round starts on {time}.", { time: dayAndTime(next) });
  return say("It goes on by itself once all the tables have finished.");
}
