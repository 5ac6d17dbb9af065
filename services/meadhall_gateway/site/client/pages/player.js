/** One player's ratings and history. */

import { barChart } from "../charts/bars.js";
import { lineChart } from "../charts/lines.js";
import { get, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gameName } from "../lib/games.js";
import { say, sayCount } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { playerName } from "../lib/names.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer } from "../lib/session.js";
import { allButtons } from "../people/buttons.js";
import { card, picksView, rateBar, ratingNote, ratingView, sidesView } from "../stats/balance.js";
import { matchHistory } from "../stats/history.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page, Visit } from "../lib/types.js" */

const MOST_RATINGS = 200;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const path = `/v1/stats/players/${id}`;
  const player = await get(path, { signal });
  const history = matchHistory({ player: id }, signal);
  const visitor = currentPlayer()?.id;
  const versus =
    visitor && visitor !== id ? later(get(`/v1/stats/players/${visitor}/versus/${id}`, { signal }), versusView) : null;
  const match = query.get("match");
  const buttons = id !== visitor && !player.deleted && allButtons(player, signal, match ? { match } : {});
  /** @type {[string, any][]} */
  const standings = Object.entries(player.games).filter(([, standing]) => standing.played);
  const ratings = await Promise.all(
    standings.map(([game]) => get(withQuery(`${path}/ratings`, { game, limit: MOST_RATINGS }), { signal })),
  );
  const sides = standings.map(([game]) => sidesAndPicks(game, id, signal));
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
          standings.map(([game, standing], index) => standingView(game, standing, ratings[index].items, sides[index])),
          card(say("Matches"), countsNote(Object.values(player.games), id === visitor), history()),
        ),
      ),
  };
}

/** Why the totals above may differ from the list. @param {any[]} standings @param {boolean} isOwn */
function countsNote(standings, isOwn) {
  const [hidden, forks] = ["private_matches", "forks"].map((name) =>
    standings.reduce((sum, one) => sum + one[name], 0),
  );
  const notes = [
    hidden && isOwn && say("Only you and the others at their tables see your private matches."),
    hidden &&
      !isOwn &&
      sayCount(
        "{count} private match counts in the totals and the rating, but is not listed or drawn.",
        "{count} private matches count in the totals and the rating, but are not listed or drawn.",
        { count: hidden },
      ),
    forks && say("A fork plays on from another match, and does not count in the totals."),
  ];
  return notes.filter(Boolean).join(" ") || null;
}

/** How the player does with each side and pick. It is fetched once it is opened. @param {string} game @param {string} player @param {AbortSignal} signal */
function sidesAndPicks(game, player, signal) {
  /** @type {(() => Child) | null} */
  let shown = null;
  const fetched = (/** @type {string} */ name) => get(withQuery(`/v1/stats/${name}`, { game, player }), { signal });
  function ontoggle() {
    shown ??= later(Promise.all([fetched("sides"), fetched("picks")]), ([sides, picks]) =>
      sides.items.length
        ? [h("small", null, say("Only public matches count here.")), sidesView(game, sides), picksView(game, picks)]
        : h("p.soft", null, say("No public match has been finished yet.")),
    );
    redraw();
  }
  return () => h("details.by-side", { ontoggle }, h("summary", null, say("By side and choice")), shown?.());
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

/** @param {string} game @param {any} standing @param {any[]} ratings Newest first. @param {() => Child} bySide */
function standingView(game, standing, ratings, bySide) {
  // Matches that this reader may not see lie anywhere among these, which are then numbered by themselves.
  const first = ratings.length < MOST_RATINGS ? 1 : standing.rated_matches - ratings.length + 1;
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
    standing.rating !== null && standing.needs && h("p.needs", null, h("small", null, standing.needs.text)),
    standing.inactive && h("small", null, say("Listed after the active players until the next rated match.")),
    barChart([rateBar(say("Won or drawn"), standing.win_rate)], { range: [0, 1] }),
    points.length > 1 && [
      lineChart({ title: say("Rating after each rated match"), lines: [{ name: say("Rating"), seat: 0, points }] }),
      h("small", null, say("The rating after each rated match, in a band of its uncertainty.")),
    ],
    bySide(),
  );
}
