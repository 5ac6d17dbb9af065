/** Under the coast: each clan's Vikings off the land, the last scoring, and what the pictures mean. */

import { h, seatClass, seatName } from "/client/kit.js";
import { icon, viking } from "./art.js";
import { say, sayCount } from "./texts.js";

/** @import { Child, GameEvent } from "/client/kit.js" */
/** @import { Clan, Scene } from "./view.js" */

/** @param {Scene} scene */
export const clansView = (scene) =>
  h(
    "div.wa-clans",
    null,
    scene.view.clans.map((clan, seat) => clanView(scene, clan, seat)),
  );

/** @param {Scene} scene @param {Clan} clan @param {number} seat */
function clanView({ names, view }, clan, seat) {
  /** @param {"supply" | "valhalla"} pile @param {string} title */
  const band = (pile, title) =>
    h(
      "div.wa-band",
      { class: `wa-${pile}` },
      h("span", null, `${title} `, h("b", null, clan[pile].length)),
      clan[pile].map((id) => viking(seat, { key: id })),
    );
  const notes = [
    say("Asgard {vikings}", { vikings: clan.asgard.length }),
    sayCount("{count} card", "{count} cards", { count: clan.hand_size }),
    // Translators: The player has chosen the cards for the scoring.
    clan.has_sealed && say("sealed"),
  ];
  return h(
    "section.wa-clan",
    {
      class: [seatClass(seat), seat === view.active && "wa-active"],
      "aria-label": say("The clan of {who}", { who: names[seat] }),
    },
    h("header", null, seatName(seat, names[seat]), h("b", { title: say("Points") }, clan.score)),
    band("supply", say("Supply")),
    band("valhalla", say("Valhalla")),
    h("small", null, notes.filter(Boolean).join(" · ")),
  );
}

/** @param {Scene} scene @param {boolean} isOpen */
export function lastScoring({ log, names, view }, isOpen) {
  const last = log.findLast(({ type }) => type === "strip_scored");
  if (!last) return null;
  const events = log.filter(({ version }) => version === last.version);
  const scoring = events.slice(events.findIndex(({ type }) => ["cards_shown", "strip_scored"].includes(type)));
  /** @param {string} title @param {(seat: number) => Child} cell */
  const row = (title, cell) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, title),
      view.clans.map((_, seat) => h("td.number", null, cell(seat) ?? "–")),
    );
  /** @param {string} type @param {number} seat @param {string} [source] */
  const eventOf = (type, seat, source) =>
    scoring.find((event) => event.type === type && event.seat === seat && event.source === source);
  /** @param {GameEvent} event */
  const prizes = ({ strip, points, presence, vikings }) =>
    row(strip ? say("Strip {strip}", { strip }) : say("Valhalla"), (seat) => [
      h("small", null, `${(presence ?? vikings)[seat]} → `),
      h("b", null, points[seat]),
    ]);
  return h(
    "details.wa-fold",
    { key: "scoring", open: isOpen },
    h("summary", null, say("The last scoring: presence → points")),
    h(
      "table.figures",
      null,
      h(
        "tr",
        null,
        h("td"),
        names.map((name, seat) => h("th.number", { scope: "col" }, seatName(seat, name))),
      ),
      row(say("Banners"), (seat) => eventOf("cards_shown", seat)?.choice.banners.join(", ") || null),
      scoring.filter(({ type }) => ["strip_scored", "valhalla_scored"].includes(type)).map(prizes),
      row(say("Wheat"), (seat) => eventOf("points_scored", seat, "wheat")?.points),
      row(say("Tributes"), (seat) => eventOf("points_scored", seat, "tributes")?.points),
      row(say("New Vikings"), (seat) => eventOf("reinforcements_arrived", seat)?.vikings.length),
    ),
  );
}

/** @param {Scene} scene */
export const legend = ({ catalogue }) =>
  h(
    "details.wa-fold",
    null,
    h("summary", null, say("What terrains and cards do")),
    h(
      "ul.wa-legend",
      null,
      [...catalogue.terrains, ...catalogue.cards].map(({ id, name, text }) =>
        h("li", null, icon(id.replace("tribute_", "")), h("span", null, h("b", null, `${name}. `), text)),
      ),
    ),
  );
