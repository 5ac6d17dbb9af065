/** Who was strongest on a strip or in Valhalla, and how that gave the points that the event carries. */

import { h, seatName } from "/client/kit.js";
import { entryOf, iconOf } from "../cards.js";
import { icon } from "../art.js";
import { say } from "../texts.js";

/** @import { Child, GameEvent } from "/client/kit.js" */
/** @import { ReadingSight, Strip } from "../view.js" */
/** @import { Scoring } from "./records.js" */

/** @param {ReadingSight} sight @param {Scoring} scoring @param {GameEvent} event */
export function stripSection(sight, { events, land }, { strip, presence, points }) {
  const { high, low, spaces } = /** @type {Strip} */ (sight.view.strips.find(({ id }) => id === strip));
  /** @param {number} seat */
  const cells = (seat) => {
    const vikings = land.filter(([space, holder]) => holder === seat && spaces.some(({ id }) => id === space)).length;
    const raised = events.find((event) => event.type === "cards_shown" && event.seat === seat)?.choice.banners ?? [];
    const banners =
      raised.filter((/** @type {string} */ on) => on === strip).length * sight.catalogue.effects.banner_presence;
    const villages = presence[seat] - vikings - banners;
    return [vikings, ...[villages, banners].map((more) => (more ? `+${more}` : "")), `= ${presence[seat]}`];
  };
  const headings = [
    h("span.wa-heading", { role: "img", "aria-label": say("Vikings") }, icon("warrior")),
    ...["village", "banner"].map((id) => {
      const entry = entryOf(sight, id);
      return h("span.wa-heading", { "aria-label": entry.name, ...sight.readable(entry) }, iconOf(id));
    }),
    say("Presence"),
  ];
  const title = say("Strip {strip}", { strip });
  return section(sight, { title, high, low, strengths: presence, points, headings, cells });
}

/** @param {ReadingSight} sight @param {GameEvent} event */
export function valhallaSection(sight, { vikings, points }) {
  const [high, low] = sight.catalogue.prizes.valhalla;
  const [title, headings] = [say("Valhalla"), [say("Vikings")]];
  return section(sight, { title, high, low, strengths: vikings, points, headings, cells: (seat) => [vikings[seat]] });
}

/**
 * @typedef {object} Contest
 * @property {string} title
 * @property {number} high
 * @property {number} low
 * @property {number[]} strengths
 * @property {number[]} points
 * @property {Child[]} headings
 * @property {(seat: number) => Child[]} cells
 */

/** @param {ReadingSight} sight @param {Contest} contest */
function section({ names }, contest) {
  const { title, high, low, strengths, points, headings, cells } = contest;
  const seats = [...strengths.keys()].filter((seat) => strengths[seat]).sort((a, b) => strengths[b] - strengths[a]);
  /** @param {number} seat */
  const row = (seat) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, seatName(seat, names[seat])),
      cells(seat).map((cell) => h("td.number", null, cell)),
      h("td.number", null, h("b", null, points[seat])),
    );
  return h(
    "section.wa-majority",
    null,
    h("h3", null, title, " ", h("small", null, say("{high} for the strongest, {low} for the second", { high, low }))),
    seats.length > 0 &&
      h(
        "table.figures",
        null,
        h(
          "tr",
          null,
          h("td"),
          [...headings, say("Points")].map((heading) => h("th.number", { scope: "col" }, heading)),
        ),
        seats.map(row),
      ),
    remarks(names, contest, seats).map((remark) => h("p", null, remark)),
  );
}

/** Words for whatever the table alone leaves puzzling. @param {string[]} names @param {Contest} contest
 * @param {number[]} seats Those who take part, the strongest first. */
function remarks(names, { high, low, strengths, points }, seats) {
  if (!seats.length) return [say("Nobody has a Viking here, so no prize is paid.")];
  const absent = names.filter((_, seat) => !strengths[seat]);
  const level = seats.filter((seat) => strengths[seat] === strengths[seats[1]]);
  const tie = { who: level.map((seat) => names[seat]), high, low, ways: level.length, each: points[level[0]] };
  return [
    level.length > 1 &&
      (level.includes(seats[0])
        ? say(
            "{who} tie for first and share both prizes: ({high} + {low}) ÷ {ways}, rounded down, is {each} each. Nobody is second.",
            tie,
          )
        : say("{who} tie for second and share that prize: {low} ÷ {ways}, rounded down, is {each} each.", tie)),
    seats.length === 1 && say("Nobody else has a Viking here, so the second prize is not paid."),
    seats.length > 1 && absent.length > 0 && say("No Viking here, and so no points: {who}.", { who: absent }),
  ].filter(Boolean);
}
