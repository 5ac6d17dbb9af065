/** The hard bot's opinion of a finished match: each seat's chance of winning, and what it would have played. */

import { lineChart } from "../charts/lines.js";
import { ApiError, get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { language, say, sayParts } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { seatNames } from "../lib/names.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { seatName } from "../lib/seats.js";
import { requirePlayer } from "../lib/session.js";
import { percent } from "../lib/words.js";

/** @import { Action, Match } from "../lib/types.js" */
/** @typedef {{version: number, seat: number, chances: number[], played: Action, suggested: Action | null}} Decision */

const EVERY_MS = 1500;

/** @param {string} url @param {Match} final @param {AbortSignal} signal @param {(version: number) => void} goTo */
export function reviewPanel(url, final, signal, goTo) {
  const [path, names] = [`${url}/review`, seatNames(final)];
  /** @type {{status: string, decisions?: Decision[]} | null} */
  let review = null;

  /** @param {any} reply */
  function take(reply) {
    review = reply;
    redraw();
    return reply.status === "done";
  }
  /** @param {any} reply */
  const waitFor = (reply) => take(reply) || void poll(path, EVERY_MS, signal, take).catch(report);
  get(path, { signal }).then(
    waitFor,
    (error) => (error instanceof ApiError && error.code === "review_not_requested") || report(error),
  );

  async function request() {
    await requirePlayer();
    waitFor(await post(path));
  }

  /** @param {number} version */
  function body(version) {
    if (!review)
      return h(
        "div.row.apart",
        null,
        h("p.soft", null, say("The hard bot can go over every decision. A long match takes it a few minutes.")),
        h("button", { onclick: doing(request) }, say("Review the match")),
      );
    if (!review.decisions) return h("p.loading", { role: "status" }, say("The hard bot is going over the match…"));
    if (!review.decisions.length) return h("p.soft", null, say("Nobody made a move, so there is nothing to judge."));
    const moments = [...review.decisions, ...outcome(final)];
    const now = moments.find((moment) => moment.version >= version) ?? moments[moments.length - 1];
    const decision = review.decisions.find((one) => one.version === version);
    return [
      lineChart({
        title: say("Each seat's chance of winning, step by step"),
        lines: names.map((name, seat) => ({
          name: `${name} ${percent(now.chances[seat])}`,
          seat,
          points: moments.map((moment) => ({ x: moment.version, y: moment.chances[seat] })),
        })),
        range: [0, 1],
        yWords: percent,
        cursor: version,
        onPick: goTo,
      }),
      h("p.advice", null, decision && advice(decision, names)),
    ];
  }
  return (/** @type {number} */ version) =>
    h("section.review.panel.column", null, h("h2", null, say("Chance of winning")), body(version));
}

/** @param {Match} final */
function outcome({ result, version }) {
  const wins = result?.ranks?.map((rank) => Number(rank === 1));
  return wins ? [{ version, chances: wins.map((won) => won / wins.filter(Boolean).length) }] : [];
}

/** @param {Decision} decision @param {string[]} names */
function advice({ seat, played, suggested }, names) {
  // In English a review calls the players by their seats.
  const named = (/** @type {Action} */ { label }) =>
    h("em", null, language !== "en" ? label : label.replace(/\bseat (\d+)/g, (words, index) => names[index] ?? words));
  const opinion = !suggested
    ? say("The hard bot would have waited.")
    : suggested.label === played.label
      ? say("The hard bot agrees.")
      : sayParts("The hard bot prefers {move}.", { move: named(suggested) });
  const who = seatName(seat, names[seat]);
  return [sayParts("{who} goes on with {move}.", { who, move: named(played) }), " ", opinion];
}
