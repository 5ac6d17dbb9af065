/** The player's events that are about people rather than a game. */

import { get } from "../lib/api.js";
import { say } from "../lib/language.js";
import { playerName } from "../lib/names.js";
import { notify } from "../lib/notices.js";
import { adoptAccount } from "../lib/session.js";
import { openChats } from "./chat.js";
import { refreshChats, refreshFriends } from "./contacts.js";

const LONGEST_EXCERPT = 90;

export function catchUpWithPeople() {
  refreshFriends();
  refreshChats();
  for (const chat of openChats) chat.catchUp();
}

/** @param {any} event */
export function hearOfPeople(event) {
  if (event.type === "chat_message") return hearMessage(event);
  const isOfFriends = event.type.startsWith("friend_");
  if (isOfFriends) refreshFriends();
  if (event.type === "renamed") get("/v1/me").then(adoptAccount, () => {});
  if (event.text) notify({ text: event.text, href: isOfFriends ? "#/people" : undefined, stays: !isOfFriends });
}

/** @param {any} event */
function hearMessage({ chat: id, message }) {
  const open = [...openChats].find((chat) => chat.id === id);
  open?.catchUp();
  if (!message || open?.isInView) return;
  refreshChats();
  const letters = [...message.text];
  const words = letters.length > LONGEST_EXCERPT ? `${letters.slice(0, LONGEST_EXCERPT).join("")}…` : message.text;
  const text = say("{name}: {words}", { name: playerName(message.name), words });
  notify({ text, href: open ? location.hash : `#/chats/${id}`, onFollow: () => open?.bringIntoView() });
}
