/** Signing in, and for whoever is signed in their name, password and devices. */

import { call, get, getAll, post } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing, field, nameInput, submitting } from "../lib/forms.js";
import { say, sayIn, sayParts } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { currentPlayer, rename, setPlayer } from "../lib/session.js";
import { day } from "../lib/words.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** The labels that these pages give a token are stored in English, and each reader gets their own words. */
const DEVICES = new Map([
  ["A phone", say("A phone")],
  ["A computer", say("A computer")],
]);

/** @param {string} label @param {string} name @param {string} autocomplete @param {object} [more] */
const secret = (label, name, autocomplete, more) =>
  field(label, h("input", { name, type: "password", required: true, maxlength: 1024, autocomplete, ...more }));

/** @param {string} [value] */
const username = (value) =>
  field(
    say("Username"),
    nameInput({
      name: "username",
      autocomplete: "username",
      autocapitalize: "none",
      value: value ?? "",
    }),
  );

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ signal }) {
  if (!currentPlayer()) return { title: () => sayIn("heading", "Sign in"), view: signInView };
  let [me, devices] = await Promise.all([get("/v1/me", { signal }), getAll("/v1/tokens", { signal })]);

  /** @param {Record<string, string>} values */
  async function saveName(values) {
    me = await call("PATCH", "/v1/me", values);
    rename(me);
    notify({ text: say("Your name is saved.") });
  }

  /** @param {Record<string, string>} values @param {HTMLFormElement} form */
  async function savePassword(values, form) {
    me = await call("PUT", "/v1/me/password", values);
    for (const input of form.querySelectorAll("input")) if (input.type === "password") input.value = "";
    notify({ text: say("Your password is saved.") });
    devices = await getAll("/v1/tokens");
  }

  /** @param {{id: string, current: boolean}} device */
  async function signOut(device) {
    const warning = say("You have no password, so you could never come back to your matches and ratings.");
    if (device.current && me.guest && !(await confirmed(say("Sign out for good?"), warning, say("Sign out")))) return;
    await call("DELETE", `/v1/tokens/${device.id}`);
    devices = devices.filter((other) => other !== device);
    if (device.current) setPlayer(null);
  }

  async function leaveForGood() {
    const warning = say(
      "You resign your running matches, and your name is taken off all the others. This cannot be undone.",
    );
    if (!(await confirmed(say("Delete your account?"), warning, say("Delete it")))) return;
    await call("DELETE", "/v1/me");
    setPlayer(null);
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
      h(
        "form.panel.column",
        { onsubmit: submitting(saveName) },
        field(say("The name that others see"), nameInput({ value: me.name })),
        h("button", null, say("Save the name")),
      ),
      h(
        "form.panel.column",
        { onsubmit: submitting(savePassword) },
        h("h2", null, me.username ? say("Change your password") : say("Play on other devices")),
        h(
          "p.soft",
          null,
          me.username
            ? say("This signs your other devices out.")
            : say(
                "Only this browser knows you. Add a password to sign in elsewhere. It cannot be reset, so keep it safe.",
              ),
        ),
        username(me.username),
        me.username && secret(say("Current password"), "current_password", "current-password"),
        secret(say("New password"), "password", "new-password", {
          minlength: 8,
          placeholder: say("8 characters or more"),
        }),
        h("button.primary", null, say("Save the password")),
      ),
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

function signInView() {
  /** @param {Record<string, string>} values */
  async function signIn(values) {
    setPlayer(
      await post("/v1/tokens", { ...values, label: /Mobi/.test(navigator.userAgent) ? "A phone" : "A computer" }),
    );
    location.hash = "#/";
  }
  return h(
    "div.page.narrow",
    null,
    h(
      "form.panel.column",
      { onsubmit: submitting(signIn) },
      h("h1", null, sayIn("heading", "Sign in")),
      username(),
      secret(say("Password"), "password", "current-password"),
      h("button.primary", null, say("Sign in")),
      h(
        "p.soft",
        null,
        sayParts("New here? {link}. You can add a password later.", {
          link: h("a", { href: "#/" }, say("Just pick a game")),
        }),
      ),
    ),
  );
}
