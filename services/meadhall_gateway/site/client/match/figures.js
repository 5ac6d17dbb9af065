/** The table of a finished match's figures, which every game has. */

import { h } from "../lib/dom.js";
import { number, say, sayIn } from "../lib/language.js";
import { seatName } from "../lib/seats.js";
import { ordinal } from "../lib/words.js";

/** @import { Child, Sight } from "../kit.js" */
/** @import { Result } from "../lib/types.js" */

/** @param {Sight} sight @param {Result} result @param {{figures: {kind: string, key: string, title: string}[], seats: any[]}} tally */
export function figuresTable({ names }, { ranks, scores }, { figures, seats }) {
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
