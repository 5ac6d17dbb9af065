/** Each scoring explained: first the sums, then where every figure in them comes from. */

import { h, seatMark, seatName } from "/client/kit.js";
import { entryOf, iconOf, terrainAt } from "../cards.js";
import { say, sayCount, sayParts } from "../texts.js";
import { stripSection, valhallaSection } from "./majorities.js";
import { fallenAfter, pointsIn, scoringsOf } from "./records.js";

/** @import { Child, GameEvent, Report } from "/client/kit.js" */
/** @import { ReadingSight } from "../view.js" */
/** @import { Scoring } from "./records.js" */

/** @param {GameEvent} event @param {ReadingSight} sight @returns {Report | undefined} */
export function report(event, sight) {
  if (event.type === "space_yielded") return forcedYield(event, sight);
  const isLastToBeReinforced = event.type === "reinforcements_arrived" && event.seat === sight.names.length - 1;
  if (!isLastToBeReinforced && event.type !== "valhalla_scored") return undefined;
  const scoring = scoringsOf(sight).find(({ events }) => events.at(-1)?.version === event.version);
  return (
    scoring && {
      title: say("The scoring of invasion {number}", { number: scoring.invasion }),
      body: () => explained(sight, scoring),
    }
  );
}

/** A defender who cannot hold is not asked, and may wonder why. @param {GameEvent} event @param {ReadingSight} sight */
function forcedYield(event, sight) {
  const { defender, space } = event;
  if (fallenAfter(sight, sight.log.slice(0, sight.log.indexOf(event)))[defender.seat]) return undefined;
  const why = say("Holding a space takes Vikings from Valhalla. {who} had nobody there, and so had to yield.", {
    who: sight.names[defender.seat],
  });
  return { title: say("The fight for {space}", { space }), body: () => h("p", null, why), quiet: true };
}

/** @param {ReadingSight} sight */
export const breakdown = (sight) =>
  sums(
    sight,
    scoringsOf(sight).map(({ invasion, events }) => [
      say("Invasion {number}", { number: invasion }),
      (seat) => pointsIn(events, seat),
    ]),
  );

/** @param {ReadingSight} sight @param {Scoring} scoring */
function explained(sight, scoring) {
  const { events, before, invasion } = scoring;
  const strips = events.filter(({ type }) => type === "strip_scored");
  const valhalla = events.find(({ type }) => type === "valhalla_scored");
  /** @param {string} source @returns {(seat: number) => number} */
  const from = (source) => (seat) =>
    pointsIn(
      events.filter((event) => event.source === source),
      seat,
    );
  /** @type {Row[]} */
  const rows = [
    [say("Forests taken"), from("forests")],
    ...strips.map(
      ({ strip, points }) => /** @type {Row} */ ([say("Strip {strip}", { strip }), (seat) => points[seat]]),
    ),
    [say("Wheat"), from("wheat")],
    [say("Tributes"), from("tributes")],
  ];
  if (invasion > 1) rows.unshift([say("Earlier invasions"), (seat) => before[seat]]);
  if (valhalla) rows.push([say("Valhalla"), (seat) => valhalla.points[seat]]);
  return h(
    "div.wa-report",
    null,
    sums(sight, rows),
    h("p", null, say("Each Viking on a strip gives 1 presence. Villages and Banners add to it.")),
    strips.map((event) => stripSection(sight, scoring, event)),
    valhalla && valhallaSection(sight, valhalla),
    h(
      "section.wa-yields",
      null,
      h("h3", null, say("Forests, wheat and Tributes")),
      sight.names.map((_, seat) => yields(sight, scoring, seat)),
    ),
    !valhalla && newVikings(sight, scoring),
  );
}

/** @typedef {[title: string, points: (seat: number) => number]} Row */

/** @param {ReadingSight} sight @param {Row[]} rows */
function sums({ names }, rows) {
  /** @param {Row} row @param {string} [kind] */
  const rowView = ([title, points], kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, title),
      names.map((_, seat) => h("td.number", null, points(seat))),
    );
  return h(
    "div.wa-sums",
    null,
    h(
      "p.row",
      { "aria-hidden": true },
      names.map((name, seat) => seatName(seat, name)),
    ),
    h(
      "table.figures",
      null,
      h(
        "tr",
        null,
        h("td"),
        names.map((name, seat) => h("th.number", { scope: "col", "aria-label": name }, seatMark(seat))),
      ),
      rows.map((row) => rowView(row)),
      rowView([say("Score"), (seat) => rows.reduce((sum, [, points]) => sum + points(seat), 0)], "total"),
    ),
  );
}

/** The points that no majority decides. @param {ReadingSight} sight @param {Scoring} scoring @param {number} seat */
function yields(sight, { events, land }, seat) {
  const { forest_points, wheat_points, tribute_points } = sight.catalogue.effects;
  const own = events.filter((event) => event.seat === seat);
  /** @param {string} terrain */
  const held = (terrain) =>
    land.filter(([space, holder]) => holder === seat && terrainAt(sight, space) === terrain).length;
  /** @param {string} id @param {number} count @param {number} each */
  const line = (id, count, each) => {
    const entry = entryOf(sight, id);
    const sum = sayCount("{count} Viking × {each} = {points}", "{count} Vikings × {each} = {points}", {
      count,
      each,
      points: count * each,
    });
    return h("li", null, h("span.wa-entry", sight.readable(entry), iconOf(id), entry.name), h("span", null, sum));
  };
  const forests = own.filter(({ source }) => source === "forests").length;
  /** @type {string[]} */
  const tributes = own.find(({ type }) => type === "cards_shown")?.choice.tributes ?? [];
  const lines = [
    forests > 0 && line("forest", forests, forest_points),
    held("wheat") > 0 && line("wheat", held("wheat"), wheat_points),
    ...tributes.map((terrain) => line(`tribute_${terrain}`, held(terrain), tribute_points)),
  ].filter(Boolean);
  return [
    h("h4", null, seatName(seat, sight.names[seat])),
    lines.length ? h("ul", null, lines) : h("p", null, say("No forest, no wheat and no Tribute.")),
  ];
}

/** @param {ReadingSight} sight @param {Scoring} scoring @returns {Child} */
function newVikings({ names, catalogue }, { events, fallen }) {
  /** @param {GameEvent} arrival */
  const line = ({ seat, vikings: { length: sent } }) => {
    const due = dueFor(catalogue, fallen[seat]);
    const values = { who: seatName(seat, names[seat]), fallen: fallen[seat], due, sent };
    if (sent === due) return sayParts("{who} has {fallen} in Valhalla, and so gets {due}.", values);
    return sent
      ? sayParts("{who} has {fallen} in Valhalla, which earns {due}, but Asgard has only {sent} left to send.", values)
      : sayParts("{who} has {fallen} in Valhalla, which earns {due}, but Asgard has nobody left to send.", values);
  };
  return h(
    "section.wa-reinforcements",
    null,
    h("h3", null, say("New Vikings")),
    h(
      "p",
      null,
      say(
        "The Vikings on land go back to Asgard, the reserve, except those on wheat. The more a player has in Valhalla, the more Asgard sends to their supply.",
      ),
    ),
    events.filter(({ type }) => type === "reinforcements_arrived").map((arrival) => h("p", null, line(arrival))),
  );
}

/** Looks the catalogue's scale up. @param {{reinforcements: number[]}} catalogue @param {number} fallen */
const dueFor = ({ reinforcements }, fallen) => reinforcements[Math.min(fallen, reinforcements.length - 1)];
