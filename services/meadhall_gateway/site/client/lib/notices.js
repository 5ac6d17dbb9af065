/** Short messages at the edge of the page: news, and errors in words. */

import { ApiError } from "./api.js";
import { h } from "./dom.js";
import { say } from "./language.js";
import { redraw } from "./screen.js";

const SHOWN_MS = 8000;
const AWAY = say("The server is away for a moment.");
const TOO_LONG = say("That is too long for the server.");
const TROUBLE = say("The server had trouble with that.");

/** For the refusals whose `detail` speaks to programmers, and those that a proxy or this client words, in English.
 * @type {Record<string, string>} */
const PLAINER = {
  stale_decision: say("Too late: the match had moved on."),
  decision_answered: say("You had already made another move there, perhaps on another device."),
  action_not_on_offer: say("That move is no longer possible."),
  token_required: say("Please sign in first."),
  invalid_token: say("You have been signed out."),
  wrong_password: say("The current password is wrong."),
  invalid_request: say("Something that you entered cannot be used. Check it, and try again."),
  guests_off: say("This hall takes no guests. Please sign in."),
  match_not_found: say("There is no such match, or it is private."),
  match_finished: say("The match has ended."),
  unreachable: say("The server cannot be reached."),
  unknown_game: say("That game is not played in this hall."),
  unknown_player: say("There is no such player."),
  not_found: say("There is no such page."),
  service_away: AWAY,
  store_away: AWAY,
  body_too_large: TOO_LONG,
  request_uri_too_long: TOO_LONG,
  bad_request: TROUBLE,
  method_not_allowed: TROUBLE,
  internal_error: TROUBLE,
  not_json: TROUBLE,
  unknown: TROUBLE,
  bad_setup: say("This game cannot be played on those terms. Change them, and try again."),
  bad_fork: say("You cannot play on from that position in that seat. Choose another."),
  player_not_found: say("There is no such player."),
  ticket_not_found: say("That search for a match is over."),
  too_many_tickets: say("You are looking for too many matches at once. Stop a search first."),
  too_many_running_matches: say("You have too many matches, tables and searches at once. End one first."),
  too_many_registrations: say("Too many guests have come from your network. Try again later, or sign in."),
  too_many_requests: say("That was too much at once for the server. Wait a moment."),
  too_many_streams: say("You have too many tabs of this hall open. Close some."),
  table_not_found: say("There is no such table. A private one needs its whole link, or its code."),
  tournament_not_found: say("There is no such tournament. A private one needs its whole link."),
};

/** One that `stays` is shown until it is dismissed or followed.
 * @typedef {{text: string, href?: string, isError?: boolean, stays?: boolean, onFollow?: () => void}} Notice */

/** @type {Notice[]} */
let notices = [];

/** @param {Notice} notice */
export function notify(notice) {
  notices = [...notices.filter(({ text }) => text !== notice.text).slice(-2), notice];
  if (!notice.stays) dismissOnceSeen(notice);
  redraw();
}

/** Its time runs only in a window that has the focus. @param {Notice} notice */
function dismissOnceSeen(notice) {
  if (document.hasFocus()) setTimeout(() => (document.hasFocus() ? dismiss : dismissOnceSeen)(notice), SHOWN_MS);
  else addEventListener("focus", () => dismissOnceSeen(notice), { once: true });
}

addEventListener("hashchange", () => notices.filter(({ href }) => href === location.hash).forEach(dismiss));

/** @param {unknown} error */
export function report(error) {
  if (!isAbort(error)) notify({ text: inWords(error), isError: true });
}

/** Those of an earlier try. */
export const dismissErrors = () => notices.filter(({ isError }) => isError).forEach(dismiss);

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export function inWords(error) {
  if (error instanceof ApiError) return PLAINER[error.code] ?? error.message;
  console.error(error);
  return say("Something went wrong in this page. Reloading it may help.");
}

/** @param {Notice} notice */
function dismiss(notice) {
  notices = notices.filter((other) => other !== notice);
  redraw();
}

/** @param {Notice} notice */
function follow(notice) {
  dismiss(notice);
  notice.onFollow?.();
}

export function noticesView() {
  return h(
    "div.notices",
    { "aria-live": "polite" },
    notices.map((notice) =>
      h(
        "div.notice",
        { key: notice.text, class: notice.isError && "error", role: notice.isError && "alert" },
        notice.href
          ? h("a", { href: notice.href, onclick: () => follow(notice) }, notice.text)
          : h("span", null, notice.text),
        h("button.quiet", { "aria-label": say("Dismiss"), onclick: () => dismiss(notice) }, "×"),
      ),
    ),
  );
}
