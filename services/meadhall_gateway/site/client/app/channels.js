/** The ways in which this server can reach a player who is away. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { remembered } from "../lib/storage.js";

/** @typedef {{push_key: string | null, email: boolean}} Channels */

/** @type {Channels | null} */
let channels = null;
let hasAsked = false;

/** @param {AbortSignal} [signal] @returns {Promise<Channels>} */
export const loadChannels = async (signal) => (channels = await get("/v1/notices", { signal }));

/** For a view that can do without: null at first, and the page is drawn again when they have come. */
export function knownChannels() {
  if (!channels && !hasAsked) loadChannels().then(redraw, () => setTimeout(() => (hasAsked = false), 5000));
  hasAsked = true;
  return channels;
}

/** For the account's page. */
export function notificationsLink() {
  const known = knownChannels();
  if (known && !known.push_key && !known.email) return null;
  return h(
    "section.panel.column",
    null,
    h("h2", null, say("Notifications")),
    h("p.soft", null, say("Hear of your turn while the hall is closed.")),
    h("a.button", { href: "#/notifications" }, say("Choose how you are told")),
  );
}

/** Beside a slow match, until the player has seen the page of notifications on this device. */
export function notificationsHint() {
  const known = remembered("notices seen") ? null : knownChannels();
  return (
    (known?.push_key || known?.email) &&
    h(
      "small",
      null,
      say("Hear of your turn while the hall is closed."),
      " ",
      h("a", { href: "#/notifications" }, say("Choose how you are told")),
    )
  );
}
