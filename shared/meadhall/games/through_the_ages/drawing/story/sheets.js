/** What the reports are made of: cards that can be read, lines of the log, and sums with a column for each player. */

import { h, seatMark, seatName } from "/client/kit.js";
import { cardPage, face } from "../cards.js";
import { signed } from "../icons.js";
import { editionOf } from "../view.js";
import { cardsNamed } from "./tells.js";

/** @import { Child, GameEvent } from "/client/kit.js" */
/** @import { Card, Reader, Sight } from "../view.js" */
/** @typedef {{heading: Child, cells: Child[], isDetail?: boolean}} Row */

/** For the page's reader, which gives the name itself. @param {string} id @param {Sight} sight */
export function card(id, sight) {
  const shown = editionOf(sight).cards[id];
  return h("div.tta.tta-read", null, face(shown, { "aria-hidden": true }), h("div", null, cardPage(shown, false)));
}

/** @param {Reader} sight @param {Card} shown */
export const cardLink = (sight, shown) => h("span.tta-named", sight.readable(shown), shown.name);

/** @param {Reader} sight @param {Card} shown */
export const cardQuote = (sight, shown) => h("p.tta-quote", null, cardLink(sight, shown), h("br"), shown.text);

/** @param {Reader} sight @param {GameEvent[]} events @param {string} [known] A card that needs no second link. */
export function lines(sight, events, known) {
  const { cards } = editionOf(sight);
  /** @param {GameEvent} event */
  const links = (event) => [...new Set(cardsNamed(event, cards))].filter(({ id }) => id !== known);
  const items = events.map((event) =>
    h(
      "li",
      null,
      seatMark(event.seat),
      " ",
      event.text,
      links(event).map((one) => [" ", cardLink(sight, one)]),
    ),
  );
  return items.length > 0 && h("ul.tta-lines", null, items);
}

/** @param {number} points */
export const change = (points) => (points ? signed(points) : "0");

/** @param {Sight} sight @param {number[]} seats @param {Row[]} rows @param {Row} total */
export function sums({ names }, seats, rows, total) {
  /** @param {Row} row @param {number} at */
  const line = ({ heading, cells, isDetail }, at) =>
    h(
      "tr",
      { class: [isDetail && "tta-detail", rows[at + 1]?.isDetail && "tta-detailed"] },
      h("th", { scope: "row", colspan: cells.length ? null : seats.length + 1 }, heading),
      cells.map((cell) => h("td.number", null, cell)),
    );
  // Three names do not fit above the columns of a phone, so their marks stand in.
  const isCrowded = seats.length > 2;
  /** @param {number} seat */
  const head = (seat) =>
    isCrowded ? [seatMark(seat), h("span.unseen", null, names[seat])] : seatName(seat, names[seat]);
  return h(
    "div.tta-table",
    null,
    isCrowded &&
      h(
        "p.tta-chips",
        { "aria-hidden": true },
        seats.map((seat) => seatName(seat, names[seat])),
      ),
    h(
      "table.tta-breakdown",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("td"),
          seats.map((seat) => h("th.number", { scope: "col" }, head(seat))),
        ),
      ),
      h("tbody", null, rows.map(line)),
      h("tfoot", null, line(total, rows.length)),
    ),
  );
}

/** The culture that these events gave a seat. @param {GameEvent[]} events @param {number} seat */
export const cultureIn = (events, seat) =>
  events.reduce((sum, one) => sum + (one.type === "points_changed" && one.seat === seat ? (one.culture ?? 0) : 0), 0);
