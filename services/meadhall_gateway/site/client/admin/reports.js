/** Reports with their evidence, to uphold or to dismiss. */

import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, submitting } from "../lib/forms.js";
import { act, read } from "./key.js";
import { annulButton, matchSummary } from "./matches.js";
import { pages, playerLink, section, time } from "./parts.js";
import { sanctionButtons } from "./sanctions.js";
import { say, sayIn, sayParts } from "./texts.js";

/** @import { Visit } from "../lib/types.js" */

/** @type {Record<string, string>} */
const CHATS = {
  table: say("From the chat of a table"),
  match: say("From the chat of the match"),
  spectators: say("From the spectators' chat"),
  friend: say("From the chat between the two"),
};

/** @param {boolean} upheld */
export const outcomeInWords = (upheld) => (upheld ? sayIn("report", "Upheld") : sayIn("report", "Dismissed"));

/** @param {any} report */
const stateTag = ({ verdict }) =>
  verdict ? h("span.tag", null, outcomeInWords(verdict.upheld)) : h("span.tag.urgent", null, sayIn("report", "Open"));

/** @param {any} report */
const reasonView = ({ reason }) =>
  reason === null
    ? h("p.soft", null, say("The reporter's words were erased with their account."))
    : h("p.typed", { dir: "auto" }, reason);

/** @param {any} report */
function chatView({ evidence: { chat, messages }, message: reported, player }) {
  const line = (/** @type {any} */ message) =>
    h(
      "li",
      { key: message.id, class: [message.from === player.id && "theirs", message.id === reported && "reported"] },
      h(
        "div.row",
        null,
        h("strong", null, h("bdi", null, message.name)),
        h("small", null, time(message.at)),
        message.id === reported && h("span.tag.urgent", null, say("Reported message")),
      ),
      h("p.typed", { dir: "auto" }, message.text),
    );
  return messages.length > 0 && [h("h3", null, CHATS[chat]), h("ol.quoted", null, messages.map(line))];
}

/** @param {any} report */
function closingForm(report) {
  /** @param {Record<string, string>} values */
  async function close({ outcome, note }) {
    const body = { upheld: outcome === "upheld", note: note.trim() || null };
    report.verdict = (await act(`/reports/${report.id}/close`, body)).verdict;
  }
  // Enter would press the first button, and so decide the case.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault();
  return h(
    "form.column",
    { onsubmit: submitting(close) },
    field(
      say("Note, for moderators alone"),
      h("input", { name: "note", maxlength: 500, autocomplete: "off", onkeydown }),
    ),
    h(
      "div.row",
      null,
      h("button.primary", { name: "outcome", value: "upheld" }, sayIn("report", "Uphold")),
      h("button", { name: "outcome", value: "dismissed" }, sayIn("report", "Dismiss")),
    ),
  );
}

/** @param {any} verdict */
const verdictView = ({ at, note }) =>
  h(
    "div.caution.column",
    { role: "status" },
    h("small", null, say("Closed on {time}", { time: time(at) })),
    note && h("p.typed", { dir: "auto" }, note),
  );

/** @param {any} report */
function reportCard(report) {
  const { player, reporter, evidence } = report;
  return h(
    "article.panel.column.report",
    { key: report.id },
    h("header.row.apart", null, h("h2", null, playerLink(player.id, player.name)), stateTag(report)),
    h(
      "small",
      null,
      sayParts("Reported by {name} on {time}", {
        name: playerLink(reporter.id, reporter.name),
        time: time(report.created_at),
      }),
    ),
    reasonView(report),
    !player.name.includes(evidence.name) &&
      h("p", null, sayParts("Their name at the time: {name}", { name: h("bdi", null, evidence.name) })),
    chatView(report),
    evidence.match && [h("h3", null, say("The match at the time")), matchSummary(evidence.match)],
    h("div.row", null, sanctionButtons(player), evidence.match && annulButton(evidence.match)),
    report.verdict ? verdictView(report.verdict) : closingForm(report),
  );
}

/** @param {Visit} visit */
export async function openReports({ parts: [, id], query, signal }) {
  if (id) {
    const report = await read(`/reports/${id}`, signal);
    return () => reportCard(report);
  }
  const isClosed = query.get("status") === "closed";
  const path = withQuery("/reports", { limit: 20, ...(isClosed && { status: "closed", order: "newest" }) });
  const ifEmpty = isClosed ? say("None.") : say("No report is waiting.");
  const list = pages(path, signal, ifEmpty, (reports) => reports.map(reportCard));
  return () => [
    h(
      "nav.tabs",
      { "aria-label": say("Reports") },
      h("a", { href: "#/admin/reports", "aria-current": isClosed ? null : "page" }, say("Open, oldest first")),
      h("a", { href: "#/admin/reports?status=closed", "aria-current": isClosed ? "page" : null }, say("Closed ones")),
    ),
    list(),
  ];
}

/** @param {string} player @param {AbortSignal} signal */
export function reportsAbout(player, signal) {
  const row = (/** @type {any} */ report) =>
    h(
      "li",
      { key: report.id },
      h("div.row", null, h("a", { href: `#/admin/reports/${report.id}` }, time(report.created_at)), stateTag(report)),
      reasonView(report),
    );
  const [open, closed] = ["open", "closed"].map((status) =>
    pages(
      withQuery("/reports", { player, status, order: "newest", limit: 5 }),
      signal,
      status === "open" ? say("No report is waiting.") : say("No report has been closed."),
      (reports) => h("ul.entries", null, reports.map(row)),
    ),
  );
  return () => section(say("Reports"), open(), closed());
}
