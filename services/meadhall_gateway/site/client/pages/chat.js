/** A chat on a page of its own. That of a friend has no other; the others link to theirs. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gameName, matchHref, tableHref } from "../lib/games.js";
import { say } from "../lib/language.js";
import { playerName } from "../lib/names.js";
import { currentPlayer } from "../lib/session.js";
import { challengeButton } from "../people/buttons.js";
import { Chat } from "../people/chat.js";
import { friendship, refreshFriends } from "../people/contacts.js";
import * as signIn from "./sign-in.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open(visit) {
  if (!currentPlayer()) return signIn.open(visit);
  const { parts, signal } = visit;
  const [id] = parts;
  const { title, href, isPolled } = await subjectOf(id, signal);
  const chat = new Chat(id, signal, { isPolled });
  await Promise.all([chat.loaded, refreshFriends()]);
  if (!chat.isThere) await get(`${chat.path}/messages`, { signal }); // for the refusal's words
  const isPlayer = id.startsWith("p-");
  return {
    title: () => title,
    view: () => {
      const isFriend = friendship(id)?.status === "friends";
      return h(
        "div.page.narrow",
        null,
        h(
          "section.panel.column.chat-page",
          null,
          h(
            "header.row.apart",
            null,
            h("h1", null, href ? h("a", { href }, h("bdi", null, title)) : title),
            isFriend && challengeButton({ id, name: title }),
          ),
          chat.view(isPlayer && !isFriend ? say("Only friends can write to each other.") : null),
        ),
        h("a", { href: "#/people" }, say("All your friends and chats")),
      );
    },
  };
}

/** @param {string} id @param {AbortSignal} signal @returns {Promise<{title: string, href?: string, isPolled?: boolean}>} */
async function subjectOf(id, signal) {
  if (id.startsWith("p-"))
    return { title: playerName((await get(`/v1/players/${id}`, { signal })).name), href: `#/players/${id}` };
  if (id.startsWith("t-")) {
    const table = await get(`/v1/tables/${id}`, { signal });
    return { title: gameName(table.game), href: tableHref(table) };
  }
  if (id.startsWith("n-"))
    return {
      title: (await get(`/v1/tournaments/${id}`, { signal })).name,
      href: `#/tournaments/${id}`,
      isPolled: true,
    };
  const match = await get(`/v1/me/matches/${id}`, { signal }).catch(() => null);
  return match
    ? { title: gameName(match.game), href: matchHref(match) }
    : { title: say("Spectators' chat"), isPolled: true };
}
