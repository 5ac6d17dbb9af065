/** Fields, and buttons whose work takes a moment. */

import { h } from "./dom.js";
import { say, sayCount } from "./language.js";
import { dismissErrors, report } from "./notices.js";
import { redraw } from "./screen.js";

/** @import { Child, Props } from "./dom.js" */

const NOT_BLANK = ".*\\S.*";

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/** A handler that runs once at a time, and says in words what went wrong. @param {(event: any) => unknown} work */
export function doing(work) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const element = /** @type {Element} */ (event.currentTarget);
    if (busy.has(element)) return;
    busy.add(element);
    dismissErrors();
    element.classList.add("busy");
    try {
      await work(event);
    } catch (error) {
      report(error);
    } finally {
      busy.delete(element);
      element.classList.remove("busy");
      redraw();
    }
  };
}

/** A form's handler, given its values by name. @param {(values: Record<string, any>, form: HTMLFormElement) => unknown} work */
export const submitting = (work) =>
  doing((event) => work(Object.fromEntries(new FormData(event.target, event.submitter)), event.target));

/** @param {string} label @param {Child} control @param {Child} [hint] */
export const field = (label, control, hint) =>
  h("div.field", null, h("label", null, h("span", null, label), control), hint && h("small", null, hint));

/** @param {Props} props @param {[string | number, string][]} options Each a value and its words. */
export const select = (props, options) =>
  h(
    "select",
    props,
    options.map(([value, words]) => h("option", { key: value, value: String(value) }, words)),
  );

/** @param {string} name @param {string} label @param {boolean} checked */
export const tick = (name, label, checked) =>
  h("label.tick", null, h("input", { type: "checkbox", name, checked }), label);

/** Within the server's limits for a name, so that the form can refuse a blank one itself. @param {Props} [props] */
export const nameInput = (props) =>
  h("input", { name: "name", required: true, maxlength: 40, pattern: NOT_BLANK, autocomplete: "nickname", ...props });

/** @param {string} [value] @param {string} [label] */
export const usernameField = (value = "", label = say("Username")) =>
  field(label, nameInput({ name: "username", autocomplete: "username", autocapitalize: "none", value }));

/** @param {string} label @param {string} name @param {string} autocomplete @param {Props} [more] */
export const passwordField = (label, name, autocomplete, more) =>
  field(label, h("input", { name, type: "password", required: true, maxlength: 1024, autocomplete, ...more }));

/** @param {HTMLInputElement} input @returns {string} Empty if there is none, or if the browser must word it. */
function faultOf({ validity, min, max, minLength, step }) {
  if (validity.badInput && step === "any") return say("Enter a number.");
  if (validity.badInput || validity.stepMismatch) return say("Enter a whole number.");
  if (validity.valueMissing) return say("Fill in this field.");
  if (validity.patternMismatch) return say("Enter more than spaces.");
  if (validity.rangeUnderflow) return say("Enter {least} or more.", { least: Number(min) });
  if (validity.rangeOverflow) return say("Enter {most} or less.", { most: Number(max) });
  if (!validity.tooShort) return "";
  return sayCount("Enter at least {count} character.", "Enter at least {count} characters.", { count: minLength });
}

// The browser points at a faulty field, but would speak its own language and not the page's.
addEventListener("invalid", (/** @type {any} */ { target }) => target.setCustomValidity(faultOf(target)), true);
addEventListener("input", (/** @type {any} */ { target }) => target.setCustomValidity?.(""), true);
