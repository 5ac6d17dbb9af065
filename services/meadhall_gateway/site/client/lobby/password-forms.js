/** The forms that give a guest a password, and that change a username or a password. */

import { knownChannels } from "../app/channels.js";
import { h } from "../lib/dom.js";
import { passwordField, submitting, usernameField } from "../lib/forms.js";
import { say } from "../lib/language.js";

const SHORTEST_PASSWORD = 8;

export const newPasswordFields = () => [
  passwordField(say("New password"), "password", "new-password", {
    minlength: SHORTEST_PASSWORD,
    placeholder: say("8 characters or more"),
  }),
  h("button.primary", null, say("Save the password")),
];

/**
 * @param {{username: string | null, guest: boolean}} me
 * @param {(credentials: Record<string, string>, done: string) => Promise<void>} save
 */
export function passwordForms({ username, guest }, save) {
  /** @param {string} key @param {string} done @param {...import("../lib/dom.js").Child} content */
  function form(key, done, ...content) {
    const onsubmit = submitting(async (values, element) => {
      await save({ username: username ?? "", ...values }, done);
      for (const input of element.querySelectorAll("input")) if (input.type === "password") input.value = "";
    });
    return h("form.panel.column", { key, onsubmit }, content);
  }
  const saved = say("Your password is saved.");
  const newPassword = newPasswordFields();

  if (guest) {
    const about = knownChannels()?.email
      ? say(
          "Only this browser knows you. Add a password to sign in elsewhere. Only a confirmed e-mail address can reset it.",
        )
      : say("Only this browser knows you. Add a password to sign in elsewhere. It cannot be reset, so keep it safe.");
    const heading = h("h2", null, say("Play on other devices"));
    return form("password", saved, heading, h("p.soft", null, about), usernameField(), newPassword);
  }
  if (!username) return null; // the operator's own login keeps the password
  return [
    form(
      "username",
      say("Your username is saved."),
      h("h2", null, say("Change your username")),
      h("p.soft", null, say("You sign in with it, and nobody else sees it. Your devices stay signed in.")),
      usernameField(username),
      passwordField(say("Your password"), "password", "current-password", { minlength: SHORTEST_PASSWORD }),
      h("button", null, say("Save the username")),
    ),
    form(
      "password",
      saved,
      h("h2", null, say("Change your password")),
      h("p.soft", null, say("A new password signs your other devices out.")),
      passwordField(say("Current password"), "current_password", "current-password"),
      newPassword,
    ),
  ];
}
