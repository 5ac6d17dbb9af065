/** The button on a result that offers a rematch, accepts one, or leads to the one that is being played.
 * A tournament's match leads to the next one, or back to the tournament. */

import { ApiError, get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { matchHref, tableHref } from "../lib/games.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { inbox } from "./inbox.js";
import { openTable } from "./setup.js";

/** @import { Match } from "../lib/types.js" */

/** Its view. @param {Match} match A finished one. @param {AbortSignal} signal */
export function rematchButton(match, signal) {
  if (match.seat === null) return () => null;
  /** @type {{id: string, match: string | null} | null} */
  let known = null;
  /** @type {string | null} */
  let tournament = null;
  get(`/v1/me/matches/${match.id}`, { signal })
    .then((own) => ({ rematch: known, tournament } = own))
    .then(redraw, () => {}); // the button works without it

  function words() {
    const offer = inbox.tables.find((table) => table.rematch_of === match.id || table.id === known?.id);
    if (offer?.seat === null) return say("Accept the rematch");
    return offer || inbox.matches.some(({ id }) => id === known?.match) ? say("Go to the rematch") : say("Rematch");
  }
  return () =>
    tournament
      ? onwardLink(tournament, match.id)
      : h("button.primary", { onclick: doing(() => askForRematch(match)) }, words());
}

/** @param {string} tournament @param {string} ended */
function onwardLink(tournament, ended) {
  const next = inbox.matches.find((one) => one.tournament === tournament && one.id !== ended && !one.has_left);
  return next
    ? h("a.button.primary", { href: matchHref(next) }, say("Go to your next match"))
    : h("a.button.primary", { href: `#/tournaments/${tournament}` }, say("Back to the tournament"));
}

/** @param {Match} match */
async function askForRematch(match) {
  try {
    location.hash = tableHref(await post(`/v1/matches/${match.id}/rematch`));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "match_not_found")) throw error;
    await openTable(sameTerms(match));
  }
}

/** For a match that the lobby has forgotten: its rivals are then invited by a link. @param {Match} match */
function sameTerms({ game, options, clock, rated, private: isPrivate, seats, seat }) {
  const holders = seats.map(({ player, bot }, index) => (index === seat ? "me" : player ? "open" : `bot:${bot}`));
  return { game, options, clock, rated, private: isPrivate, seats: holders, random_seating: true };
}
