/** Matches and tables as rows of a list. */

import { serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { cover, gameName, matchHref } from "../lib/games.js";
import { listed, say, sayCount, sayIn } from "../lib/language.js";
import { seatNames } from "../lib/names.js";
import { currentPlayer } from "../lib/session.js";
import { clockTerms, timeLeft } from "../lib/words.js";
import { chosenOptions } from "./options.js";
import { placing } from "./outcome.js";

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
  const others = seatNames({ seats }).filter((_, index) => index !== seat);
  return seat === null ? listed(others) : say("With {others}", { others });
}

/** @param {any} match An item of `/v1/me/matches` or `/v1/matches`. */
export function matchRow(match) {
  if (!match.your_turn) return row(match, matchHref(match), company(match), h("span.tag", null, standing(match)));
  const time = match.deadline && timeLeft((Date.parse(match.deadline) - serverNow()) / 1000);
  const left = time && h("b", null, say("{time} left", { time }));
  return row(match, matchHref(match), [company(match), left], h("span.tag.urgent", null, sayIn("short", "Your turn")));
}

/** @param {any} match */
function standing({ result, seat, has_left: hasLeft }) {
  if (seat === null) return say("Watch");
  if (!result) return hasLeft ? say("You left") : say("Waiting");
  return placing(result.ranks, seat);
}

/** @param {any} table */
export function tableRow(table) {
  /** @type {Seat[]} */
  const seats = table.seats;
  const seated = listed(seatNames(table).filter((_, index) => !seats[index].open));
  const count = seats.filter((seat) => seat.open && !seat.name).length;
  const isAsked = table.seats.some(
    (/** @type {any} */ seat) => seat.reserved_for && seat.reserved_for === currentPlayer()?.id,
  );
  const free =
    count && !isAsked ? sayCount("{count} free seat", "{count} free seats", { count }) : sayIn("noun", "Challenge");
  return row(
    table,
    `#/tables/${table.id}`,
    [seated, clockTerms(table.clock), table.rated && say("rated"), ...restrictions(table)].filter(Boolean).join(" · "),
    h("span.tag", { class: isAsked && "urgent" }, table.rematch_of ? say("Rematch") : free),
  );
}

/** Nobody expects time away of a live clock.
 * @param {{allow_undo?: boolean, allow_away?: boolean, live?: boolean}} terms */
const restrictions = ({ allow_undo: undo, allow_away: away, live }) => [
  undo === false && say("No undo"),
  away === false && !live && say("No time away"),
];

/** The terms of a table, a ticket or a match.
 * @param {{game: string, clock: any, rated: boolean, private: boolean, options: Record<string, unknown>, live?: boolean}} terms */
export function termsView(terms) {
  const options = chosenOptions(terms.game, terms.options);
  const all = [
    clockTerms(terms.clock),
    terms.rated ? say("Rated") : say("Unrated"),
    terms.private && say("Private"),
    ...restrictions(terms),
    ...options,
  ];
  return h(
    "div.row.terms",
    null,
    all.map((words) => words && h("span.tag", null, words)),
  );
}
