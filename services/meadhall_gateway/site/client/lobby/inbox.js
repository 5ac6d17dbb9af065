/** The player's own matches, tables and tickets. Their events say when to fetch these again. */

import { ApiError, call, client, getAll, keepAwake, post } from "../lib/api.js";
import { gameName, matchHref } from "../lib/games.js";
import { say } from "../lib/language.js";
import { inTurn } from "../lib/loading.js";
import { notify } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer } from "../lib/session.js";
import { forgetContacts } from "../people/contacts.js";
import { catchUpWithPeople, hearOfPeople } from "../people/news.js";
import { noteGamesPlayed } from "./learning.js";
import { outcomeNews } from "./outcome.js";

const ANNOUNCED = [
  "match_found",
  "deadline_near",
  "match_ended",
  "rematch_offered",
  "challenge_received",
  "rival_away",
  "match_annulled",
  "tournament_started",
  "tournament_bye",
  "tournament_dropped",
  "tournament_ended",
  "table_cancelled",
  "ticket_lapsed",
];

/** @type {{matches: any[], tables: any[], tickets: any[]}} */
export const inbox = { matches: [], tables: [], tickets: [] };

let session = new AbortController();

export function startInbox() {
  session.abort();
  session = new AbortController();
  Object.assign(inbox, { matches: [], tables: [], tickets: [] });
  forgetContacts();
  if (!currentPlayer()) return;
  const { signal } = session;
  // It can fail only by a ban, or by a refused token, which the session deals with.
  const events = client.followEvents(hear, { signal, isInBackground: () => document.hidden || !document.hasFocus() });
  events.subscribe(({ connection, error }) => {
    if (connection === "live") catchUp();
    if (connection === "failed" && error instanceof ApiError && error.code === "banned")
      notify({ text: error.detail, stays: true });
  });
  keepAwake(events, signal);
  // A table or a search that was begun in another tab brings no event.
  addEventListener("focus", catchUp, { signal });
  refreshInbox();
}

function catchUp() {
  refreshInbox();
  catchUpWithPeople();
}

/** @param {any} event */
function hear(event) {
  if (!event.game && event.type !== "events_missed") return hearOfPeople(event);
  refreshInbox();
  const isOnItsPage = [event.match, event.table, event.ticket, event.tournament].some(isInAddress);
  const isFound = event.type === "match_found";
  if (isFound && event.live && isInAddress(event.tournament)) location.hash = matchHref(event);
  const isExpected = isFound && event.table && !inbox.tables.some(({ id }) => id === event.table);
  if (ANNOUNCED.includes(event.type) && !isOnItsPage && !isExpected) {
    const href = hrefOf(event);
    const news = event.type === "match_ended" ? outcomeNews(event.result.ranks, event.seat) : event.text;
    const stays = isFound && event.live; // its clock is running
    notify({ text: say("{game}: {news}", { game: gameName(event.game), news }), href, stays });
  }
}

/** @param {string | null | undefined} id */
const isInAddress = (id) => id && location.hash.includes(id);

/** @param {any} event */
function hrefOf(event) {
  if (event.match_url) return matchHref(event);
  return event.tournament ? `#/tournaments/${event.tournament}` : event.table && `#/tables/${event.table}`;
}

/** For a guest who goes away: no match may start for somebody who is not there. */
export async function withdrawEverywhere() {
  const [tables, tickets] = await Promise.all(["/v1/me/tables", "/v1/queue"].map((path) => getAll(path)));
  await Promise.allSettled([
    ...tables.map(({ id }) => post(`/v1/tables/${id}/leave`)),
    ...tickets.map(({ id }) => call("DELETE", `/v1/queue/${id}`)),
  ]);
}

export const refreshInbox = inTurn(async () => {
  if (!currentPlayer()) return;
  const { signal } = session;
  const [matches, tables, tickets] = await Promise.all(
    ["/v1/me/matches", "/v1/me/tables", "/v1/queue"].map((path) => getAll(path, { signal })),
  );
  Object.assign(inbox, { matches, tables, tickets });
  noteGamesPlayed(matches);
  redraw();
});
