/** Whether people get to play at all: tables that never fill, and newcomers' first matches. */

import { barChart } from "../charts/bars.js";
import { get, withQuery } from "../lib/api.js";
import { say, sayCount } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { percent, titled } from "../lib/words.js";
import { card, rateBar } from "./balance.js";

/** @type {Record<string, string>} */
const OUTCOMES = {
  filled: say("Filled after a wait"),
  full_at_once: say("Full from the start"),
  expired: say("Expired"),
  host_left: say("Given up by the host"),
  declined: say("Declined"),
};

/** @param {Record<string, string | null>} filters With the game. @param {AbortSignal} signal */
export function arrivalCards({ game, since, until, players, bots, rated }, signal) {
  const replies = Promise.all([
    get(withQuery("/v1/stats/tables", { game, since, until, players, bots, rated }), { signal }),
    get(withQuery("/v1/stats/newcomers", { game, since, until }), { signal }),
  ]);
  return later(replies, ([tables, newcomers]) => [tablesView(tables), newcomersView(newcomers)]);
}

/** @param {any} reply */
function tablesView({ tables, never_filled: unfilled, outcomes }) {
  const ofTables = (/** @type {number} */ count) =>
    // Translators: after a percentage.
    sayCount("of {count} table", "of {count} tables", { count });
  return (
    tables > 0 &&
    card(
      say("What becomes of tables"),
      unfilled.total
        ? say("Of the public tables with a seat to fill, {share} never filled.", { share: percent(unfilled.value) })
        : null,
      barChart(
        outcomes.map((/** @type {any} */ { name, share }) => rateBar(OUTCOMES[name] ?? titled(name), share, ofTables)),
        { range: [0, 1] },
      ),
    )
  );
}

/** @param {any} reply */
function newcomersView({ newcomers, reached, finished }) {
  const ofNewcomers = (/** @type {number} */ count) =>
    // Translators: after a percentage.
    sayCount("of {count} newcomer", "of {count} newcomers", { count });
  const bars = [
    rateBar(say("Began a match"), reached, ofNewcomers),
    rateBar(say("Finished one"), finished, ofNewcomers),
  ];
  return (
    newcomers > 0 &&
    card(
      say("Newcomers"),
      say("Of all who joined the hall in this time, how many got to play this game."),
      barChart(bars, { range: [0, 1] }),
    )
  );
}
