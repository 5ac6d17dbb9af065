/** The name, password and devices of whoever is signed in. */

import { notificationsLink } from "../app/channels.js";
import { call, get, getAll } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing, field, nameInput, submitting } from "../lib/forms.js";
import { say, sayIn, sayParts } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { adoptAccount, currentPlayer, forgetPlayer } from "../lib/session.js";
import { day } from "../lib/words.js";
import { withdrawEverywhere } from "../lobby/inbox.js";
import { passwordForms } from "../lobby/password-forms.js";
import { privacyView } from "../people/account.js";
import { slowPlaySections } from "../slow-play/account.js";
import * as signIn from "./sign-in.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** The labels that these pages give a token are stored in English, and each reader gets their own words. */
const DEVICES = new Map([
  ["A phone", say("A phone")],
  ["A computer", say("A computer")],
]);

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open(visit) {
  if (!currentPlayer()) return signIn.open(visit);
  const { signal } = visit;
  let [me, devices] = await Promise.all([get("/v1/me", { signal }), getAll("/v1/tokens", { signal })]);
  const slowPlayView = await slowPlaySections(signal);

  /** @param {Record<string, string>} values */
  async function saveName(values) {
    me = await call("PATCH", "/v1/me", values);
    adoptAccount(me);
    notify({ text: say("Your name is saved.") });
  }

  /** @param {Record<string, string>} credentials @param {string} done */
  async function saveCredentials(credentials, done) {
    const before = await getAll("/v1/tokens");
    me = await call("PUT", "/v1/me/password", credentials);
    adoptAccount(me);
    devices = await getAll("/v1/tokens");
    const hasSignedOut = devices.length < before.length;
    notify({ text: hasSignedOut ? `${done} ${say("Your other devices are signed out.")}` : done });
  }

  /** @param {{id: string, current: boolean}} device */
  async function signOut(device) {
    const warning = say("You have no password, so you could never come back to your matches and ratings.");
    if (device.current && me.guest) {
      if (!(await confirmed(say("Sign out for good?"), warning, say("Sign out")))) return;
      await withdrawEverywhere();
    }
    await call("DELETE", `/v1/tokens/${device.id}`);
    devices = devices.filter((other) => other !== device);
    if (device.current) forgetPlayer();
  }

  async function leaveForGood() {
    const warning = say(
      "You resign your running matches, your name is taken off all the others, and your messages are erased. This cannot be undone.",
    );
    if (!(await confirmed(say("Delete your account?"), warning, say("Delete it")))) return;
    await call("DELETE", "/v1/me");
    forgetPlayer();
  }

  const view = () =>
    h(
      "div.page.narrow",
      null,
      h(
        "header",
        null,
        h("h1", null, say("Your account")),
        h("a", { href: `#/players/${me.id}` }, say("Your ratings and history")),
      ),
      me.guest &&
        h(
          "p",
          null,
          sayParts("You are here as a guest. Already have an account? {link}.", {
            link: h("a", { href: "#/sign-in" }, sayIn("request", "Sign in")),
          }),
        ),
      h(
        "form.panel.column",
        { onsubmit: submitting(saveName) },
        field(say("The name that others see"), nameInput({ value: me.name })),
        h("button", null, say("Save the name")),
      ),
      notificationsLink(),
      passwordForms(me, saveCredentials),
      slowPlayView(),
      privacyView(me),
      h(
        "section.panel.column",
        null,
        h("h2", null, say("Where you are signed in")),
        h(
          "ul.benches",
          null,
          devices.map((device) =>
            h(
              "li",
              { key: device.id },
              h(
                "span",
                null,
                device.current
                  ? say("This browser")
                  : (DEVICES.get(device.label) ?? (device.label || say("Another device"))),
                h("br"),
                h("small", null, say("since {day}", { day: day(device.created_at) })),
              ),
              h("button", { onclick: doing(() => signOut(device)) }, say("Sign out")),
            ),
          ),
        ),
      ),
      h("button.danger", { onclick: doing(leaveForGood) }, say("Delete the account")),
    );
  return { title: () => say("Your account"), view };
}
