/** Waiting for a quick match. Asking after the ticket also keeps it from lapsing. */

import { get, serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { cover, gameName, matchHref } from "../lib/games.js";
import { say, sayCount } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { report } from "../lib/notices.js";
import { clockFace, duration } from "../lib/words.js";
import { termsView } from "../lobby/lists.js";
import { stopLooking } from "../lobby/searches.js";

/** @import { Page, Visit } from "../lib/types.js" */

const EVERY_MS = 1000;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], signal }) {
  const path = `/v1/queue/${id}`;
  let ticket = await get(path, { signal });

  /** @param {any} fresh */
  function take(fresh) {
    if (ticket.status === "cancelled") return true; // over a slow link, an older answer may come after this one
    ticket = fresh;
    if (ticket.match_url && !signal.aborted) location.replace(matchHref(ticket));
    return Boolean(ticket.match_url) || ticket.status === "cancelled";
  }
  poll(path, EVERY_MS, signal, take).catch(report);

  function state() {
    if (ticket.status === "matched") return h("p.loading", { role: "status" }, say("The match is starting…"));
    if (ticket.status === "cancelled") {
      return [
        h("p", { role: "status" }, say("You are no longer in the queue.")),
        ticket.reason === "start_failed" && h("p.trouble", null, say("The server could not start your match.")),
        h("a", { href: `#/games/${ticket.game}?with=queue` }, say("Look again")),
      ];
    }
    const waited = (serverNow() - Date.parse(ticket.created_at)) / 1000;
    return [
      h(
        "p.loading",
        { role: "status" },
        sayCount("Looking for {count} rival…", "Looking for {count} rivals…", { count: ticket.players - 1 }),
      ),
      h(
        "p.soft",
        null,
        say("You have waited {time}.", { time: clockFace(waited) }),
        ticket.bots_after_s !== null && [
          " ",
          say("Bots fill the seats after {time}.", { time: duration(ticket.bots_after_s) }),
        ],
      ),
      h("small", null, say("The search goes on while you look at other pages.")),
      h("button", { onclick: doing(async () => take(await stopLooking(ticket))) }, say("Stop looking")),
    ];
  }

  return {
    title: () => say("Quick match"),
    view: () =>
      h(
        "div.page.narrow",
        null,
        h(
          "section.panel.column.covered.slim",
          null,
          cover(ticket.game),
          h("h1", null, gameName(ticket.game)),
          termsView(ticket),
          state(),
        ),
      ),
  };
}
