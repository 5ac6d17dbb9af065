/** What the reader shows of each card, terrain and strip, and the legend of cards and terrains. */

import { h, seatName } from "/client/kit.js";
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

/** @param {string} strip */
export const stripCard = (strip) => ({ id: `strip-${strip}`, name: say("Strip {strip}", { strip }) });

/** @param {string} id @param {Sight} sight */
export function card(id, sight) {
  const index = sight.view.strips.findIndex((strip) => stripCard(strip.id).id === id);
  return index < 0 ? h("p.wa-entry.wa-read", null, iconOf(id), entryOf(sight, id).text) : stripEntry(sight, index);
}

/** What a strip pays, and who leads on it. @param {Sight} sight @param {number} index */
function stripEntry({ view, names }, index) {
  const { high, low } = view.strips[index];
  const ranking = view.clans
    .map((clan, seat) => ({ seat, presence: clan.presence[index] }))
    .sort((one, other) => other.presence - one.presence);
  return h(
    "div.column",
    null,
    h(
      "p",
      null,
      say(
        "At each scoring, the greatest presence here earns {high} and the second {low}. Players who tie share the points.",
        { high, low },
      ),
    ),
    h("p", null, say("Each Viking on a strip gives 1 presence. Villages and Banners add to it.")),
    h(
      "table",
      null,
      h("tr", null, h("td"), h("th.number", { scope: "col" }, say("Presence"))),
      ranking.map(({ seat, presence }) =>
        h("tr", null, h("th", { scope: "row" }, seatName(seat, names[seat])), h("td.number", null, presence)),
      ),
    ),
  );
}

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
