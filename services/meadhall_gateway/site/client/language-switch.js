/** Choosing a language. Every text changes, so the page starts afresh, and what was entered in it is entered again. */

import { ask, choices } from "./lib/dialog.js";
import { h } from "./lib/dom.js";
import { language, languages, say } from "./lib/language.js";
import { kept, reloadKeeping, remember } from "./lib/storage.js";

/** By the field's name, in the order of their last changes, since one field may bring up another.
 * @type {Map<string, string | boolean>} */
const entered = new Map();

addEventListener("hashchange", () => entered.clear());
addEventListener("input", (/** @type {any} */ { target: field }) => {
  if (!field.name || field.type === "password" || !field.closest("main")) return;
  entered.delete(field.name);
  entered.set(field.name, field.type === "checkbox" ? field.checked : field.value);
});

/** Call it once the first page is shown. */
export async function enterAgain() {
  for (const [name, value] of /** @type {typeof entered | undefined} */ (kept) ?? []) {
    const named = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
    const field = named.find((one) => one.type !== "radio" || one.value === value);
    if (!field) continue;
    if (field.type === "radio" || field.type === "checkbox") field.checked = value !== false;
    else field.value = String(value);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    await null; // for the redraw
  }
}

async function choose() {
  const answer = await ask(say("Language"), () => [
    Object.entries(languages).map(([tag, name]) =>
      h(
        "button",
        {
          name: "language",
          value: tag,
          lang: tag,
          translate: "no",
          class: tag === language && "primary",
          "aria-current": tag === language,
          autofocus: tag === language,
        },
        name,
      ),
    ),
    choices(),
  ]);
  if (!answer) return;
  remember("language", answer.language);
  const address = new URL(location.href);
  address.searchParams.delete("lang"); // which would win over the choice
  if (answer.language !== language) reloadKeeping(address, entered);
}

export const languageButton = () =>
  h(
    "button.quiet",
    { "aria-label": say("Language"), title: say("Language"), "aria-haspopup": "dialog", onclick: choose },
    h(
      "svg",
      { viewBox: "0 0 20 20", width: 20, height: 20, "aria-hidden": true, fill: "none", stroke: "currentColor" },
      h("circle", { cx: 10, cy: 10, r: 8, "stroke-width": 1.6 }),
      h("path", { d: "M10 2c-5 4-5 12 0 16c5-4 5-12 0-16M2.5 7.3h15M2.5 12.7h15", "stroke-width": 1.3 }),
    ),
  );
