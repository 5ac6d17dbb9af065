/** What a player has missed, with the weighty things first. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { lineView } from "./lines.js";
import { closeButton, openSheet, putAway } from "./sheets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Line } from "./chronicle.js" */

/** The log has the rest. */
const MOST_LINES = 60;

/** @param {Line[]} lines @returns {Line[]} */
export const weightyOf = (lines) => lines.filter(({ weight }) => weight === "major");

/** The one line to show of many: what befell the viewer before what befell others. @param {Line[]} lines @param {number | null} seat */
export function headlineOf(lines, seat) {
  const weighty = weightyOf(lines);
  const deed = lines.findLast(({ round, turn }) => !round && turn === undefined);
  return weighty.findLast((line) => line.seat === seat) ?? weighty.at(-1) ?? deed ?? lines.at(-1);
}

/** @param {Board} board @param {string} title @param {Line[]} lines @param {() => void} openLog */
export function openSummary(board, title, lines, openLog) {
  const weighty = weightyOf(lines).slice(-MOST_LINES);
  const rest = lines.filter(({ weight }) => weight !== "major").slice(-MOST_LINES);
  /** @param {Line[]} some */
  const list = (some) =>
    h(
      "ol.lines",
      null,
      some.map((line) => lineView(board, line, { isMarked: true })),
    );
  const body = [
    weighty.length > 0 && list(weighty),
    weighty.length > 0 && rest.length > 0 && h("h3", null, say("Also")),
    rest.length > 0 && list(rest),
    weighty.length + rest.length < lines.length && h("p.soft", null, say("The log has what came before.")),
  ];
  /** @type {import("./sheets.js").Sheet} */
  const sheet = {
    kind: "summary",
    title,
    body: () => body,
    foot: () => [
      h("button.quiet", { onclick: () => putAway(sheet, openLog) }, say("The whole log")),
      closeButton(sheet, say("Got it")),
    ],
  };
  openSheet(sheet);
}
