/** The end of a match: who won and why, where the points came from, and what to do next. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { labelsOf, matchHref } from "../lib/games.js";
import { say, sayCount } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { titled } from "../lib/words.js";
import { isDraw } from "../lobby/outcome.js";
import { ratingLine } from "../lobby/rating.js";
import { rematchButton } from "../lobby/rematch.js";
import { openReport } from "../news/reports.js";
import { figuresTable } from "./figures.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child, Sight } from "../kit.js" */
/** @import { Result } from "../lib/types.js" */
/** @import { Chronicle } from "../news/chronicle.js" */

/** @param {Board} board @param {Chronicle} chronicle @param {string} url @param {Result} result @param {AbortSignal} signal */
export function resultPanel(board, chronicle, url, result, signal) {
  const figures = later(get(`${url}/figures`, { signal }), (reply) => figuresTable(board.sight, result, reply));
  const rating = ratingLine(board.sight.match, signal);
  const rematch = rematchButton(board.sight.match, signal);
  /** These go through the whole log, so they are drawn once for each sight. @type {{sight?: Sight, breakdown?: Child, scorings?: Child}} */
  let drawn = {};
  return () => {
    if (drawn.sight !== board.sight) {
      const breakdown = board.ask((drawing) => drawing.breakdown?.(board.sight));
      drawn = { sight: board.sight, breakdown, scorings: scorings(board, chronicle) };
    }
    return h(
      "section.result.panel.column",
      { tabindex: -1, mounted: arrive },
      h(
        "div.verdict",
        null,
        h("div", null, h("h2", null, verdict(board.sight, result)), h("p.soft", null, ending(board, result)), rating()),
        h("div.row", null, rematch(), h("a.button", { href: matchHref({ match_url: url }, "replay") }, say("Replay"))),
      ),
      result.ranks &&
        (drawn.breakdown
          ? [drawn.breakdown, h("details", null, h("summary", null, say("All figures")), figures())]
          : figures()),
      drawn.scorings,
    );
  };
}

/** A scoring may be open over it, and keeps the focus. @param {HTMLElement} panel */
function arrive(panel) {
  scrollTo(0, 0);
  panel.focus({ preventScroll: true });
}

/** Says who left, and then why the match ended, unless that was why. @param {Board} board @param {Result} result */
function ending(board, { ranks, reason }) {
  const { sight } = board;
  const own = board.ask(({ endings }) => {
    const sentence = endings?.[reason];
    return typeof sentence === "function" ? sentence(sight) : sentence;
  });
  const leavers = leaversOf(sight);
  if (!ranks) return [...leavers, own ?? say("It counts for nothing.")].join(" ");
  if (!own && leavers.length && ["resignation", "timeout"].includes(reason)) return leavers.join(" ");
  return [own ?? labelsOf(sight.match.game).reasons?.[reason] ?? `${titled(reason)}.`, ...leavers].join(" ");
}

/** @param {Sight} sight */
const leaversOf = ({ match, names }) =>
  match.seats.flatMap(({ left }, seat) => {
    const who = names[seat];
    if (!left) return [];
    return left === "timeout" ? say("{who} ran out of time.", { who }) : say("{who} resigned.", { who });
  });

/** @param {Sight} sight @param {Result} result */
function verdict({ names, seat }, { ranks }) {
  if (!ranks) return say("The match was called off");
  if (isDraw(ranks)) return say("The match is a draw");
  const winners = names.filter((_, index) => ranks[index] === 1);
  if (seat !== null && ranks[seat] === 1) return winners.length > 1 ? say("You share the win") : say("You win!");
  return sayCount("{winners} wins", "{winners} share the win", { winners, count: winners.length });
}

/** @param {Board} board @param {Chronicle} chronicle */
function scorings(board, { lines }) {
  const buttons = lines
    .filter(({ report }) => report && !report.quiet)
    .map((line) =>
      h("button", { "aria-haspopup": "dialog", onclick: () => openReport(board, line) }, line.report?.title),
    );
  return (
    buttons.length > 0 &&
    h("details.scorings", null, h("summary", null, say("Every scoring, in order")), h("div.row", null, buttons))
  );
}
