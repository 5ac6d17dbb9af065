/** A table that is filling up. Its address is the invitation. */

import { call, get, post, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { cover, gameName, matchHref } from "../lib/games.js";
import { say, sayParts } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { seatNames } from "../lib/names.js";
import { notify, report } from "../lib/notices.js";
import { seatName } from "../lib/seats.js";
import { currentPlayer, requirePlayer } from "../lib/session.js";
import { termsView } from "../lobby/lists.js";

/** @import { Page, Seat, Visit } from "../lib/types.js" */

const EVERY_MS = 1000;

/** @type {Record<string, string>} */
const WHY_CANCELLED = {
  host_left: say("The host has left."),
  declined: say("The rematch was declined."),
  expired: say("It stood open for too long."),
  start_failed: say("The server could not start its match. Please open another."),
};

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const path = `/v1/tables/${id}`;
  const invitation = query.get("code") ? { invitation_code: query.get("code") } : {};
  let table = await get(withQuery(path, invitation), { signal });
  const game = gameName(table.game);

  /** @param {any} fresh */
  function take(fresh) {
    table = fresh;
    if (table.match_url && !signal.aborted) location.replace(matchHref(table));
    return Boolean(table.match_url) || table.status === "cancelled";
  }
  poll(withQuery(path, invitation), EVERY_MS, signal, take).catch(report);

  async function join() {
    await requirePlayer();
    take(await post(`${path}/join`, invitation));
  }

  async function leave() {
    await (table.host === currentPlayer()?.id ? call("DELETE", path) : post(`${path}/leave`));
    location.hash = "#/";
  }

  function buttons() {
    const isHost = table.host === currentPlayer()?.id;
    const isInvited = table.seats.some(
      (/** @type {any} */ seat) => seat.reserved_for && seat.reserved_for === currentPlayer()?.id,
    );
    return h(
      "div.row",
      null,
      table.seat === null &&
        h("button.primary", { onclick: doing(join) }, isInvited ? say("Accept the rematch") : say("Join the table")),
      isHost &&
        !table.rematch_of &&
        h("button", { onclick: doing(async () => take(await post(`${path}/fill`, {}))) }, say("Fill up with bots")),
      (isHost || isInvited || table.seat !== null) &&
        h(
          "button.quiet",
          { onclick: doing(leave) },
          isHost ? say("Cancel the table") : isInvited ? say("Decline") : say("Leave"),
        ),
    );
  }

  function state() {
    if (table.status === "started") return h("p.loading", { role: "status" }, say("The match is starting…"));
    if (table.status === "open") return [table.seat !== null && !table.rematch_of && invitationView(table), buttons()];
    return [
      h("p.trouble", { role: "alert" }, say("This table was cancelled."), " ", WHY_CANCELLED[table.reason]),
      h("a", { href: "#/" }, say("Back to the hall")),
    ];
  }

  return {
    title: () => say("A table of {game}", { game }),
    view: () =>
      h(
        "div.page.narrow",
        null,
        h(
          "section.panel.column.covered",
          null,
          cover(table.game),
          h("h1", null, table.rematch_of ? say("{game}: a rematch", { game }) : game),
          termsView(table),
          h("ol.benches", { "aria-label": say("Seats"), "aria-live": "polite" }, table.seats.map(seatView)),
          table.random_seating && h("small", null, say("The seats are drawn by lot at the start.")),
          state(),
        ),
      ),
  };
}

/** @param {Seat} seat @param {number} index @param {Seat[]} seats */
function seatView(seat, index, seats) {
  const note = seat.open ? say("Waiting…") : seat.player && seat.player === currentPlayer()?.id && say("You");
  return h(
    "li",
    { class: seat.open && "open" },
    seatName(index, seatNames({ seats })[index]),
    note && h("small", null, note),
  );
}

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** @param {any} table */
function invitationView(table) {
  // Without this page's `?lang=`, so that friends get their own language.
  const link = location.origin + location.pathname + withQuery(`#/tables/${table.id}`, { code: table.invitation_code });
  /** @param {any} event */
  async function copy(event) {
    event.currentTarget.previousElementSibling.select();
    // Plain HTTP has only the older way to copy, and a browser may refuse either.
    const isCopied = navigator.clipboard
      ? await navigator.clipboard.writeText(link).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    notify({ text: isCopied ? say("The link is copied.") : say("The link is selected, ready for you to copy.") });
  }
  return h(
    "div.field",
    null,
    h("span", null, say("Send this link to your friends")),
    h(
      "div.row.invitation",
      null,
      h("input", { readonly: true, "aria-label": say("Invitation link"), value: link }),
      h("button.primary", { onclick: doing(copy) }, say("Copy")),
    ),
    THIS_COMPUTER.test(location.hostname) &&
      h("small", null, say("This link works only on this computer. For others, play at the server's network address.")),
    table.invitation_code &&
      h(
        "small",
        null,
        sayParts("Or tell them the code {code}.", { code: h("code", { translate: "no" }, table.invitation_code) }),
      ),
  );
}
