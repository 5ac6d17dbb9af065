/** The player's friends and chats. Their events say when to fetch these again. */

import { getAll } from "../lib/api.js";
import { inTurn } from "../lib/loading.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer } from "../lib/session.js";

/** @typedef {{id: string, name: string}} Named */
/** @typedef {{id: string, from: string, name: string, text: string, at: string}} Message */

/**
 * @type {{
 *   friends: (Named & {status: "friends" | "asked" | "asking", online: boolean})[],
 *   chats: {id: string, kind: string, unread: number, last_message: Message}[],
 * }}
 */
export const contacts = { friends: [], chats: [] };

/** @param {keyof typeof contacts} name @param {string} path */
const refreshing = (name, path) =>
  inTurn(async () => {
    const player = currentPlayer()?.id;
    const found = player ? await getAll(path) : [];
    if (player === currentPlayer()?.id) contacts[name] = found;
    redraw();
  });

export const refreshFriends = refreshing("friends", "/v1/me/friends");
export const refreshChats = refreshing("chats", "/v1/me/chats?unread=true");

export function forgetContacts() {
  Object.assign(contacts, { friends: [], chats: [] });
}

/** @param {string} id */
export const friendship = (id) => contacts.friends.find((friend) => friend.id === id);

/** @param {string} id */
export const unreadIn = (id) => contacts.chats.find((chat) => chat.id === id)?.unread ?? 0;

/** Requests to answer, and chats to read. */
export const waitingCount = () =>
  contacts.friends.filter(({ status }) => status === "asking").length + contacts.chats.length;
