/** The link and the code that invite friends to a table or a tournament. */

import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { say, sayParts } from "../lib/language.js";
import { notify } from "../lib/notices.js";

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** @param {any} table */
export const invitationHref = (table) => withQuery(`#/tables/${table.id}`, { code: table.invitation_code });

/** @param {any} table */
export const invitationView = (table) => linkView(invitationHref(table), table.invitation_code);

/** @param {string} href @param {string | null} [code] One that can be typed into the hall. */
export function linkView(href, code) {
  // Without this page's `?lang=`, so that friends get their own language.
  const link = location.origin + location.pathname + href;
  /** @param {any} event */
  async function copy(event) {
    event.currentTarget.previousElementSibling.select();
    // Plain HTTP has only the older way to copy, and a browser may refuse either.
    const isCopied = navigator.clipboard
      ? await navigator.clipboard.writeText(link).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    notify({ text: isCopied ? say("The link is copied.") : say("The link is selected, ready for you to copy.") });
  }
  return h(
    "div.field",
    null,
    h("span", null, say("Send this link to your friends")),
    h(
      "div.row.invitation",
      null,
      h("input", { readonly: true, "aria-label": say("Invitation link"), value: link }),
      h("button.primary", { onclick: doing(copy) }, say("Copy")),
    ),
    THIS_COMPUTER.test(location.hostname) &&
      h("small", null, say("This link works only on this computer. For others, play at the server's network address.")),
    code && h("small", null, sayParts("Or tell them the code {code}.", { code: h("code", { translate: "no" }, code) })),
  );
}
