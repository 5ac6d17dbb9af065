/** Finished matches, newest first, a page at a time. */

import { get, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { gameName, matchHref } from "../lib/games.js";
import { listed, say, sayIn } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { seatNames } from "../lib/names.js";
import { day } from "../lib/words.js";
import { isDraw, placing } from "../lobby/outcome.js";
import { ratingChange } from "../lobby/rating.js";

/** @param {Record<string, string | null>} filters With `player`, the results are theirs. @param {AbortSignal} signal */
export function matchHistory(filters, signal, ifNone = say("No public match has been finished yet.")) {
  return later(get(withQuery("/v1/stats/matches", { ...filters, limit: 10 }), { signal }), (list) => {
    async function more() {
      const { items, next } = await get(list.next, { signal });
      Object.assign(list, { items: [...list.items, ...items], next });
    }
    if (!list.items.length) return h("p.soft", null, ifNone);
    return [
      h(
        "ul.rows.history",
        null,
        list.items.map((/** @type {any} */ match) => historyRow(match, filters.player)),
      ),
      h(
        "div.row.apart",
        null,
        h(
          "a",
          {
            href: withQuery("/v1/stats/matches", { ...filters, format: "csv" }),
            download: "matches.csv",
            hreflang: "en",
          },
          // Translators: the file is in English, so say that.
          say("Download the public matches as CSV"),
        ),
        list.next && h("button", { onclick: doing(more) }, say("Show older")),
      ),
    ];
  });
}

/** @param {any} match @param {string | null} [player] */
function historyRow(match, player) {
  /** @type {any[]} */
  const seats = match.seats;
  const own = player && seats.find((seat) => seat.player === player);
  /** @param {(seat: any) => boolean} isAmong */
  const names = (isAmong) => listed(seatNames(match).filter((_, index) => isAmong(seats[index])));
  const losers = names((seat) => seat.rank > 1);
  const change = own?.rating_after ? ratingChange(own.rating_before, own.rating_after) : null;
  const { ranks } = match.result;
  // Translators: this stands under the names of one or more winners.
  const outcome = isDraw(ranks) ? sayIn("result", "Draw") : say("beat {losers}", { losers });
  const [heading, detail] = own
    ? [gameName(match.game), say("with {others}", { others: names((seat) => seat !== own) })]
    : [names((seat) => seat.rank === 1), outcome];
  const marks = [match.private && sayIn("match", "private"), match.forked && sayIn("match", "fork")].filter(Boolean);
  return h(
    "li",
    { key: match.id },
    h(
      "a",
      { href: matchHref(match, "replay") },
      h("small.date", null, day(match.ended_at)),
      h(
        "span.what",
        null,
        h(
          "strong",
          null,
          heading,
          marks.map((mark) => [" ", h("span.tag", null, mark)]),
        ),
        h("small", null, detail, change && h("b", null, say("Rating {change}", { change }))),
      ),
      h(
        "span.tag",
        { class: own?.rank === 1 && !isDraw(ranks) && "urgent" },
        own ? placing(ranks, own.seat) : say("Replay"),
      ),
    ),
  );
}
