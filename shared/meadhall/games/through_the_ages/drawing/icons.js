/** Icons, and numbers with the icon of what they count. */

import { h } from "/client/kit.js";
import { kept } from "./scenes/kept.js";
import { PATHS } from "./silhouettes.js";
import { AMOUNTS, countIn } from "./words/amounts.js";

/** @param {string} name */
export const hasIcon = (name) => name in PATHS;

export const icon = kept((/** @type {string} */ name) =>
  h(
    "svg",
    { class: `tta-icon tta-is-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  ),
);

/** English, for drawings that extend this one and count other things. @param {string} name */
export const wordsFor = (name) => (name === "colonisation" ? "colonising force" : name.replaceAll("_", " "));

/** @param {string} name @param {number | string} amount */
export const amountInWords = (name, amount) =>
  AMOUNTS[name]?.({ amount, count: countIn(amount) }) ?? `${amount} ${wordsFor(name)}`;

/** A number and the icon of what it counts. */
export const figure = kept(
  (/** @type {string} */ name, /** @type {number | string} */ amount) =>
    h("span.tta-figure", { role: "img", "aria-label": amountInWords(name, amount) }, amount, icon(name)),
  (name, amount) => `${name} ${amount}`,
);

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @template T @param {number} count @param {(index: number) => T} make */
export const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, index) => make(index));
