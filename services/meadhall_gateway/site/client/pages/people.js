/** Searching for players, and the visitor's friends, chats, recent rivals and blocks. */

import { get, getAll, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { gameName } from "../lib/games.js";
import { say, sayIn } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { playerName } from "../lib/names.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer } from "../lib/session.js";
import { day } from "../lib/words.js";
import { rowList } from "../lobby/lists.js";
import { badge, challengeButton, friendButtons, presenceDot, unblock } from "../people/buttons.js";
import { contacts, friendship, refreshChats } from "../people/contacts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page, Visit } from "../lib/types.js" */
/** @import { Named } from "../people/contacts.js" */

const EVERY_MS = 8000;
const TYPING_MS = 200;

/** @type {Record<string, string>} */
const CHAT_KINDS = {
  tournament: say("Tournament chat"),
  match: say("In a match"),
  table: say("At a table"),
  spectators: say("Spectators' chat"),
};

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ signal }) {
  /** @type {any[][]} */
  let [rivals, blocked, chats] = [[], [], []];
  if (currentPlayer()) {
    [rivals, blocked, chats, contacts.friends] = await Promise.all(
      ["rivals?limit=10", "blocks", "chats?limit=12", "friends"].map((path) => getAll(`/v1/me/${path}`, { signal })),
    );
    await refreshChats();
    poll("/v1/me/friends", EVERY_MS, signal, ({ items }) => void (contacts.friends = items)).catch(report);
  }
  const search = searchPanel(signal);

  /** @param {Named} who */
  const lift = (who) => doing(() => unblock(who).then(() => (blocked = blocked.filter((other) => other !== who))));

  function view() {
    const friends = contacts.friends.filter(({ status }) => status === "friends").sort((a, b) => +b.online - +a.online);
    const requests = contacts.friends.filter(({ status }) => status !== "friends");
    const latest = [...contacts.chats, ...chats.filter(({ id }) => !contacts.chats.some((chat) => chat.id === id))];
    return h(
      "div.page",
      null,
      h("h1", null, say("People")),
      h(
        "div.halves",
        null,
        h(
          "div.column",
          null,
          search(),
          requests.length > 0 &&
            panel(say("Friend requests"), people(requests.map((who) => row(who, null, friendButtons(who))))),
          panel(
            say("Friends"),
            friends.length
              ? people(friends.map(friendRow))
              : h("p.soft", null, say("No friends yet. Search for a name, or add a rival after a match.")),
          ),
        ),
        h(
          "div.column",
          null,
          latest.length > 0 && panel(say("Chats"), rowList(latest.map(chatRow), "")),
          rivals.length > 0 &&
            panel(
              say("Recent rivals"),
              people(rivals.map((who) => row(who, `${gameName(who.game)} · ${day(who.started_at)}`, usual(who)))),
            ),
          blocked.length > 0 &&
            panel(
              say("Blocked players"),
              people(blocked.map((who) => row(who, null, h("button", { onclick: lift(who) }, say("Lift the block"))))),
            ),
        ),
      ),
    );
  }
  return { title: () => say("People"), view };
}

/** @param {AbortSignal} signal */
function searchPanel(signal) {
  /** @type {{items: any[], next: string | null} | null} */
  let found = null;
  let [typed, timer] = ["", 0];

  async function search() {
    const q = typed;
    const reply = q ? await get(withQuery("/v1/players", { q }), { signal }) : null;
    if (q === typed) found = reply;
    redraw();
  }

  /** @param {any} event */
  function oninput(event) {
    typed = event.target.value.trim();
    clearTimeout(timer);
    timer = setTimeout(() => search().catch(report), TYPING_MS);
  }

  async function showMore() {
    const before = found;
    const { items, next } = await get(before?.next ?? "", { signal });
    if (before && before === found) found = { items: [...before.items, ...items], next };
  }

  /** @param {any} who */
  const resultRow = (who) =>
    who.id === currentPlayer()?.id ? row(who, say("You"), null) : row(who, who.is_bot && say("program"), usual(who));
  return () =>
    h(
      "section.panel.column",
      { role: "search" },
      h("input", {
        type: "search",
        maxlength: 60,
        autocomplete: "off",
        "aria-label": say("Find a player by name"),
        placeholder: say("Find a player by name"),
        oninput,
      }),
      found &&
        (found.items.length
          ? people(found.items.map(resultRow))
          : h("p.soft", { role: "status" }, say("Nobody's name begins like that."))),
      found?.next && h("button.quiet", { onclick: doing(showMore) }, say("Show more")),
    );
}

/** @param {string} title @param {Child} content */
const panel = (title, content) =>
  h("section.panel.column", { key: title, "aria-label": title }, h("h2", null, title), content);

/** @param {Child[]} rows */
const people = (rows) => h("ul.benches.people", null, rows);

/** @param {Named} who */
const usual = (who) => [friendButtons(who), challengeButton(who)];

/** @param {Named} who @param {Child} note @param {Child} buttons */
const row = (who, note, buttons) =>
  h(
    "li",
    { key: who.id },
    h("div", null, h("a", { href: `#/players/${who.id}` }, h("bdi", null, who.name)), note && h("small", null, note)),
    h("div.row", null, buttons),
  );

/** @param {Named & {online: boolean}} friend */
function friendRow(friend) {
  const words = friend.online ? say("Online") : say("Offline");
  return row(friend, [presenceDot(friend.online), words], usual(friend));
}

/** Only those among the contacts are unread by now. @param {(typeof contacts.chats)[number]} chat */
function chatRow(chat) {
  const { from, name, text } = chat.last_message;
  const title =
    CHAT_KINDS[chat.kind] ?? friendship(chat.id)?.name ?? (from === chat.id ? playerName(name) : sayIn("noun", "Chat"));
  return h(
    "li",
    { key: chat.id },
    h(
      "a",
      { href: `#/chats/${chat.id}` },
      h(
        "span.what",
        null,
        h("strong", null, h("bdi", null, title)),
        h("small.abridged", null, say("{name}: {words}", { name: playerName(name), words: text })),
      ),
      contacts.chats.includes(chat) && badge(chat.unread),
    ),
  );
}
