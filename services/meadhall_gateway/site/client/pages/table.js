/** A table that is filling up. Its address is the invitation. */

import { call, get, post, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { cover, gameName, matchHref } from "../lib/games.js";
import { say, sayIn, sayParts } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { seatNames } from "../lib/names.js";
import { report } from "../lib/notices.js";
import { seatName } from "../lib/seats.js";
import { currentPlayer, maySignIn, requirePlayer, signInHref } from "../lib/session.js";
import { clockExplained } from "../lib/words.js";
import { refreshInbox } from "../lobby/inbox.js";
import { invitationHref, invitationView } from "../lobby/invitation.js";
import { termsView } from "../lobby/lists.js";
import { presenceDot } from "../people/buttons.js";
import { Chat } from "../people/chat.js";

/** @import { Page, Seat, Visit } from "../lib/types.js" */

const EVERY_MS = 1000;

/** @type {Record<string, string>} */
const WHY_CANCELLED = {
  host_left: say("The host has left."),
  declined: say("One of the invited players has declined."),
  expired: say("It stood open for too long."),
  start_failed: say("The server could not start its match. Please open another."),
};

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const path = `/v1/tables/${id}`;
  const invitation = query.get("code") ? { invitation_code: query.get("code") } : {};
  let table = await get(withQuery(path, invitation), { signal });
  const game = gameName(table.game);

  const isOwn = () => table.seats.some((/** @type {Seat} */ { player }) => player && player === currentPlayer()?.id);

  const hasFreeSeat = () => table.seats.some((/** @type {any} */ seat) => seat.open && !seat.reserved_for);
  const isInvited = () =>
    table.seats.some((/** @type {any} */ seat) => seat.reserved_for && seat.reserved_for === currentPlayer()?.id);

  /** @type {Chat | undefined} */
  let chat;
  function chatView() {
    if (!(isOwn() || isInvited() || table.host === currentPlayer()?.id)) return null;
    chat ??= new Chat(id, signal);
    return chat.isThere && h("section.panel.column", null, h("h2", null, sayIn("noun", "Chat")), chat.view());
  }

  /** @param {any} fresh */
  function take(fresh) {
    if (table.status === "open" || fresh.status !== "open") table = fresh; // an older answer may come late
    if (signal.aborted) return true;
    if (table.match_url && isOwn()) location.replace(matchHref(table));
    else if (table.invitation_code && location.hash !== invitationHref(table) && location.hash.includes(id))
      history.replaceState(null, "", invitationHref(table));
    return Boolean(table.match_url) || table.status === "cancelled";
  }
  if (!take(table)) poll(withQuery(path, invitation), EVERY_MS, signal, take).catch(report);

  async function join() {
    await requirePlayer();
    take(await post(`${path}/join`, invitation));
    refreshInbox();
  }

  async function leave() {
    await (table.host === currentPlayer()?.id ? call("DELETE", path) : post(`${path}/leave`));
    location.hash = "#/";
    refreshInbox();
  }

  function buttons() {
    const isHost = table.host === currentPlayer()?.id;
    const accept = table.rematch_of ? say("Accept the rematch") : say("Accept the challenge");
    return h(
      "div.row",
      null,
      table.seat === null &&
        (isInvited() || hasFreeSeat()) &&
        h("button.primary", { onclick: doing(join) }, isInvited() ? accept : say("Join the table")),
      isHost &&
        hasFreeSeat() &&
        h("button", { onclick: doing(async () => take(await post(`${path}/fill`, {}))) }, say("Fill up with bots")),
      (isHost || isInvited() || table.seat !== null) &&
        h(
          "button.quiet",
          { onclick: doing(leave) },
          isHost ? say("Cancel the table") : isInvited() ? say("Decline") : say("Leave"),
        ),
    );
  }

  function state() {
    if (table.status === "started")
      return isOwn() ? h("p.loading", { role: "status" }, say("The match is starting…")) : fullView(table);
    if (table.status === "open") {
      const isInviting = (isOwn() || table.host === currentPlayer()?.id) && hasFreeSeat();
      return [isInviting && invitationView(table), buttons(), !isOwn() && signInLine()];
    }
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
          "section.panel.column.covered.slim",
          null,
          cover(table.game),
          h("h1", null, table.rematch_of ? say("{game}: a rematch", { game }) : game),
          termsView(table),
          state(),
          h("ol.benches", { "aria-label": say("Seats"), "aria-live": "polite" }, table.seats.map(seatView)),
          table.status === "open" &&
            h(
              "small",
              null,
              clockExplained(table.clock),
              table.random_seating && [" ", say("The seats are drawn by lot at the start.")],
            ),
        ),
        chatView(),
      ),
  };
}

const signInLine = () =>
  maySignIn() &&
  h(
    "small",
    null,
    sayParts("Have an account? {link}.", { link: h("a", { href: signInHref() }, sayIn("request", "Sign in")) }),
  );

/** For somebody who has come too late. @param {any} table */
function fullView(table) {
  return [
    h(
      "p.caution",
      { role: "alert" },
      say("This table is full, and its match has started without you."),
      table.private && [" ", say("It is private, so it cannot be watched.")],
    ),
    h(
      "div.row",
      null,
      table.match_url && !table.private && h("a.button.primary", { href: matchHref(table) }, say("Watch")),
      h("a.button", { href: `#/games/${table.game}?with=friends` }, say("Open a table of your own")),
    ),
    signInLine(),
  ];
}

/** @param {Seat} seat @param {number} index @param {Seat[]} seats */
function seatView(seat, index, seats) {
  const isYou = seat.player && seat.player === currentPlayer()?.id;
  const note = seat.open
    ? say("Waiting…")
    : isYou
      ? say("You")
      : "connected" in seat && [presenceDot(true), say("Connected")];
  return h(
    "li",
    { class: seat.open && "open" },
    seatName(index, seatNames({ seats })[index]),
    note && h("small", null, note),
  );
}
