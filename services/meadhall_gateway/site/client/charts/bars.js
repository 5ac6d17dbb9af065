/** Bars with their 95% intervals, and columns for a histogram. Every value is also written out. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { figure } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{value: number | null, low?: number | null, high?: number | null}} Estimate */
/** @typedef {{name: Child, estimate: Estimate, words: Child, isMuted?: boolean}} Bar */

/**
 * @param {Bar[]} bars
 * @param {{range?: [number, number], mark?: number, hasLongNames?: boolean}} [look] `mark` is a value to compare with.
 */
export function barChart(bars, { range, mark, hasLongNames } = {}) {
  const ends = range ?? [0, ...bars.flatMap(({ estimate: { value, high } }) => [value ?? 0, high ?? 0])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const place = (/** @type {number} */ value) =>
    Math.min(100, Math.max(0, (100 * (value - least)) / (most - least || 1)));
  /** @param {number} from @param {number} to */
  const span = (from, to) => ({
    left: `${place(Math.min(from, to))}%`,
    width: `${Math.abs(place(to) - place(from))}%`,
  });
  return h(
    "ul.bars",
    { class: hasLongNames && "long-names" },
    bars.map(({ name, estimate: { value, low, high }, words, isMuted }) =>
      h(
        "li",
        { class: isMuted && "muted" },
        h("span.name", null, name),
        h(
          "span.track",
          { "aria-hidden": true },
          h("i.bar", { style: span(0, value ?? 0) }),
          mark !== undefined && h("i.mark", { style: span(mark, mark) }),
          typeof low === "number" && typeof high === "number" && h("i.interval", { style: span(low, high) }),
        ),
        h("span.number", null, words),
      ),
    ),
  );
}

/** @param {string} title @param {{name: string, count: number}[]} columns */
export function columnChart(title, columns) {
  const most = Math.max(1, ...columns.map(({ count }) => count));
  const namesEvery = Math.ceil(columns.length / 6);
  return h(
    "ol.columns",
    { "aria-label": title },
    columns.map(({ name, count }, index) =>
      h(
        "li",
        { title: say("{column}: {count}", { column: name, count }), style: { "--share": count / most } },
        h("b", { class: (count === 0 || (columns.length > 14 && count < most)) && "unseen" }, figure(count)),
        h("i"),
        h("small", { class: index % namesEvery > 0 && "unseen" }, name),
      ),
    ),
  );
}
