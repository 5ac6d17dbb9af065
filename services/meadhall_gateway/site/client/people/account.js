/** The account page's part on what others see of the player, and on what is held about them. */

import { call, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { say, sayParts } from "../lib/language.js";
import { report } from "../lib/notices.js";

/** @param {{name: string, tag: string, hide_presence: boolean}} me */
export function privacyView(me) {
  /** @param {any} event */
  function hide({ target }) {
    call("PATCH", "/v1/me", { hide_presence: target.checked }).catch((error) => {
      target.checked = !target.checked;
      report(error);
    });
  }
  return h(
    "section.panel.column",
    null,
    h("h2", null, say("Privacy")),
    h(
      "p",
      null,
      sayParts("Friends find you by searching for {name}.", {
        name: h("strong", null, h("bdi", null, me.name), ` ${me.tag}`),
      }),
    ),
    h(
      "label.tick",
      null,
      h("input", { type: "checkbox", checked: me.hide_presence, onchange: hide }),
      say("Hide from everybody that I am online"),
    ),
    h("button", { onclick: doing(download) }, say("Download all my data")),
  );
}

async function download() {
  const file = new Blob([JSON.stringify(await get("/v1/me/export"), null, 2)], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: "meadhall.json",
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
