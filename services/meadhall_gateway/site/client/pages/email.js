/**
 * Where the links in e-mail lead, and asking for one to reset a password. None acts until a button is pressed, since
 * mail scanners open links.
 */

import { addressField, submittingAddress } from "../app/address-form.js";
import { post, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { inWords, notify } from "../lib/notices.js";
import { newPasswordFields } from "../lobby/password-forms.js";
import { signIn } from "./sign-in.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page, Visit } from "../lib/types.js" */

/**
 * `act` gives what to say afterwards, and `next` is where to go from there, or if the link is void.
 * @typedef {object} Step
 * @property {string} title
 * @property {string} about
 * @property {() => Child} fields
 * @property {(token: string, values: Record<string, string>, signal: AbortSignal) => Promise<string>} act
 * @property {[string, string]} next
 */

/** @type {[string, string]} */
const TO_CHOICES = ["#/notifications", say("Choose how you are told")];

/** @type {Record<string, Step>} */
const STEPS = {
  forgot: {
    title: say("Forgot your password?"),
    about: say("If your account has a confirmed e-mail address, you can get a link to choose a new password."),
    fields: () => [addressField(), h("button.primary", null, say("Send me a link"))],
    async act(_, values) {
      await post("/v1/email/reset-link", values);
      return say("If that address belongs to an account, a link is on its way. Look in your spam folder too.");
    },
    next: ["#/sign-in", say("Sign in")],
  },
  reset: {
    title: say("Choose a new password"),
    about: say("A new password signs your other devices out."),
    fields: newPasswordFields,
    async act(token, { password }, signal) {
      const { username } = await post("/v1/email/reset", { token, password });
      await signIn({ username, password }, "#/account", signal);
      notify({ text: say("Your password is saved.") });
      return say("Your password is saved.");
    },
    next: ["#/email/forgot", say("Ask for a new link")],
  },
  verify: {
    title: say("Confirm your address"),
    about: say("Confirm it only if you gave it for your own account."),
    fields: () => h("button.primary", null, say("Confirm the address")),
    async act(token) {
      await post("/v1/email/verify", { token });
      return say("Your address is confirmed.");
    },
    next: TO_CHOICES,
  },
  unsubscribe: {
    title: say("No more e-mail"),
    about: say("Your address stays, so that you can still reset your password."),
    fields: () => h("button.primary", null, say("Stop all notices by e-mail")),
    async act(token) {
      await post(withQuery("/v1/email/unsubscribe", { token }));
      return say("You will get no more notices by e-mail.");
    },
    next: TO_CHOICES,
  },
};

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [name], query, signal }) {
  const step = Object.hasOwn(STEPS, name) ? STEPS[name] : STEPS.forgot;
  let outcome = "";

  const onsubmit = submittingAddress(async (values) => {
    try {
      outcome = await step.act(query.get("token")?.slice(0, 200) || "-", values, signal);
    } catch (/** @type {any} */ error) {
      if (error.code !== "link_void") throw error;
      outcome = inWords(error);
    }
  });

  const view = () =>
    h(
      "div.page.narrow",
      null,
      h(
        "form.panel.column",
        { onsubmit },
        h("h1", null, step.title),
        h("p", { role: "status" }, outcome || step.about),
        outcome ? h("a.button", { href: step.next[0] }, step.next[1]) : step.fields(),
      ),
    );
  return { title: () => step.title, view };
}
