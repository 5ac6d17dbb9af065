/** The operator's console, at `#/admin`. It is loaded only there, and offers what the moderator's key allows. */

import { h } from "../lib/dom.js";
import { doing, passwordField, submitting } from "../lib/forms.js";
import { inWords, report } from "../lib/notices.js";
import { isPassing } from "../lib/api.js";
import { addStyles } from "../lib/styles.js";
import { auditLog } from "./audit.js";
import { checkKey, enterKey, forgetKey, isRefused, key, may } from "./key.js";
import { openMatch } from "./matches.js";
import { openPlayers } from "./players.js";
import { openReports } from "./reports.js";
import { openStatus } from "./status.js";
import { say, sayParts } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Page, Visit } from "../lib/types.js" */

/**
 * By the second part of the address. One without a title has no tab.
 * @type {{name: string, scope: string, title?: string, open: (visit: Visit) => Promise<() => Child>}[]}
 */
const SECTIONS = [
  { name: "reports", scope: "reports", title: say("Reports"), open: openReports },
  { name: "players", scope: "read", title: say("Look up"), open: openPlayers },
  { name: "matches", scope: "read", open: openMatch },
  { name: "audit", scope: "audit", title: say("Audit log"), open: async ({ signal }) => auditLog(null, signal) },
  { name: "status", scope: "status", title: say("Installation"), open: openStatus },
];

const allowed = () => SECTIONS.filter(({ scope }) => may(scope));

/** @param {() => Promise<void>} entered */
function keyForm(entered) {
  const enter = submitting(async ({ secret }) => {
    await enterKey(secret.trim());
    await entered();
  });
  return h(
    "div.page.narrow",
    null,
    h("h1", null, say("Console")),
    h(
      "form.panel.column",
      { onsubmit: enter },
      passwordField(say("Admin key"), "secret", "off"),
      h(
        "small",
        null,
        sayParts("The operator makes one with {command}. Only this tab keeps it.", {
          command: h("code", null, "meadhall admin keys create"),
        }),
      ),
      h("button.primary", null, say("Open the console")),
    ),
  );
}

/** @param {string | undefined} current */
const tabs = (current) =>
  h(
    "nav.tabs",
    { "aria-label": say("Console") },
    allowed().map(
      ({ name, title }) =>
        title && h("a", { href: `#/admin/${name}`, "aria-current": name === current ? "page" : null }, title),
    ),
  );

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open(visit) {
  /** @type {(typeof SECTIONS)[number] | undefined} */
  let section;
  /** @type {() => Child} */
  let content = () => null;

  async function openSection() {
    const named = allowed().find(({ name }) => name === visit.parts[0]);
    section = named ?? allowed()[0];
    content = () => (section ? null : h("p.soft", null, say("This key has no scope for looking at anything here.")));
    try {
      if (section) content = await section.open(named ? visit : { ...visit, parts: [] });
    } catch (error) {
      if (isPassing(error) || visit.signal.aborted) throw error;
      content = () => h("p.trouble", { role: "alert" }, inWords(error));
    }
  }

  const checking = checkKey(visit.signal).catch((error) => (isRefused(error) ? report(error) : Promise.reject(error)));
  await Promise.all([addStyles("/client/admin/console.css"), checking]);
  await openSection();

  const view = () =>
    key
      ? h(
          "div.page.console",
          { key: key.id },
          h(
            "header.row.apart",
            null,
            h("h1", null, say("Console")),
            h(
              "div.row",
              null,
              h("bdi.soft", null, key.label),
              h("button", { onclick: doing(forgetKey) }, say("Forget the key")),
            ),
          ),
          tabs(section?.name),
          content(),
        )
      : keyForm(openSection);
  return { title: () => say("Console"), view };
}
