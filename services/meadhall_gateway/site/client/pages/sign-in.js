/** Signing in, also for a guest. It then returns to the page that `?then=` names. */

import { knownChannels } from "../app/channels.js";
import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { passwordField, submitting, usernameField } from "../lib/forms.js";
import { say, sayCount, sayIn, sayParts } from "../lib/language.js";
import { adoptAccount, currentPlayer, maySignIn, signInAs } from "../lib/session.js";
import { inbox, withdrawEverywhere } from "../lobby/inbox.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** Signs this browser in, and goes on to that page. @param {Record<string, string>} credentials @param {string} next @param {AbortSignal} signal */
export async function signIn(credentials, next, signal) {
  const label = /Mobi/.test(navigator.userAgent) ? "A phone" : "A computer";
  const account = await post("/v1/tokens", { ...credentials, label });
  if (currentPlayer()?.guest) await withdrawEverywhere();
  if (!signal.aborted) location.replace(next);
  signInAs(account);
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ query, signal }) {
  const back = `#/${query.get("then") ?? ""}`;
  if (currentPlayer()) adoptAccount(await get("/v1/me", { signal }));

  const view = () =>
    h(
      "div.page.narrow",
      null,
      h(
        "form.panel.column",
        { onsubmit: submitting((values) => signIn(values, back, signal)) },
        h("h1", null, sayIn("heading", "Sign in")),
        guestNote(),
        usernameField(),
        passwordField(say("Password"), "password", "current-password"),
        h("button.primary", null, say("Sign in")),
        knownChannels()?.email && h("p", null, h("a", { href: "#/email/forgot" }, say("Forgot your password?"))),
        !currentPlayer() &&
          h(
            "p.soft",
            null,
            sayParts("New here? {link}. You can add a password later.", {
              link: h("a", { href: back }, query.has("then") ? say("Go on as a guest") : say("Just pick a game")),
            }),
          ),
      ),
    );
  if (!maySignIn()) location.replace(back);
  return { title: () => sayIn("heading", "Sign in"), view };
}

function guestNote() {
  const player = currentPlayer();
  if (!player?.guest) return null;
  const count = inbox.matches.filter((match) => !match.has_left).length;
  return h(
    "div.column.caution",
    null,
    h(
      "p",
      null,
      sayParts(
        "You are here as the guest {name}. The guest's matches and ratings do not move to your account. This browser returns to them when you sign out.",
        { name: h("bdi", null, player.name) },
      ),
    ),
    count > 0 &&
      h(
        "strong",
        null,
        sayCount(
          "The clock goes on in the guest's {count} running match.",
          "The clocks go on in the guest's {count} running matches.",
          { count },
        ),
      ),
    inbox.tables.length + inbox.tickets.length > 0 &&
      h("p", null, say("The guest leaves all open tables, and stops looking for matches.")),
  );
}
