/** One game's leaderboard and balance. */

import { get, serverNow, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { gameById, games } from "../lib/games.js";
import { say, sayIn } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { redraw } from "../lib/screen.js";
import { figure } from "../lib/words.js";
import { arrivalCards } from "../stats/arrivals.js";
import * as balance from "../stats/balance.js";
import { matchHistory } from "../stats/history.js";
import { moveCards } from "../stats/moves.js";

/** @import { Page, Visit } from "../lib/types.js" */

const FILTERS = ["period", "players", "bots", "rated", "min_rating"];
const STRONG = [1500, 1600, 1700, 1800];

/** @param {number} rating @returns {[number, string]} */
function ratingOption(rating) {
  return [rating, say("{rating} or more", { rating: figure(rating) })];
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const game = gameById(id || games[0].id);
  const filters = Object.fromEntries(FILTERS.map((name) => [name, query.get(name)]));
  let cards = loadCards(game.id, filters, signal);

  /** @param {string} label @param {string} name @param {[string | number, string][]} options */
  function filter(label, name, options) {
    const onchange = (/** @type {any} */ event) => {
      filters[name] = event.target.value;
      history.replaceState(null, "", withQuery(`#/stats/${game.id}`, filters));
      cards = loadCards(game.id, filters, signal);
      redraw();
    };
    return field(label, select({ value: filters[name] ?? "", onchange }, options));
  }

  const counts = Array.from(
    { length: game.max_players - game.min_players + 1 },
    (_, index) => game.min_players + index,
  );
  return {
    title: () => `${say("Statistics")} · ${game.name}`,
    view: () =>
      h(
        "div.page",
        null,
        h("h1", null, say("Statistics")),
        h(
          "nav.tabs",
          { "aria-label": say("Games") },
          games.map((one) =>
            h("a", { href: `#/stats/${one.id}`, "aria-current": one === game ? "page" : null }, one.name),
          ),
        ),
        h(
          "div.row.filters",
          null,
          filter(say("Period"), "period", [
            ["", say("All time")],
            ["month", say("This month")],
            ["last-month", say("Last month")],
            ["quarter", say("This quarter")],
            ["year", say("This year")],
          ]),
          counts.length > 1 &&
            filter(say("Players"), "players", [
              ["", sayIn("numbers of players", "All")],
              ...counts.map((count) => /** @type {[number, string]} */ ([count, String(count)])),
            ]),
          filter(say("Bots"), "bots", [
            ["", sayIn("with or without bots", "All")],
            ["false", say("Without")],
            ["true", say("With")],
            ["random", say("Random bot")],
            ["easy", say("Easy bot")],
            ["hard", say("Hard bot")],
          ]),
          filter(say("Stakes"), "rated", [
            ["", sayIn("matches", "All")],
            ["true", sayIn("matches", "Rated")],
            ["false", sayIn("matches", "Unrated")],
          ]),
          filter(say("Rating"), "min_rating", [["", sayIn("ratings", "All")], ...STRONG.map(ratingOption)]),
        ),
        h("div.cards", null, cards()),
      ),
  };
}

/** In UTC, as the service counts days. @param {string | null} period */
function datesOf(period) {
  const now = new Date(serverNow());
  const month = now.getUTCMonth();
  const first = { month, "last-month": month - 1, quarter: month - (month % 3), year: 0 }[period ?? ""];
  /** @param {number} inMonth @param {number} date */
  const dayOf = (inMonth, date) => new Date(Date.UTC(now.getUTCFullYear(), inMonth, date)).toISOString().slice(0, 10);
  return {
    since: first === undefined ? null : dayOf(first, 1),
    until: period === "last-month" ? dayOf(month, 0) : null,
  };
}

/** @param {string} game @param {Record<string, string | null>} chosen @param {AbortSignal} signal */
function loadCards(game, { period, bots, ...chosen }, signal) {
  const isLevel = Boolean(bots) && bots !== "true" && bots !== "false";
  const filters = { ...chosen, ...datesOf(period), bots: isLevel ? "true" : bots, bot: isLevel ? bots : null };
  /** @param {string} name @param {object} [more] */
  const fetched = (name, more) => get(withQuery(`/v1/stats/${name}`, { game, ...filters, ...more }), { signal });
  const ifNone = Object.values(filters).some(Boolean) ? say("Nothing fits these filters.") : undefined;
  const history = matchHistory({ game, ...filters }, signal, ifNone);
  const replies = Promise.all([
    fetched("leaderboard", { limit: 20 }),
    ...["sides", "lengths", "points", "series", "picks", "activity"].map((name) => fetched(name)),
  ]);
  const [moves, arrivals] = [moveCards, arrivalCards].map((cardsOf) => cardsOf({ game, ...filters }, signal));
  return later(replies, ([leaderboard, sides, lengths, points, series, picks, activity]) => [
    balance.card(say("Leaderboard"), null, balance.leaderboardView(leaderboard, ifNone)),
    balance.sidesView(game, sides),
    balance.lengthsView(game, lengths),
    balance.pointsView(points),
    balance.seriesView(series),
    balance.picksView(game, picks),
    moves(),
    balance.activityView(activity),
    arrivals(),
    balance.card(say("Latest matches"), null, history()),
  ]);
}
