/** Who is at this browser. All its tabs share one player. */

import { call, client, get, post, withQuery } from "./api.js";
import { ask, choices } from "./dialog.js";
import { h } from "./dom.js";
import { field, nameInput } from "./forms.js";
import { isFallback, language, say, sayIn, sayParts } from "./language.js";
import { notify } from "./notices.js";
import { redraw } from "./screen.js";
import { remember, remembered } from "./storage.js";

/** @typedef {{id: string, name: string, token: string, guest?: boolean}} Player */

/** @type {Player | null} */
let player = remembered("player");
/** @type {(before: Player | null) => void} */
let onChange = () => {};
client.token = player?.token ?? null;

export const currentPlayer = () => player;

/** Nobody is signed in, or only a guest. */
export const maySignIn = () => !player || Boolean(player.guest);

/** The page for signing in, which then returns to this one. */
export const signInHref = () =>
  location.hash.startsWith("#/sign-in")
    ? location.hash
    : withQuery("#/sign-in", { then: location.hash.slice(2) || null });

/** A name that was typed in the hall, and is used when one is first needed. */
export const draft = { name: "" };

/** @param {typeof onChange} changed Called when somebody signs in or out, here or in another tab. */
export function startSession(changed) {
  onChange = changed;
  addEventListener("storage", () => adopt(remembered("player")));
  addEventListener("token-refused", (/** @type {any} */ { detail: token }) => {
    if (token !== player?.token) return;
    notify({ text: say("You have been signed out.") });
    forgetPlayer();
  });
  if (player) compareWithServer();
}

/** Takes a name that was changed on another device, and gives the language for what the server sends unasked. */
async function compareWithServer() {
  try {
    const me = await get("/v1/me");
    adoptAccount(me);
    if (!isFallback && me.id === player?.id && (me.language ?? "en") !== language)
      await call("PATCH", "/v1/me", { language });
  } catch {
    // If the server is away, both can wait for the next visit.
  }
}

/** @param {Player | null} next */
export function setPlayer(next) {
  const isNewcomer = next && next.token !== player?.token;
  remember("player", next && { id: next.id, name: next.name, token: next.token, guest: next.guest });
  adopt(remembered("player"));
  if (isNewcomer) compareWithServer();
}

/** @param {{id: string, name: string, guest: boolean}} me */
export function adoptAccount({ id, name, guest }) {
  if (id === player?.id) setPlayer({ ...player, name, guest });
}

/** A guest has no other way back, so this browser keeps them until the account signs out. @param {Player} account */
export function signInAs(account) {
  if (player?.guest) remember("guest", player);
  setPlayer(account);
}

/** After signing out: back to the guest who was here before, if there was one. */
export function forgetPlayer() {
  if (remembered("guest")?.id === player?.id) remember("guest", null);
  setPlayer(remembered("guest"));
  if (player) notify({ text: say("You are the guest {name} again.", { name: player.name }) });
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
  setPlayer({ ...(await post("/v1/players", { name })), guest: true });
  draft.name = "";
}

function askName() {
  return ask(say("What shall we call you?"), () => [
    field(
      say("Your name"),
      nameInput({ autofocus: true }),
      sayParts("Nothing more is needed. Been here before? {link}.", {
        link: h("a", { href: signInHref() }, sayIn("request", "Sign in")),
      }),
    ),
    choices(h("button.primary", null, say("Take a seat"))),
  ]);
}
