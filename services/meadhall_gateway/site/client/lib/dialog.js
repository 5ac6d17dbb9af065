/** One question at a time, in a modal dialog. */

import { h } from "./dom.js";
import { say } from "./language.js";
import { redraw } from "./screen.js";

/** @import { Child } from "./dom.js" */

/** @type {{title: string, body: () => Child, answered: (answer: Record<string, string> | null) => void} | null} */
let asking = null;
let asked = 0;
/** @type {HTMLDialogElement | null} */
let shown = null;

/**
 * Gives the values of the fields and of the button that was pressed, or null if the visitor backs out.
 * @param {string} title @param {() => Child} body
 * @returns {Promise<Record<string, string> | null>}
 */
export function ask(title, body) {
  asking?.answered(null);
  return new Promise((resolve) => {
    asking = { title, body, answered: resolve };
    asked += 1;
    redraw();
  });
}

/** A dialog's last row. @param {Child} [buttons] */
export function choices(buttons) {
  return h(
    "div.row",
    null,
    buttons,
    h(
      "button",
      { type: "button", class: buttons && "quiet", onclick: () => answer(null) },
      buttons ? say("Not now") : say("Close"),
    ),
  );
}

/** @param {string} title @param {string} consequence @param {string} verb */
export async function confirmed(title, consequence, verb) {
  return Boolean(await ask(title, () => [h("p", null, consequence), choices(h("button.danger", null, verb))]));
}

/** @param {Record<string, string> | null} values */
function answer(values) {
  shown?.close(); // which gives the focus back
  asking?.answered(values);
  asking = null;
  redraw();
}

addEventListener("hashchange", () => answer(null));

export function dialogView() {
  /** @param {any} event */
  const submit = (event) => {
    event.preventDefault();
    answer(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.target, event.submitter))));
  };
  return (
    asking &&
    h(
      "dialog.panel",
      {
        key: asked,
        "aria-label": asking.title,
        mounted: (/** @type {HTMLDialogElement} */ dialog) => (shown = dialog).showModal(),
        oncancel: () => answer(null),
      },
      h("form.column", { onsubmit: submit }, h("h2", null, asking.title), asking.body()),
    )
  );
}
