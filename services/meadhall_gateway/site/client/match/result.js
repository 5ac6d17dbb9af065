/** The end of a match: who won and why, where the points came from, and what to do next. */

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { gameById, matchHref, tableHref } from "../lib/games.js";
import { say } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { seatName } from "../lib/seats.js";
import { listed, ordinal, titled } from "../lib/words.js";
import { inbox } from "../lobby/inbox.js";

/** @import { Board } from "../board/board.js" */
/** @import { Sight } from "../kit.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Match, Result } from "../lib/types.js" */

/** @param {Board} board @param {string} url @param {Result} result @param {AbortSignal} signal */
export function resultPanel(board, url, result, signal) {
  const figures = later(get(`${url}/figures`, { signal }), (reply) => figuresTable(board.sight, result, reply));
  return () => {
    const { match } = board.sight;
    const rating = inbox.ratings.get(match.id);
    const ownBreakdown = board.ask((drawing) => drawing.breakdown?.(board.sight));
    return h(
      "section.result.panel.column",
      { tabindex: -1, mounted: (/** @type {HTMLElement} */ panel) => panel.focus() },
      h(
        "div.verdict",
        null,
        h(
          "div",
          null,
          h("h2", null, verdict(board.sight, result)),
          h("p.soft", null, ending(board, result), rating && ` Your rating is now ${Math.round(rating.rating)}.`),
        ),
        h(
          "div.row",
          null,
          match.seat !== null && rematchButton(match),
          h("a.button", { href: matchHref({ match_url: url }, "replay") }, "Replay"),
        ),
      ),
      result.ranks &&
        (ownBreakdown ? [ownBreakdown, h("details", null, h("summary", null, "All figures"), figures())] : figures()),
    );
  };
}

/** A drawing's `endings` serve a game that has no labels. @param {Board} board @param {Result} result */
function ending({ drawing, sight }, { ranks, reason }) {
  const own = drawing.endings?.[reason];
  if (!ranks) return own ?? say("It counts for nothing.");
  return own ?? gameById(sight.match.game).labels.reasons[reason] ?? `${titled(reason)}.`;
}

/** @param {Sight} sight @param {Result} result */
function verdict({ names, seat }, { ranks }) {
  if (!ranks) return "The match was called off";
  const winners = names.filter((_, index) => ranks[index] === 1);
  if (seat !== null && ranks[seat] === 1) return winners.length > 1 ? "You share the win" : "You win!";
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {Match} match */
function rematchButton({ id }) {
  const isOffered = inbox.tables.some((table) => table.rematch_of === id && table.seat === null);
  const rematch = async () => (location.hash = tableHref(await post(`/v1/matches/${id}/rematch`)));
  return h("button.primary", { onclick: doing(rematch) }, isOffered ? "Accept the rematch" : "Rematch");
}

/** @param {Sight} sight @param {Result} result @param {{figures: {kind: string, key: string, title: string}[], seats: any[]}} tally */
function figuresTable({ names }, { ranks, scores }, { figures, seats }) {
  /** @param {string} title @param {Child[]} cells @param {string} [kind] */
  const row = (title, cells, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, title),
      cells.map((cell) => h("td.number", null, cell ?? "–")),
    );
  /** @param {string} kind */
  const rowsOf = (kind) =>
    figures
      .filter((figure) => figure.kind === kind && seats.some((seat) => seat[kind][figure.key]))
      .map(({ key, title }) =>
        row(
          title,
          seats.map((seat) => seat[kind][key]),
          kind,
        ),
      );
  return h(
    "div.scrolls",
    null,
    h(
      "table.figures",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td"),
          names.map((name, seat) => h("th.number", { scope: "col" }, seatName(seat, name))),
        ),
      ),
      h(
        "tbody",
        null,
        row("Place", (ranks ?? []).map(ordinal), "total"),
        rowsOf("points"),
        scores.some(Boolean) && row("Score", scores, "total"),
        rowsOf("numbers"),
      ),
    ),
  );
}
