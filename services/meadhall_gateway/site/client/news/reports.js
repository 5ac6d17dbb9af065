/** Scorings: each waits until it has been seen and put away, even across a reload. */

import { h } from "../lib/dom.js";
import { say, sayCount } from "../lib/language.js";
import { closeButton, openSheet, putAway } from "./sheets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Chronicle, Line } from "./chronicle.js" */
/** @import { Sheet } from "./sheets.js" */

const MOST_WAITING = 12;

/** Has a "read" event, whose `detail` is the line, when a scoring has been put away. */
const readings = new EventTarget();

/** @param {Board} board @param {Line} line @param {(sheet: Sheet) => import("../kit.js").Child} [foot] */
export function openReport(board, line, foot) {
  const body = board.ask(({ report }) => report?.(line.event, board.sight)?.body());
  /** @type {Sheet} */
  const sheet = {
    kind: "report",
    title: line.report?.title ?? line.text,
    body: () => body,
    foot: foot && (() => foot(sheet)),
    onPutAway: () => readings.dispatchEvent(new CustomEvent("read", { detail: line })),
  };
  openSheet(sheet);
}

export class Reports {
  /** Oldest first. @type {Line[]} */
  waiting = [];
  /** Whether the next one opens by itself, which it does unless the player has put the rest off. */
  isDue = true;
  #board;
  #chronicle;

  /** @param {Board} board @param {Chronicle} chronicle @param {AbortSignal} signal */
  constructor(board, chronicle, signal) {
    this.#board = board;
    this.#chronicle = chronicle;
    const read = (/** @type {any} */ { detail }) => (this.waiting = this.waiting.filter((line) => line !== detail));
    readings.addEventListener("read", read, { signal });
  }

  /** Takes the scorings among these lines, and drops any that has been undone. @param {Line[]} lines */
  gather(lines) {
    const fresh = lines.filter(({ report }) => report && !report.quiet);
    const stands = (/** @type {Line} */ line) => this.#chronicle.lines.lastIndexOf(line) >= 0;
    this.waiting = [...new Set([...this.waiting.filter(stands), ...fresh])].slice(-MOST_WAITING);
    this.isDue ||= fresh.length > 0;
  }

  openNext() {
    const [line] = this.waiting;
    this.isDue = false;
    openReport(this.#board, line, (sheet) => {
      const count = this.waiting.filter((other) => other !== line).length;
      if (!count) return closeButton(sheet, say("Got it"));
      return [
        h("button.quiet", { onclick: () => putAway(sheet) }, say("The rest later")),
        closeButton(sheet, sayCount("Next ({count} more)", "Next ({count} more)", { count }), () => this.openNext()),
      ];
    });
  }
}
