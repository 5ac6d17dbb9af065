/** The end of a match: who won and why, where the points came from, and what to do next. */

import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { labelsOf, matchHref, tableHref } from "../lib/games.js";
import { number, say, sayCount, sayIn } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { seatName } from "../lib/seats.js";
import { figure, ordinal, titled } from "../lib/words.js";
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
          h(
            "p.soft",
            null,
            ending(board, result),
            rating && [" ", say("Your rating is now {rating}.", { rating: figure(Math.round(rating.rating)) })],
          ),
        ),
        h(
          "div.row",
          null,
          match.seat !== null && rematchButton(match),
          h("a.button", { href: matchHref({ match_url: url }, "replay") }, say("Replay")),
        ),
      ),
      result.ranks &&
        (ownBreakdown
          ? [ownBreakdown, h("details", null, h("summary", null, say("All figures")), figures())]
          : figures()),
    );
  };
}

/** A drawing's `endings` serve a game that has no labels. @param {Board} board @param {Result} result */
function ending(board, { ranks, reason }) {
  const { sight } = board;
  const own = board.ask(({ endings }) => {
    const sentence = endings?.[reason];
    return typeof sentence === "function" ? sentence(sight) : sentence;
  });
  if (!ranks) return own ?? say("It counts for nothing.");
  return own ?? labelsOf(sight.match.game).reasons?.[reason] ?? `${titled(reason)}.`;
}

/** @param {Sight} sight @param {Result} result */
function verdict({ names, seat }, { ranks }) {
  if (!ranks) return say("The match was called off");
  const winners = names.filter((_, index) => ranks[index] === 1);
  if (seat !== null && ranks[seat] === 1) return winners.length > 1 ? say("You share the win") : say("You win!");
  return sayCount("{winners} wins", "{winners} share the win", { winners, count: winners.length });
}

/** @param {Match} match */
function rematchButton({ id }) {
  const isOffered = inbox.tables.some((table) => table.rematch_of === id && table.seat === null);
  const rematch = async () => (location.hash = tableHref(await post(`/v1/matches/${id}/rematch`)));
  return h("button.primary", { onclick: doing(rematch) }, isOffered ? say("Accept the rematch") : say("Rematch"));
}

/** @param {Sight} sight @param {Result} result @param {{figures: {kind: string, key: string, title: string}[], seats: any[]}} tally */
function figuresTable({ names }, { ranks, scores }, { figures, seats }) {
  /** @param {string} title @param {Child[]} cells @param {string} [kind] */
  const row = (title, cells, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, title),
      cells.map((cell) => h("td.number", null, typeof cell === "number" ? number(cell) : (cell ?? "–"))),
    );
  /** @param {string} kind */
  const rowsOf = (kind) =>
    figures
      .filter((one) => one.kind === kind && seats.some((seat) => seat[kind][one.key]))
      .map(({ key, title }) =>
        row(
          title,
          seats.map((seat) => seat[kind][key]),
          kind,
        ),
      );
  return h(
    "div.scrolls",
    { class: names.length > 2 && "many-seats" },
    h(
      "p.row.legend",
      { "aria-hidden": true },
      names.map((name, seat) => seatName(seat, name)),
    ),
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
        row(sayIn("in a ranking", "Place"), (ranks ?? []).map(ordinal), "total"),
        rowsOf("points"),
        scores.some(Boolean) && row(say("Score"), scores, "total"),
        rowsOf("numbers"),
      ),
    ),
  );
}
