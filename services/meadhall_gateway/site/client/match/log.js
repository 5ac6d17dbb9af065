/** The events of a match, and their list in plain sentences. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";

/** @import { Entry, GameEvent } from "../lib/types.js" */

const LINES_SHOWN = 300;

/** The events up to a version, without those taken back by then. @param {readonly Entry[]} entries @param {number} upTo @returns {GameEvent[]} */
export function standingEvents(entries, upTo) {
  const known = entries.filter(({ version }) => version <= upTo);
  const undone = new Set(
    known.flatMap(({ events }) => events.filter(({ type }) => type === "undone").map((event) => event.version)),
  );
  return known
    .filter(({ version }) => !undone.has(version))
    .flatMap(({ version, events }) => events.map((event) => ({ ...event, version })));
}

/** Newest first, so that news needs no scrolling. @param {import("../kit.js").Sight} sight */
export function logView({ log, recent }) {
  const first = Math.max(0, log.length - LINES_SHOWN);
  const lines = log.slice(first).map((event, offset) => {
    const isRecent = first + offset >= log.length - recent.length;
    return (
      event.text && h("li", { key: `${event.version} ${first + offset}`, class: isRecent && "recent" }, event.text)
    );
  });
  return h(
    "section.log.panel",
    null,
    h("h2", null, say("What happened")),
    h(
      "ol",
      // The key makes it a new list when the past arrives, which a screen reader would otherwise read out.
      {
        key: log.length > 0,
        tabindex: 0,
        "aria-label": say("Log, newest first"),
        "aria-live": "polite",
        "aria-relevant": "additions",
      },
      lines.reverse(),
    ),
  );
}
