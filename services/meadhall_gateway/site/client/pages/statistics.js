/** One game's leaderboard and balance. */

import { get, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { gameById, games } from "../lib/games.js";
import { say, sayIn } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { redraw } from "../lib/screen.js";
import * as balance from "../stats/balance.js";
import { matchHistory } from "../stats/history.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const game = gameById(id || games[0].id);
  const filters = { players: query.get("players"), bots: query.get("bots"), rated: query.get("rated") };
  let cards = loadCards(game.id, filters, signal);

  /** @param {string} label @param {keyof typeof filters} name @param {[string | number, string][]} options */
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
          counts.length > 1 &&
            filter(say("Players"), "players", [
              ["", sayIn("numbers of players", "All")],
              ...counts.map((count) => /** @type {[number, string]} */ ([count, String(count)])),
            ]),
          filter(say("Bots"), "bots", [
            ["", sayIn("with or without bots", "All")],
            ["false", say("Without")],
            ["true", say("With")],
          ]),
          filter(say("Stakes"), "rated", [
            ["", sayIn("matches", "All")],
            ["true", sayIn("matches", "Rated")],
            ["false", sayIn("matches", "Unrated")],
          ]),
        ),
        h("div.cards", null, cards()),
      ),
  };
}

/** @param {string} game @param {Record<string, string | null>} filters @param {AbortSignal} signal */
function loadCards(game, filters, signal) {
  /** @param {string} name @param {object} [more] */
  const fetched = (name, more) => get(withQuery(`/v1/stats/${name}`, { game, ...filters, ...more }), { signal });
  const history = matchHistory({ game, ...filters }, signal);
  const replies = Promise.all([
    fetched("leaderboard", { limit: 20 }),
    ...["sides", "lengths", "points", "series", "picks", "activity"].map((name) => fetched(name)),
  ]);
  return later(replies, ([leaderboard, sides, lengths, points, series, picks, activity]) => [
    balance.card(say("Leaderboard"), null, balance.leaderboardView(leaderboard)),
    balance.sidesView(game, sides),
    balance.lengthsView(game, lengths),
    balance.pointsView(points),
    balance.seriesView(series),
    balance.picksView(game, picks),
    balance.activityView(activity),
    balance.card(say("Latest matches"), null, history()),
  ]);
}
