/** Lines over a common axis. Places are in per cent, so the chart fills any width while its text keeps its size. */

import { h } from "../lib/dom.js";
import { seatClass, seatName, seatShape } from "../lib/seats.js";
import { figure } from "../lib/words.js";

/** @typedef {{x: number, y: number, low?: number | null, high?: number | null}} Point */
/** @typedef {{name: string, seat: number, points: Point[]}} Line `seat` chooses its colour and shape. */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {Line[]} lines
 * @property {[number, number]} [range] Of y. By default, that of the points.
 * @property {(y: number) => string} [yWords]
 * @property {(x: number) => string} [xWords]
 * @property {number} [cursor] An x to mark.
 * @property {(x: number) => void} [onPick]
 */

const MARKS_ON_A_LINE = 6;

/** Round values that span the range, a whole step apart if it is wider than 1. @param {number} low @param {number} high */
export function ticksOver(low, high) {
  const rough = (high - low || 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const round =
    [1, 2, power < 1 || power >= 10 ? 2.5 : 5, 5, 10].map((factor) => factor * power).find((one) => one >= rough) ??
    rough;
  const step = high > 1 ? Math.max(1, round) : round;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, Math.ceil(high / step) - first) + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}

/** @param {Chart} chart */
export function lineChart({ title, lines, range, yWords = figure, xWords = figure, cursor, onPick }) {
  const points = lines.flatMap((line) => line.points);
  const ys = range ?? points.flatMap(({ y, low, high }) => [low ?? y, high ?? y]);
  const ticks = ticksOver(Math.min(...ys), Math.max(...ys));
  const [left, right] = [Math.min(...points.map(({ x }) => x)), Math.max(...points.map(({ x }) => x))];
  const across = (/** @type {number} */ x) => (left === right ? 50 : (100 * (x - left)) / (right - left));
  const down = (/** @type {number} */ y) => 100 - (100 * (y - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const at = (/** @type {number} */ x, /** @type {number} */ y) => `${across(x).toFixed(2)},${down(y).toFixed(2)}`;
  const xTicks = [...new Set([0, 1, 2, 3, 4].map((quarter) => Math.round(left + ((right - left) * quarter) / 4)))];

  /** @param {Line} line */
  const lineView = ({ seat, points: own }) => {
    const band = [
      ...own.map(({ x, y, high }) => at(x, high ?? y)),
      ...own.map(({ x, y, low }) => at(x, low ?? y)).reverse(),
    ];
    const every = Math.ceil(own.length / MARKS_ON_A_LINE);
    return h(
      "g",
      { class: seatClass(seat) },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polygon.band", { points: band.join(" ") }),
        h("polyline", { points: own.map(({ x, y }) => at(x, y)).join(" ") }),
      ),
      own
        .filter((_, index) => (own.length - 1 - index) % every === 0)
        .map(({ x, y }) => h("svg", { x: `${across(x)}%`, y: `${down(y)}%` }, seatShape(seat, 0, 0, 5.5))),
    );
  };

  /** @param {any} event */
  const pick = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    onPick?.(left + ((right - left) * (event.clientX - box.left)) / box.width);
  };

  return h(
    "figure.chart",
    null,
    h(
      "svg.plot",
      { role: "img", "aria-label": title, class: onPick && "picks", onclick: onPick && pick },
      ticks.map((y) => [
        h("line.grid", { x2: "100%", y1: `${down(y)}%`, y2: `${down(y)}%` }),
        h("text.y", { x: -8, y: `${down(y)}%` }, yWords(y)),
      ]),
      xTicks.map((x) => h("text", { x: `${across(x)}%`, y: "100%", dy: 20 }, xWords(x))),
      lines.map(lineView),
      cursor !== undefined &&
        cursor >= left &&
        h("line.cursor", { x1: `${across(cursor)}%`, x2: `${across(cursor)}%`, y2: "100%" }),
    ),
    lines.length > 1 &&
      h(
        "figcaption.row",
        null,
        lines.map(({ seat, name }) => seatName(seat, name)),
      ),
  );
}
