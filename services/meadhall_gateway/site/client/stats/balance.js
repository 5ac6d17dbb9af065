/** What the statistics say of one game. Each function draws one reply, or nothing if it is empty. */

import { barChart, columnChart } from "../charts/bars.js";
import { lineChart } from "../charts/lines.js";
import { h } from "../lib/dom.js";
import { labelsOf } from "../lib/games.js";
import { number, say, sayCount, sayIn } from "../lib/language.js";
import { playerName } from "../lib/names.js";
import { day, duration, figure, percent, titled } from "../lib/words.js";
import { chosenOptions } from "../lobby/options.js";

/** @import { Child } from "../lib/dom.js" */

const MOST_PICKS = 8;
const DAY_MS = 86_400_000;

/** @typedef {(identifier: string) => string} Naming */

/** By one table of a game's labels, which may lack any. @param {Record<string, string>} [labels] @returns {Naming} */
export const namingBy = (labels) => (identifier) =>
  labels && Object.hasOwn(labels, identifier) ? labels[identifier] : titled(identifier);

/** @param {string} title @param {string | null} explanation @param {...Child} content */
export const card = (title, explanation, ...content) =>
  h(
    "section.panel.column",
    null,
    h("header", null, h("h2", null, title), explanation && h("small", null, explanation)),
    content,
  );

/** @param {number} count */
const ofMatches = (count) =>
  // Translators: after a percentage.
  sayCount("of {count} match", "of {count} matches", { count });

/** @param {number} count */
const ofPicks = (count) =>
  // Translators: after a percentage. It counts how often somebody made this choice.
  sayCount("of {count} pick", "of {count} picks", { count });

/** @param {Child} name @param {any} rate */
export const rateBar = (name, rate, outOf = ofMatches) => ({
  name,
  estimate: rate,
  words: [percent(rate.value), " ", h("small.out-of", null, outOf(rate.total))],
});

/** @param {number | null} value */
const rounded = (value) =>
  value === null ? "–" : number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {{items: any[]}} leaderboard */
export function leaderboardView(
  { items },
  ifNone = say("Nobody has played a rated match yet. A quick match is rated."),
) {
  if (!items.length) return h("p.soft", null, ifNone);
  const isSeason = items.some((one) => one.performance !== null);
  const heads = [isSeason ? say("Performance") : say("Rating"), say("Played"), say("Won or drawn")].map((name) =>
    h("th.number", { scope: "col" }, name),
  );
  return [
    h(
      "div.scrolls",
      null,
      h(
        "table.leaders",
        null,
        h(
          "thead",
          null,
          h("tr", null, h("th", { scope: "col" }, "#"), h("th", { scope: "col" }, say("Player")), heads),
        ),
        h(
          "tbody",
          null,
          items.map((one) =>
            h(
              "tr",
              null,
              h("td", null, one.rank),
              h(
                "td",
                null,
                h("a", { href: `#/players/${one.id}` }, h("bdi", null, playerName(one.name))),
                one.is_bot && [" ", h("span.tag", null, say("program"))],
                one.inactive && !isSeason && [" ", h("span.tag", null, say("inactive"))],
              ),
              h("td.number", null, isSeason ? performanceView(one) : ratingView(one)),
              h("td.number", null, number(one.played)),
              h("td.number", null, percent(one.win_rate.value)),
            ),
          ),
        ),
      ),
    ),
    isSeason ? performanceNote(items) : ratingNote(items),
  ];
}

/** @param {any} leader */
function performanceView({ performance, provisional }) {
  if (performance === null) return "–";
  const shown = figure(Math.round(performance));
  return h("strong", null, provisional ? say("{rating}?", { rating: shown }) : shown);
}

/** @param {{provisional: boolean}[]} standings @param {string} note */
const ifProvisional = (standings, note) => standings.some((one) => one.provisional) && [" ", note];

/** @param {{provisional: boolean}[]} standings */
const performanceNote = (standings) =>
  h(
    "small",
    null,
    say("Performance is the rating that the chosen matches alone suggest."),
    ifProvisional(standings, say("Players with ? have no established rating yet, and rank after the others.")),
  );

/** What the marks of `ratingView` mean. @param {{provisional: boolean}[]} standings */
export const ratingNote = (standings) =>
  h(
    "small",
    null,
    say("The number after ± says how far off a rating may be."),
    ifProvisional(
      standings,
      say("A rating with ? is not yet established. It ranks after the others, by what its matches have proved."),
    ),
  );

/** @param {any} standing */
export function ratingView({ rating, rating_low: low, rating_high: high, provisional }) {
  if (rating === null) return sayIn("player", "Unrated");
  const shown = figure(Math.round(rating));
  return [
    // Translators: a rating that is not yet established.
    h("strong", null, provisional ? say("{rating}?", { rating: shown }) : shown),
    h("small", null, ` ±${Math.round((high - low) / 2)}`),
  ];
}

/** @param {number} count */
const matchCount = (count) => sayCount("{count} match", "{count} matches", { count });

