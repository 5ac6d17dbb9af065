/** Starts a guided first match. */

import { get, post } from "../lib/api.js";
import { gameById, matchHref, tableHref } from "../lib/games.js";
import { requirePlayer } from "../lib/session.js";
import { guideOf } from "./guide.js";

const UNHURRIED = { per_decision_s: 7 * 86_400 };
const START_WAIT_S = 25;

/**
 * Makes a private, unrated table against easy bots, and goes to its match.
 * @param {string} gameId @param {number} [wantedSeat] In place of the one that the guide begins with.
 */
export async function startGuidedMatch(gameId, wantedSeat) {
  const game = gameById(gameId);
  await requirePlayer();
  const from = location.hash;
  const guide = await guideOf(game, await import(`/client/games/${gameId}/board.js`));
  const { players = game.min_players, options } = guide;
  const seat = wantedSeat ?? guide.seat ?? guide.seats?.[0] ?? 0;
  const seats = Array.from({ length: players }, (_, index) => (index === seat ? "me" : "bot:easy"));
  const terms = { game: gameId, seats, options, clock: UNHURRIED, random_seating: false, rated: false, private: true };
  let table = await post("/v1/tables", terms);
  while (table.status === "started" && !table.match_url)
    table = await get(`/v1/tables/${table.id}?wait=${START_WAIT_S}`);
  if (location.hash === from) location.hash = table.match_url ? `${matchHref(table)}?guide` : tableHref(table);
}
