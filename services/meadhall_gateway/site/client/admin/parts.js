/** What the console's sections share. */

import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing, field } from "../lib/forms.js";
import { later } from "../lib/loading.js";
import { playerName } from "../lib/names.js";
import { may, read } from "./key.js";
import { locale, say } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */

/** @param {string} moment */
export const time = (moment) => new Date(moment).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} id @param {string} [name] */
export function playerLink(id, name) {
  const shown = name ? h("bdi", null, playerName(name)) : h("code", null, id);
  return may("read") ? h("a", { href: `#/admin/players/${id}` }, shown) : shown;
}

/** @param {string} id @param {Child} [words] */
export const matchLink = (id, words = h("code", null, id)) =>
  may("read") ? h("a", { href: `#/admin/matches/${id}` }, words) : words;

/** @param {string} title @param {...Child} content */
export const section = (title, ...content) => h("section.panel.column", null, h("h2", null, title), content);

/**
 * A list that arrives later, a page at a time.
 * @param {string} path @param {AbortSignal} signal @param {string} ifEmpty @param {(items: any[]) => Child} view
 */
export function pages(path, signal, ifEmpty, view) {
  return later(read(path, signal), (list) => {
    async function more() {
      const { items, next } = await read(list.next, signal);
      Object.assign(list, { items: [...list.items, ...items], next });
    }
    return [
      list.items.length ? view(list.items) : h("p.soft", null, ifEmpty),
      list.next && h("button", { onclick: doing(more) }, say("Show more")),
    ];
  });
}

/**
 * Asks before an act, with a reason for the audit log. Throws an `AbortError` if the moderator backs out.
 * @param {string} title @param {string} consequence @param {string} verb @param {Child} [fields]
 * @returns {Promise<Record<string, any>>}
 */
export async function askFirst(title, consequence, verb, fields) {
  const answer = await ask(title, () => [
    h("p", null, consequence),
    fields,
    field(
      say("Reason, for the audit log"),
      h("input", { name: "reason", maxlength: 500, autocomplete: "off" }),
      say("The player can read it in the download of their data."),
    ),
    choices(h("button.danger", null, verb)),
  ]);
  if (!answer) throw new DOMException("The moderator backed out", "AbortError");
  return { ...answer, reason: answer.reason.trim() || null };
}
