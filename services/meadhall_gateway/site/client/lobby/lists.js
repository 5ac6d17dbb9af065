/** Matches and tables as rows of a list. */

import { serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { cover, gameName, matchHref } from "../lib/games.js";
import { holderName } from "../lib/names.js";
import { clockTerms, counted, duration, listed, ordinal, titled } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Seat } from "../lib/types.js" */

/** @param {any} thing @param {string} href @param {Child} detail @param {Child} status */
function row(thing, href, detail, status) {
  return h(
    "li",
    { key: thing.id },
    h(
      "a",
      { href },
      cover(thing.game),
      h("span.what", null, h("strong", null, gameName(thing.game)), h("small", null, detail)),
      status,
    ),
  );
}

/** @param {Child[]} rows @param {string} whenEmpty */
export const rowList = (rows, whenEmpty) => (rows.length ? h("ul.rows", null, rows) : h("p.soft", null, whenEmpty));

/** @param {{seats: Seat[], seat: number | null}} match */
function company({ seats, seat }) {
  const others = seats.filter((_, index) => index !== seat).map(holderName);
  return seat === null ? listed(others) : `With ${listed(others)}`;
}

/** @param {any} match An item of `/v1/me/matches` or `/v1/matches`. */
export function matchRow(match) {
  if (!match.your_turn) return row(match, matchHref(match), company(match), h("span.tag", null, standing(match)));
  const left = match.deadline && ` · ${duration(Math.max(0, Date.parse(match.deadline) - serverNow()) / 1000)} left`;
  return row(match, matchHref(match), [company(match), left], h("span.tag.urgent", null, "Your turn"));
}

/** @param {any} match */
function standing({ result, seat, has_left: hasLeft }) {
  if (seat === null) return "Watch";
  if (!result) return hasLeft ? "You left" : "Waiting";
  return result.ranks ? placing(result.ranks, seat) : "Called off";
}

/** @param {number[]} ranks @param {number} seat */
export const placing = (ranks, seat) =>
  ranks[seat] === 1 ? "Won" : ranks.length === 2 ? "Lost" : ordinal(ranks[seat]);

/** @param {any} table */
export function tableRow(table) {
  /** @type {Seat[]} */
  const seats = table.seats;
  const seated = listed(seats.filter((seat) => !seat.open).map(holderName));
  const status = table.rematch_of ? "Rematch" : counted(seats.filter((seat) => seat.open).length, "free seat");
  return row(
    table,
    `#/tables/${table.id}`,
    [seated, clockTerms(table.clock), table.rated && "rated"].filter(Boolean).join(" · "),
    h("span.tag", null, status),
  );
}

/** @param {any} ticket */
export const ticketRow = (ticket) =>
  row(ticket, `#/queue/${ticket.id}`, clockTerms(ticket.clock), h("span.tag", null, "In the queue"));

/** The terms of a table, a ticket or a match. @param {{clock: any, rated: boolean, private: boolean, options: object}} terms */
export function termsView(terms) {
  const options = Object.entries(terms.options).map(([name, value]) => `${titled(name)}: ${[value].flat().join(", ")}`);
  const all = [clockTerms(terms.clock), terms.rated ? "Rated" : "Unrated", terms.private && "Private", ...options];
  return h(
    "div.row.terms",
    null,
    all.map((words) => words && h("span.tag", null, words)),
  );
}
