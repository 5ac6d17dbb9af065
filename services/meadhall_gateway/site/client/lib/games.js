/** The games of this server, and the addresses of their pages. */

import { ApiError, getAll } from "./api.js";
import { h } from "./dom.js";
import { say, sayCount } from "./language.js";
import { titled } from "./words.js";

/** @import { Game, Labels } from "./types.js" */

/** @type {Game[]} */
export const games = [];

export async function loadGames() {
  if (!games.length) games.splice(0, Infinity, ...(await getAll("/v1/games")));
}

/** @param {string} id */
export function gameById(id) {
  const game = games.find((one) => one.id === id);
  if (!game) throw new ApiError(404, "unknown_game", say("That game is not played in this hall."));
  return game;
}

/** @param {string} id */
export const gameName = (id) => games.find((game) => game.id === id)?.name ?? titled(id);

/** Of a game that is no longer played here there are none. @param {string} id @returns {Partial<Labels>} */
export const labelsOf = (id) => games.find((game) => game.id === id)?.labels ?? {};

/** @param {string} id */
export const viewBySeat = (id) => games.find((game) => game.id === id)?.view_by_seat ?? [];

/** The side that it plays, or else its number. @param {string} id @param {number} seat */
export const seatTitle = (id, seat) => labelsOf(id).seats?.[seat] ?? say("Seat {number}", { number: seat + 1 });

/** @param {string} id */
export const cover = (id) => h("img.cover", { src: `/client/games/${id}/cover.svg`, alt: "", width: 320, height: 160 });

/** @param {Game} game */
export const playerRange = ({ min_players: least, max_players: most }) =>
  least === most
    ? sayCount("{count} player", "{count} players", { count: most })
    : sayCount("{least}–{count} player", "{least}–{count} players", { least, count: most });

/** @param {Game} game */
export const howToPlay = (game) =>
  (game.how_to_play.length ? game.how_to_play : [game.summary]).map((words) => h("p", null, words));

/** The page of anything that has a `match_url`. @param {{match_url: string}} thing @param {"match" | "replay"} [page] */
export const matchHref = (thing, page = "match") =>
  thing.match_url.replace(/^\/v1\/games\/(.+)\/matches\//, `#/${page}/$1/`);

/** A table's own page, or its match once there is one. @param {{id: string, match_url: string}} table */
export const tableHref = (table) => (table.match_url ? matchHref(table) : `#/tables/${table.id}`);
