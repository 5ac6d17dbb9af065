/** One player's ratings and history. */

import { barChart } from "../charts/bars.js";
import { lineChart } from "../charts/lines.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gameName } from "../lib/games.js";
import { say, sayCount } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { playerName } from "../lib/names.js";
import { currentPlayer } from "../lib/session.js";
import { allButtons } from "../people/buttons.js";
import { card, rateBar, ratingNote, ratingView } from "../stats/balance.js";
import { matchHistory } from "../stats/history.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const path = `/v1/stats/players/${id}`;
  const [player, ratings] = await Promise.all([get(path, { signal }), get(`${path}/ratings?limit=200`, { signal })]);
  const history = matchHistory({ player: id }, signal);
  const visitor = currentPlayer()?.id;
  const versus =
    visitor && visitor !== id ? later(get(`/v1/stats/players/${visitor}/versus/${id}`, { signal }), versusView) : null;
  const match = query.get("match");
  const buttons = id !== visitor && !player.deleted && allButtons(player, signal, match ? { match } : {});
  /** @type {[string, any][]} */
  const standings = Object.entries(player.games).filter(([, standing]) => standing.played);
  return {
    title: () => playerName(player.name),
    view: () =>
      h(
        "div.page",
        null,
        h(
          "header",
          null,
          h(
            "h1",
            null,
            h("bdi", null, playerName(player.name)),
            player.is_bot && [" ", h("span.tag", null, say("program"))],
          ),
          versus?.(),
        ),
        buttons && buttons(),
        h(
          "div.cards",
          null,
          standings.map(([game, standing]) =>
            standingView(
              game,
              standing,
              ratings.items.filter((/** @type {any} */ one) => one.game === game),
            ),
          ),
          card(say("Matches"), say("Private matches count in the totals, but are not listed."), history()),
        ),
      ),
  };
}

/** @param {any} versus */
function versusView({ played, wins, ties, losses }) {
  return (
    played > 0 &&
    h(
      "p.soft",
      null,
      sayCount(
        "You have met in {count} match: you were ahead in {wins}, level in {ties} and behind in {losses}.",
        "You have met in {count} matches: you were ahead in {wins}, level in {ties} and behind in {losses}.",
        { count: played, wins, ties, losses },
      ),
    )
  );
}

/** @param {string} game @param {any} standing @param {any[]} ratings Newest first. */
function standingView(game, standing, ratings) {
  const first = standing.rated_matches - ratings.length + 1;
  const points = ratings
    .toReversed()
    .map((one, index) => ({ x: first + index, y: one.rating, low: one.rating_low, high: one.rating_high }));
  return h(
    "section.panel.column",
    null,
    h(
      "header.row.apart",
      null,
      h("h2", null, h("a", { href: `#/stats/${game}` }, gameName(game))),
      h("span", null, ratingView(standing)),
    ),
    standing.rating !== null && ratingNote([standing]),
    barChart([rateBar(say("Won or drawn"), standing.win_rate)], { range: [0, 1] }),
    points.length > 1 && [
      lineChart({ title: say("Rating after each rated match"), lines: [{ name: say("Rating"), seat: 0, points }] }),
      h("small", null, say("The rating after each rated match, in a band of its uncertainty.")),
    ],
  );
}
