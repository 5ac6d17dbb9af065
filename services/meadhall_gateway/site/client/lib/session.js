/** Who is at this browser. All its tabs share one player. */

import { client, get, post } from "./api.js";
import { ask, choices } from "./dialog.js";
import { h } from "./dom.js";
import { field, nameInput } from "./forms.js";
import { notify } from "./notices.js";
import { redraw } from "./screen.js";
import { remember, remembered } from "./storage.js";

/** @typedef {{id: string, name: string, token: string}} Player */

/** @type {Player | null} */
let player = remembered("player");
/** @type {(before: Player | null) => void} */
let onChange = () => {};
client.token = player?.token ?? null;

export const currentPlayer = () => player;

/** A name that was typed in the hall, and is used when one is first needed. */
export const draft = { name: "" };

/** @param {typeof onChange} changed Called when somebody signs in or out, here or in another tab. */
export function startSession(changed) {
  onChange = changed;
  addEventListener("storage", () => adopt(remembered("player")));
  addEventListener("token-refused", (/** @type {any} */ { detail: token }) => {
    if (token !== player?.token) return;
    setPlayer(null);
    notify({ text: "You have been signed out." });
  });
  // The name may have been changed on another device. If the server is away, the old one will do.
  if (player) get("/v1/me").then(rename, () => {});
}

/** @param {Player | null} next */
export function setPlayer(next) {
  remember("player", next && { id: next.id, name: next.name, token: next.token });
  adopt(remembered("player"));
}

/** @param {{id: string, name: string}} me */
export function rename({ id, name }) {
  if (id === player?.id) setPlayer({ ...player, name });
}

/** @param {Player | null} next */
function adopt(next) {
  const before = player;
  player = next;
  client.token = next?.token ?? null;
  if (before?.token !== next?.token) onChange(before);
  redraw();
}

/** Registers a guest unless somebody is signed in. Throws an `AbortError` if they would rather not give a name. */
export async function requirePlayer() {
  if (player) return;
  const name = draft.name.trim() || (await askName())?.name;
  if (!name) throw new DOMException("No name was given", "AbortError");
  setPlayer(await post("/v1/players", { name }));
  draft.name = "";
}

function askName() {
  return ask("What shall we call you?", () => [
    field("Your name", nameInput({ autofocus: true }), [
      "Nothing more is needed. Been here before? ",
      h("a", { href: "#/account" }, "Sign in"),
      ".",
    ]),
    choices(h("button.primary", null, "Take a seat")),
  ]);
}
