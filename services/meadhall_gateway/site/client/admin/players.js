/** Finding a player or a match, and one player's page. */

import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, nameInput, submitting } from "../lib/forms.js";
import { playerName } from "../lib/names.js";
import { auditLog } from "./audit.js";
import { may, read } from "./key.js";
import { matchCard, matchesOf } from "./matches.js";
import { pages, playerLink, time } from "./parts.js";
import { reportsAbout } from "./reports.js";
import { banInWords, muteInWords, sanctionButtons } from "./sanctions.js";
import { say } from "./texts.js";

/** @import { Visit } from "../lib/types.js" */

const HAS_A_MATCH_ID = /(^|\/)m\d+-[a-z2-7]{16}\b/;

/** @param {any} player */
const tags = (player) => [
  h("span.tag", null, player.tag),
  player.is_bot && h("span.tag", null, say("program")),
  [muteInWords(player), banInWords(player)].map((words) => words && h("span.tag.urgent", null, words)),
];

/** @param {any} player */
const particulars = ({ id, created_at: since }) =>
  h("small", null, h("code", null, id), " · ", say("registered on {time}", { time: time(since) }));

/** @param {any[]} players */
const playerList = (players) =>
  h(
    "ul.entries.panel",
    null,
    players.map((player) =>
      h(
        "li",
        { key: player.id },
        h("div.row", null, h("strong", null, playerLink(player.id, player.name)), tags(player)),
        particulars(player),
      ),
    ),
  );

/** @param {string} q @param {AbortSignal} signal */
function results(q, signal) {
  const nothing = say("Nothing was found.");
  return HAS_A_MATCH_ID.test(q)
    ? pages(withQuery("/matches", { q }), signal, nothing, (matches) => matches.map(matchCard))
    : pages(withQuery("/players", { q: q.slice(0, 60) }), signal, nothing, playerList);
}

/** @param {Visit} visit */
function openSearch({ query, signal }) {
  const typed = query.get("q")?.trim() ?? "";
  const found = typed ? results(typed, signal) : null;
  const search = submitting(({ q }) => (location.hash = withQuery("#/admin/players", { q: q.trim() })));
  return () => [
    h(
      "form.panel.column",
      { role: "search", onsubmit: search },
      field(
        say("Player or match"),
        nameInput({ name: "q", type: "search", maxlength: 500, value: typed, autocomplete: "off" }),
        say("A player's name, tag or id, or a match's id or address."),
      ),
      h("button.primary", null, say("Look up")),
    ),
    found?.(),
  ];
}

/** @param {Visit} visit */
export async function openPlayers(visit) {
  const { parts, signal } = visit;
  if (!parts[1]) return openSearch(visit);
  const player = await read(`/players/${parts[1]}`, signal);
  const readLog = () => (may("audit") ? auditLog(player.id, signal) : null);
  let log = readLog();
  const changed = () => (log = readLog());
  const matches = matchesOf(player.id, signal, changed);
  const reports = may("reports") ? reportsAbout(player.id, signal) : null;
  return () => [
    h(
      "section.panel.column",
      null,
      h("header.row", null, h("h2", null, h("bdi", null, playerName(player.name))), tags(player)),
      particulars(player),
      h("a", { href: `#/players/${player.id}` }, say("Ratings and history")),
      !player.deleted && h("div.row", null, sanctionButtons(player, changed)),
    ),
    reports?.(),
    matches(),
    log?.(),
  ];
}
