/** What a finished match did to the visitor's rating. It is asked for, so it depends on no event. */

import { ApiError, get, serverNow, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number, say } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { redraw } from "../lib/screen.js";
import { figure } from "../lib/words.js";

/** @import { Match } from "../lib/types.js" */
/** @typedef {{before?: number, after: number, provisional: boolean, annulled?: boolean}} Change */

const EVERY_MS = 1000;
const COUNTED_WITHIN_MS = 120_000;

/** Of the rounded ratings, so that it adds up on screen. @param {number} before @param {number} after */
export const ratingChange = (before, after) =>
  number(Math.round(after) - Math.round(before), { signDisplay: "always" });

/** The view of a line for the result. @param {Match} match A finished one. @param {AbortSignal} signal */
export function ratingLine(match, signal) {
  if (!match.rated || match.seat === null || !match.result?.ranks) return () => null;
  let words = say("Your new rating is on its way…");
  fromLobby(match, signal)
    .then((change) => change ?? fromStatistics(match, signal))
    .then((change) => (words = inWords(change)))
    .catch(() => (words = say("Your rating cannot be shown just now.")))
    .then(redraw);
  return () => h("p.rating", { "aria-live": "polite" }, words);
}

/** @param {Change} change */
function inWords({ before, after, provisional, annulled }) {
  if (annulled) return say("A moderator has annulled this match. It does not count.");
  const rating = figure(Math.round(after));
  const sentence =
    before === undefined
      ? say("Your rating is now {rating}.", { rating })
      : say("Your rating after this match: {rating} ({change}).", { rating, change: ratingChange(before, after) });
  return provisional ? `${sentence} ${say("It is not yet established.")}` : sentence;
}

/** The lobby knows private matches too, but only recent ones. @param {Match} match @param {AbortSignal} signal */
async function fromLobby({ id, at }, signal) {
  /** @type {Change | null} */
  let change = null;
  await poll(`/v1/me/matches/${id}`, EVERY_MS, signal, ({ rating, annulled }) => {
    change = annulled ? { ...rating, annulled } : rating;
    return Boolean(change) || serverNow() - Date.parse(at) > COUNTED_WITHIN_MS;
  }).catch((error) => {
    if (!(error instanceof ApiError && error.code === "match_not_found")) throw error;
  });
  return /** @type {Change | null} */ (change);
}

/** Until the match has been counted there, only today's rating is known. @param {Match} match @param {AbortSignal} signal @returns {Promise<Change>} */
async function fromStatistics({ id, game, at, seats, seat }, signal) {
  const path = `/v1/stats/players/${seats[Number(seat)].player}`;
  const until = new Date(Date.parse(at) + 1).toISOString();
  const { items } = await get(withQuery(`${path}/ratings`, { game, since: at, until }), { signal });
  const step = items.find((/** @type {any} */ one) => one.match === id);
  if (step) return { before: step.rating_before, after: step.rating, provisional: step.provisional };
  const { rating, provisional } = (await get(path, { signal })).games[game] ?? {};
  if (typeof rating !== "number") throw new Error("The match has not been counted yet");
  return { after: rating, provisional };
}
