/** Finds the page that the address names, and shows it inside the shell. */

import { startApp } from "./app/install.js";
import { renewPush } from "./app/push.js";
import { enterAgain } from "./language-switch.js";
import { ApiError, backOffMs, isPassing, pause } from "./lib/api.js";
import { dialogView } from "./lib/dialog.js";
import { h } from "./lib/dom.js";
import { loadGames } from "./lib/games.js";
import { say } from "./lib/language.js";
import { inWords, noticesView } from "./lib/notices.js";
import { redraw, show } from "./lib/screen.js";
import { currentPlayer, maySignIn, signInHref, startSession } from "./lib/session.js";
import { startInbox } from "./lobby/inbox.js";
import { searchesView } from "./lobby/searches.js";
import { open as openAccount } from "./pages/account.js";
import { open as openChat } from "./pages/chat.js";
import { open as openEmail } from "./pages/email.js";
import { open as openGame } from "./pages/game.js";
import { open as openHall } from "./pages/hall.js";
import { open as openMatch } from "./pages/match.js";
import { open as openNotifications } from "./pages/notifications.js";
import { open as openPeople } from "./pages/people.js";
import { open as openPlayer } from "./pages/player.js";
import { open as openQueue } from "./pages/queue.js";
import { open as openReplay } from "./pages/replay.js";
import { open as openSignIn } from "./pages/sign-in.js";
import { open as openStatistics } from "./pages/statistics.js";
import { open as openTable } from "./pages/table.js";
import { open as openTournament } from "./pages/tournament.js";
import { beamView, footerView } from "./shell.js";

/** @import { Page, Visit } from "./lib/types.js" */

/** By the first part of the address. @type {Map<string, (visit: Visit) => Promise<Page>>} */
const PAGES = new Map(
  Object.entries({
    "": openHall,
    account: openAccount,
    admin: async (/** @type {Visit} */ visit) => (await import("./admin/console.js")).open(visit),
    chats: openChat,
    email: openEmail,
    games: openGame,
    match: openMatch,
    notifications: openNotifications,
    people: openPeople,
    players: openPlayer,
    queue: openQueue,
    replay: openReplay,
    "sign-in": openSignIn,
    stats: openStatistics,
    tables: openTable,
    tournaments: openTournament,
  }),
);

/** @type {Page} */
const LOADING = { title: () => "", view: () => h("p.loading", { role: "status" }, say("One moment…")) };

/** Refusals that signing in may mend. */
const SEEN_BY_ITS_PLAYERS = ["match_not_found", "table_not_found", "tournament_not_found", "token_required"];

let page = LOADING;
let visits = 0;
let leaving = new AbortController();

async function navigate() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [path, query] = location.hash.slice(2).split("?");
  const [name, ...parts] = path.split("/");
  const open = parts.every((part) => /^[\w-]*$/.test(part)) && PAGES.get(name);
  turnTo(open ? LOADING : troublePage(say("There is no such page.")));
  for (let attempt = 1; open && !signal.aborted; attempt++) {
    try {
      await loadGames();
      const opened = await open({ parts, query: new URLSearchParams(query), signal });
      return signal.aborted || turnTo(opened);
    } catch (error) {
      if (signal.aborted) return;
      const trouble = inWords(error);
      const mayBeOwn = error instanceof ApiError && SEEN_BY_ITS_PLAYERS.includes(error.code);
      turnTo(troublePage(isPassing(error) ? say("{trouble} Trying again…", { trouble }) : trouble, mayBeOwn));
      if (!isPassing(error)) return;
      await pause(backOffMs(attempt, error.retryAfterS), signal);
    }
  }
}

/** @param {Page} next */
function turnTo(next) {
  page = next;
  visits += 1;
  redraw();
}

/** @param {string} words @returns {Page} */
function troublePage(words, mayBeOwn = false) {
  return {
    title: () => "",
    view: () =>
      h(
        "div.page.narrow",
        null,
        h(
          "section.panel.column",
          null,
          h("h1", null, say("This page cannot be shown")),
          h("p", { role: "alert" }, words),
          h(
            "div.row",
            null,
            h("a.button.primary", { href: "#/" }, say("Back to the hall")),
            mayBeOwn && maySignIn() && h("a.button", { href: signInHref() }, say("Sign in")),
            h("button", { onclick: () => location.reload() }, say("Reload")),
          ),
        ),
      ),
  };
}

/** A new page starts at its top, for the eye and for the keyboard. @param {HTMLElement} main */
function arrive(main) {
  scrollTo(0, 0);
  if (document.activeElement === document.body || document.activeElement?.closest(".beam"))
    main.focus({ preventScroll: true });
}

function view() {
  document.title = [page.title(), "meadhall"].filter(Boolean).join(" · ");
  return [
    beamView(),
    searchesView(),
    h("main", { key: visits, tabindex: -1, mounted: arrive }, page.view()),
    footerView(),
    noticesView(),
    dialogView(),
  ];
}

document
  .querySelector("meta[name=description]")
  ?.setAttribute("content", say("Board games with hidden information, against friends or bots."));
addEventListener("hashchange", navigate);
startSession((before) => {
  startInbox();
  renewPush();
  // A page that was opened as somebody else may hold what only they should see.
  if (before || (currentPlayer() && location.hash.startsWith("#/match/"))) navigate();
});
startInbox();
show(/** @type {Element} */ (document.getElementById("app")), view);
navigate().then(enterAgain).then(startApp).then(renewPush);
