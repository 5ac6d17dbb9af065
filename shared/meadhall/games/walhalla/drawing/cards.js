/** What the reader shows of each card and terrain, and the legend that lists them all. */

import { h } from "/client/kit.js";
import { icon } from "./art.js";
import { say } from "./texts.js";

/** @import { Sight } from "./view.js" */

/** A card or a terrain. @param {Sight} sight @param {string} id @returns {{id: string, name: string, text: string}} */
export const entryOf = ({ catalogue }, id) => [...catalogue.cards, ...catalogue.terrains].find((one) => one.id === id);

/** @param {Sight} sight @param {string} space @returns {string} */
export const terrainAt = ({ view }, space) =>
  view.strips.flatMap(({ spaces }) => spaces).find(({ id }) => id === space)?.terrain ?? "";

/** A Tribute shows its terrain. @param {string} id */
export const iconOf = (id) => icon(id.replace("tribute_", ""));

/** @param {string} id @param {Sight} sight */
export const card = (id, sight) => h("p.wa-entry.wa-read", null, iconOf(id), entryOf(sight, id).text);

/** @param {Sight} sight */
export const legend = ({ catalogue }) =>
  h(
    "details.wa-fold",
    null,
    h("summary", null, say("What terrains and cards do")),
    h(
      "ul.wa-legend",
      null,
      [...catalogue.terrains, ...catalogue.cards].map(({ id, name, text }) =>
        h("li.wa-entry", null, iconOf(id), h("span", null, h("b", null, `${name}. `), text)),
      ),
    ),
  );
