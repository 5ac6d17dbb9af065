/** Single moves: what is played and how it goes with winning, and where players spend their time. */

import { barChart, columnChart } from "../charts/bars.js";
import { get, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { labelsOf } from "../lib/games.js";
import { number, say, sayCount, sayIn } from "../lib/language.js";
import { later } from "../lib/loading.js";
import { redraw } from "../lib/screen.js";
import { duration, figure, percent } from "../lib/words.js";
import { card, namingBy, rateBar } from "./balance.js";

/** @import { Naming } from "./balance.js" */

const MOST_BARS = 8;

/** A choice is any text of an action's, so the games have no words for it. @param {string} identifier */
const asTyped = (identifier) => h("code", { translate: "no" }, identifier.replaceAll("_", " "));

/** @param {string[]} identifiers @param {Naming} nameOf @returns {[string, string][]} */
const choices = (identifiers, nameOf) => [...new Set(identifiers)].map((one) => [one, nameOf(one)]);

/** @param {number} count */
const ofSeats = (count) =>
  // Translators: after a percentage. It counts the players who made a move, once for each match.
  sayCount("of {count} seat", "of {count} seats", { count });

/** @param {Record<string, string | null>} filters With the game. @param {AbortSignal} signal */
export function moveCards(filters, signal) {
  /** @param {string} name @param {object} [more] */
  const fetched = (name, more) => get(withQuery(`/v1/stats/${name}`, { ...filters, ...more }), { signal });
  const labels = labelsOf(filters.game ?? "");
  const names = { step: namingBy(labels.steps), action: namingBy(labels.actions) };
  const replies = Promise.all([fetched("decisions"), fetched("steps")]).then(([plays, efforts]) => ({
    efforts,
    playsView: plays.items.length > 0 && playsCard(plays, efforts.rounds, names, (more) => fetched("decisions", more)),
  }));
  return later(replies, ({ efforts, playsView }) => [
    playsView && playsView(),
    timeView(efforts, names.step),
    troubleView(efforts, names.step),
  ]);
}

/**
 * @param {{items: any[]}} all @param {any[]} rounds @param {{step: Naming, action: Naming}} names
 * @param {(more: object) => Promise<any>} fetchPlays
 */
function playsCard(all, rounds, names, fetchPlays) {
  const [[richest]] = [...Map.groupBy(all.items, (one) => one.step)].toSorted(
    ([, one], [, other]) => other.length - one.length,
  );
  const chosen = { step: richest, round: "", type: "" };
  /** @param {{items: any[]}} reply */
  const barsOf = ({ items }) =>
    playBars(
      items.filter((one) => one.step === chosen.step),
      names.action,
    );
  let bars = () => barsOf(all);

  /** @param {string} label @param {keyof typeof chosen} name @param {[string | number, string][]} options */
  function filter(label, name, options) {
    const onchange = (/** @type {any} */ event) => {
      Object.assign(chosen, name === "step" && { type: "" }, { [name]: event.target.value });
      bars = /** @type {any} */ (later(fetchPlays(chosen), barsOf));
      redraw();
    };
    return field(label, select({ value: chosen[name], onchange }, options));
  }

  return () =>
    card(
      say("What is played"),
      say(
        "How often the seats that made each move went on to win, the commonest move first. The dashed line is how often all seats at this step won.",
      ),
      h(
        "div.row.filters",
        null,
        filter(
          sayIn("game", "Step"),
          "step",
          choices(
            all.items.map((one) => one.step),
            names.step,
          ),
        ),
        filter(sayIn("game", "Round"), "round", [
          ["", sayIn("rounds", "All")],
          ...rounds.map(({ round }) => /** @type {[number, string]} */ ([round, figure(round)])),
        ]),
        filter(say("Move"), "type", [
          ["", sayIn("moves", "All")],
          ...choices(
            all.items.filter((one) => one.step === chosen.step).map((one) => one.type),
            names.action,
          ),
        ]),
      ),
      bars(),
    );
}

/** @param {any[]} plays @param {Naming} nameOf */
function playBars(plays, nameOf) {
  if (!plays.length) return h("p.soft", null, say("Nothing was played here."));
  const [{ wins, wins_without: others, picked }] = plays;
  const chart = barChart(
    plays
      .slice(0, MOST_BARS)
      .map((one) => rateBar(one.choice ? asTyped(one.choice) : nameOf(one.type), one.wins, ofSeats)),
    { range: [0, 1], mark: (wins.count + others.count) / picked.total },
  );
  const count = plays.length - MOST_BARS;
  return [
    chart,
    count > 0 &&
      h("small", null, sayCount("{count} rarer one is not shown.", "{count} rarer ones are not shown.", { count })),
  ];
}

/** @param {{steps: any[], rounds: any[]}} efforts @param {Naming} nameOf */
function timeView({ steps, rounds }, nameOf) {
  const total = steps.reduce((sum, one) => sum + one.thinking_s, 0);
  /** @param {number} seconds */
  const each = (seconds) =>
    seconds < 10
      ? say("{seconds} s", { seconds: number(seconds, { maximumFractionDigits: 1 }) })
      : duration(seconds, 2);
  const bars = steps
    .filter((one) => one.decisions)
    .slice(0, MOST_BARS)
    .map(({ step, thinking_s: time, mean_s: mean }) => ({
      name: nameOf(step),
      estimate: { value: time / total },
      words: [percent(time / total), " ", h("small.out-of", null, each(mean))],
    }));
  const title = say("Seconds for a decision, round by round");
  const columns = rounds.map((one) => ({ name: figure(one.round), count: Math.round(one.mean_s ?? 0) }));
  return (
    total > 0 &&
    card(
      say("Where the time goes"),
      say("Each step's share of people's thinking time, and the mean for one decision."),
      barChart(bars, { range: [0, 1] }),
      columns.length > 1 &&
        columns.some((one) => one.count) && [h("h3.soft", null, title), columnChart(title, columns)],
    )
  );
}

/** @param {{steps: any[]}} efforts @param {Naming} nameOf */
function troubleView({ steps }, nameOf) {
  const most = Math.max(...steps.flatMap((one) => [one.undos.count, one.resignations, one.timeouts]));
  /** @param {string} title @param {(step: any) => number} countOf */
  function part(title, countOf) {
    const found = steps.filter(countOf).toSorted((one, other) => countOf(other) - countOf(one));
    const bars = found
      .slice(0, MOST_BARS)
      .map((one) => ({ name: nameOf(one.step), estimate: { value: countOf(one) }, words: figure(countOf(one)) }));
    return bars.length > 0 && [h("h3.soft", null, title), barChart(bars, { range: [0, most] })];
  }
  const parts = [
    part(say("Moves taken back"), (one) => one.undos.count),
    part(say("Resignations"), (one) => one.resignations),
    part(sayIn("heading", "Out of time"), (one) => one.timeouts),
  ];
  return parts.some(Boolean) && card(say("Where players undo or give up"), null, parts);
}
