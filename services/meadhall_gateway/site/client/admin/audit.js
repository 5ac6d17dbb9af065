/** The audit log, newest first. */

import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { may } from "./key.js";
import { matchLink, pages, playerLink, section, time } from "./parts.js";
import { outcomeInWords } from "./reports.js";
import { number, say } from "./texts.js";

/** @type {Record<string, string>} */
const ACTS = {
  mute: say("Player muted"),
  unmute: say("Mute lifted"),
  rename: say("Player renamed"),
  ban: say("Player banned"),
  unban: say("Ban lifted"),
  annul: say("Match annulled"),
  call_off: say("Match called off"),
  cancel_tournament: say("Tournament cancelled"),
  close_report: say("Report closed"),
  create_key: say("Key made"),
  revoke_key: say("Key revoked"),
  freeze: say("Clocks frozen"),
  resume: say("Clocks started again"),
  retry: say("Parked entries sent again"),
  discard: say("Parked entries discarded"),
  rearchive: say("Matches sent to the archive again"),
  retire: say("Finished matches taken out of Redis"),
};

/** @type {Record<string, string>} */
const ACTORS = { "command-line": say("Command line"), server: say("The server") };

/** @param {any} entry */
function entryView({ id, at, actor, actor_label: label, act, player, player_name: name, reason, details }) {
  const outcome = details.report && outcomeInWords(details.upheld);
  return h(
    "li",
    { key: id },
    h(
      "div.row",
      null,
      h("strong", null, ACTS[act] ?? titled(act)),
      player && playerLink(player, name),
      details.match && matchLink(details.match),
      outcome && h(may("reports") ? "a" : "span", { href: `#/admin/reports/${details.report}` }, outcome),
      details.until && h("span", null, say("until {time}", { time: time(details.until) })),
      details.key && h("code", null, details.key),
      details.scopes?.map((/** @type {string} */ scope) => h("span.tag", null, scope)),
      "count" in details && h("span.tag", null, number(details.count)),
    ),
    reason && h("p.typed", { dir: "auto" }, reason),
    h("small", { title: actor }, time(at), " · ", h("bdi", null, label ?? ACTORS[actor] ?? actor)),
  );
}

/** @param {string | null} player @param {AbortSignal} signal */
export function auditLog(player, signal) {
  const list = pages(withQuery("/audit", { player }), signal, say("Nothing has been done yet."), (entries) =>
    h("ul.entries", null, entries.map(entryView)),
  );
  return () => section(say("Audit log"), list());
}
