/** A search for a quick match goes on when its page is left, so every other page shows it. */

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { gameName } from "../lib/games.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { inbox, refreshInbox } from "./inbox.js";

/** Gives the ticket as it then is. @param {{id: string}} ticket */
export async function stopLooking({ id }) {
  const ticket = await call("DELETE", `/v1/queue/${id}`);
  inbox.tickets = inbox.tickets.filter((other) => other.id !== id);
  refreshInbox();
  if (ticket.status === "matched") notify({ text: say("Too late to stop: a match had just been found.") });
  return ticket;
}

export function searchesView() {
  const unseen = inbox.tickets.filter(({ id }) => !location.hash.includes(id));
  return h(
    "div.searches",
    { "aria-live": "polite" },
    unseen.map((ticket) =>
      h(
        "p",
        { key: ticket.id },
        h(
          "a",
          { href: `#/queue/${ticket.id}` },
          say("Still looking for a match of {game}…", { game: gameName(ticket.game) }),
        ),
        h("button", { onclick: doing(() => stopLooking(ticket)) }, say("Stop looking")),
      ),
    ),
  );
}
