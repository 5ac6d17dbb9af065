/** The player's e-mail address: giving it, confirming it, and taking it away. */

import { ApiError, call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, field, passwordField, submitting } from "../lib/forms.js";
import { say, sayParts } from "../lib/language.js";
import { notify } from "../lib/notices.js";

/** @typedef {{address: string | null, verified: boolean}} Email */

/** Not of the type `email`, whose faults the browser would word in its own language. @param {string} [value] */
export const addressField = (value = "") =>
  field(
    say("E-mail address"),
    h("input", {
      name: "address",
      inputmode: "email",
      autocomplete: "email",
      autocapitalize: "none",
      spellcheck: "false",
      required: true,
      maxlength: 254,
      value,
    }),
  );

/** The handler of a form with an `addressField`. @type {typeof submitting} */
export const submittingAddress = (work) =>
  submitting(async (values, form) => {
    try {
      await work(values, form);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "invalid_request" && "address" in values)) throw error;
      notify({ text: say("That is not an e-mail address."), isError: true });
    }
  });

/** @param {Email} email @param {boolean} hasPassword @param {(email: Email) => void} onChange */
export function addressForm({ address, verified }, hasPassword, onChange) {
  const onsubmit = submittingAddress(async (values, form) => {
    const saved = await call("PUT", "/v1/me/email", values);
    if (hasPassword) form.current_password.value = "";
    onChange(saved);
    notify({ text: saved.verified ? say("Your address is confirmed.") : say("A link is on its way to you.") });
  });
  const remove = async () => {
    await call("DELETE", "/v1/me/email");
    onChange({ address: null, verified: false });
  };
  const waiting = () =>
    sayParts("Open the link that was sent to {address}. If none has come, save the address again.", {
      address: h("strong", null, address),
    });
  return h(
    "form.panel.column",
    { onsubmit },
    h("h2", null, say("By e-mail")),
    h("p.soft", null, say("No other player sees your address. With it you can also reset a forgotten password.")),
    address && (verified ? h("p", null, say("Your address is confirmed.")) : h("p.caution", null, waiting())),
    addressField(address ?? ""),
    hasPassword && passwordField(say("Your password"), "current_password", "current-password"),
    h(
      "div.row",
      null,
      h("button", { class: !address && "primary" }, say("Save the address")),
      address && h("button", { type: "button", onclick: doing(remove) }, say("Remove the address")),
    ),
  );
}