/** @param {string} game @param {{items: any[]}} reply */
export function sidesView(game, { items }) {
  /** @param {any} group */
  const groupView = ({ players, options, matches, fair_share: mark, sides }) => [
    h(
      "h3.soft",
      null,
      [
        sayCount("{count} player", "{count} players", { count: players }),
        ...chosenOptions(game, options),
        matchCount(matches),
      ].join(" · "),
    ),
    barChart(
      sides.map((/** @type {any} */ { side, wins }) => rateBar(namingBy(labelsOf(game).sides)(side), wins)),
      { range: [0, 1], mark },
    ),
  ];
  return (
    items.length > 0 &&
    card(
      say("Which side wins"),
      say(
        "A draw counts for every side. The dashed line is a fair share, and the thin lines show how far off a figure may be.",
      ),
      items
        .toSorted((one, other) => other.matches - one.matches)
        .slice(0, 6)
        .map(groupView),
    )
  );
}

/** @param {string} game @param {any} lengths */
export function lengthsView(game, { matches, decisions, minutes, endings }) {
  const columns = decisions.histogram.map((/** @type {any} */ { start, end, count }) => ({
    name: `${figure(start)}${end === null ? "+" : ""}`,
    count,
  }));
  return (
    matches > 0 && [
      card(
        say("How matches end"),
        null,
        barChart(
          endings.map((/** @type {any} */ { name, share }) => rateBar(namingBy(labelsOf(game).reasons)(name), share)),
          { range: [0, 1], hasLongNames: true },
        ),
      ),
      card(
        say("How long they last"),
        sayCount(
          "Matches by their number of decisions. The median is about {count} decision and {time}.",
          "Matches by their number of decisions. The median is about {count} decisions and {time}.",
          { count: Math.round(decisions.median), time: duration(minutes.median * 60, 2) },
        ),
        columnChart(say("Matches by decisions"), columns),
      ),
    ]
  );
}

/** @param {any} reply */
export function pointsView({ points, numbers }) {
  /** @type {any[]} */
  const sources = (points.length ? points : numbers).filter((/** @type {any} */ source) => source.all.count);
  const bars = sources.flatMap(({ title, winners, losers }) => [
    { name: title, estimate: winners, words: rounded(winners.value) },
    { name: h("small", null, say("the others")), estimate: losers, words: rounded(losers.value), isMuted: true },
  ]);
  return (
    bars.length > 0 &&
    card(
      points.length ? say("Where the points come from") : say("What winners do"),
      say("The winners' mean, and under it that of the others."),
      barChart(bars),
    )
  );
}

/** @param {{items: any[]}} reply */
export function seriesView({ items }) {
  /** @param {any[]} rounds @param {string} who @param {number} seat */
  const line = (rounds, who, seat) => ({
    name: who === "winners" ? say("Winners") : say("Losers"),
    seat,
    points: rounds
      .filter((round) => round[who].value !== null)
      .map((round) => ({ x: round.round, y: round[who].value })),
  });
  return items
    .filter(({ rounds }) => rounds.length)
    .map(({ title, rounds }) =>
      card(
        title,
        say("The mean, round by round."),
        lineChart({ title, lines: [line(rounds, "winners", 0), line(rounds, "losers", 1)] }),
      ),
    );
}

/** @param {string} game @param {{items: any[]}} reply */
export function picksView(game, { items }) {
  return [...Map.groupBy(items, (pick) => pick.figure)].map(([key, all]) => {
    const picks = all.slice(0, MOST_PICKS);
    const nameOf = namingBy(labelsOf(game).picks?.[key]);
    return card(
      picks[0].title,
      say("How often each choice won, the most convincing first."),
      barChart(
        picks.map(({ pick, wins }) => rateBar(nameOf(pick), wins, ofPicks)),
        { range: [0, 1] },
      ),
      liftsView(picks, nameOf),
    );
  });
}

/** @param {any[]} picks @param {(pick: string) => string} nameOf */
function liftsView(picks, nameOf) {
  const signed = (/** @type {number} */ lift) => number(lift, { style: "percent", signDisplay: "exceptZero" });
  const bars = picks
    .filter((one) => one.adjusted_lift.value !== null)
    .flatMap(({ pick, lift, wins, adjusted_lift: adjusted }) => [
      {
        name: nameOf(pick),
        estimate: adjusted,
        words: [signed(adjusted.value), " ", h("small.out-of", null, ofPicks(wins.total))],
      },
      { name: h("small", null, say("ignoring ratings")), estimate: lift, words: signed(lift.value), isMuted: true },
    ]);
  const reach = Math.max(0.1, ...bars.flatMap(({ estimate }) => [-estimate.low, estimate.high]));
  return (
    bars.length > 0 &&
    h(
      "details.lifts",
      null,
      h("summary", null, say("Is it the choice, or the player?")),
      h(
        "p",
        null,
        h("small", null, say("What each choice adds to the win rate, once the players' ratings are allowed for.")),
      ),
      barChart(bars, { range: [-reach, reach], mark: 0 }),
    )
  );
}

/** @param {any} activity */
export function activityView({ matches, players, days }) {
  const counts = new Map(days.map((/** @type {any} */ one) => [one.day, one.matches]));
  const fortnight = Array.from({ length: 14 }, (_, index) =>
    new Date(Date.now() - (13 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const columns = fortnight.map((date) => ({ name: day(`${date}T12:00`), count: Number(counts.get(date) ?? 0) }));
  return (
    matches > 0 &&
    card(
      say("The last two weeks"),
      sayCount(
        "Matches a day. In all, {count} player finished {matches}.",
        "Matches a day. In all, {count} players finished {matches}.",
        { count: players, matches: matchCount(matches) },
      ),
      columnChart(say("Matches a day"), columns),
    )
  );
}
