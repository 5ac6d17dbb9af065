/** The yellow and the blue bank, with the thresholds that their tokens uncover. */

import { h } from "/client/kit.js";
import { price } from "./cards.js";
import { GROW, UNUSED } from "./gestures.js";
import { figure, icon, signed, times } from "./icons.js";
import { unlit } from "./scenes/kept.js";
import { say, sayCount } from "./texts.js";
import { readable, thing } from "./things.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Band, Player, Table } from "./view.js" */

/**
 * A bank empties from right to left. The band of the last token is the one in force.
 * @param {Band[]} bands Fullest first. @param {number} tokens @param {number} size @param {(band: Band) => Child} terms
 */
function track(bands, tokens, size, terms) {
  const current = bands.find((band) => tokens >= band.tokens);
  const drawn = bands.map((band, at) => {
    const places = (at ? bands[at - 1].tokens : Math.max(size, tokens) + 1) - band.tokens;
    const beads = band.tokens
      ? times(places, (place) => h("i", { class: band.tokens + place <= tokens && "tta-full" }))
      : [];
    return h(
      "div.tta-band",
      { class: band === current && "tta-now", style: { "flex-grow": places } },
      h("div.tta-beads", null, beads),
      terms(band),
    );
  });
  return drawn.reverse();
}

const yellowPage = () => [
  h("h3", null, say("The yellow bank")),
  h(
    "p",
    null,
    say(
      "Each new worker leaves this bank. The framed band shows the food that your people eat each turn, and the happiness that they need.",
    ),
  ),
  h(
    "p",
    null,
    say("Each missing happy face makes one worker discontent. More discontent than unused workers means an uprising."),
  ),
];

const workersPage = () => [
  h("h3", null, say("Unused workers")),
  h("p", null, say("To put one to work, touch a farm, mine, urban building or unit, and build there.")),
];

/** The button that makes a worker. @param {Table} table @param {Player} player @param {boolean} isLive */
export function growth(table, { growth_cost: food }, isLive) {
  const [action] = isLive ? table.leadsTo(GROW) : [];
  return h(
    "div.tta-piece",
    isLive ? thing(table, GROW, action?.label ?? say("Increase population"), { page: yellowPage }) : null,
    // Translators: a short button that increases the population. Take its word from "Increase population".
    say("+ Population"),
    action ? price(action) : food !== null && figure("food", food),
  );
}

/** @param {Table} table @param {Player} player */
export function yellowBank(table, player) {
  const { yellow_bank: tokens, unused_workers: unused, discontent } = player;
  const isOwn = player.seat === table.seat;
  const idle = sayCount("{count} unused worker", "{count} unused workers", { count: unused });
  // Translators: workers.
  const restless = sayCount("{count} discontent", "{count} discontent", { count: discontent });
  const label = discontent ? say("{unused}, {discontent}", { unused: idle, discontent: restless }) : idle;
  return h(
    "section.tta-bank.tta-yellow",
    null,
    h(
      "div.tta-people",
      null,
      growth(table, player, isOwn && !table.staged.has(GROW)),
      h(
        "div.tta-piece.tta-unused",
        { "data-target": isOwn && UNUSED, ...readable(table, label, workersPage) },
        h(
          "span.tta-workers",
          null,
          times(unused, () => icon("worker")),
        ),
        // Translators: workers.
        sayCount("{count} unused", "{count} unused", { count: unused }),
        discontent > 0 && h("b.tta-bad", null, icon("unhappiness"), " ", restless),
      ),
    ),
    unlit(table, `yellow ${player.seat}`, () =>
      h(
        "div.tta-track",
        readable(
          table,
          sayCount("Yellow bank: {count} token", "Yellow bank: {count} tokens", { count: tokens }),
          yellowPage,
        ),
        track(table.rules.yellow_bands, tokens, table.rules.yellow_bank, (band) => [
          figure("food", band.consumption && signed(-band.consumption)),
          figure("happiness", band.happiness),
        ]),
      ),
    ),
  );
}

/** @param {Table} table @param {Player} player */
export function blueBank(table, { blue_bank: tokens }) {
  const page = () => [
    h("h3", null, say("The blue bank")),
    h(
      "p",
      null,
      say(
        "Blue tokens leave this bank to stand for food, resources and wonder stages. The framed band shows the corruption at this level, paid in resources at the end of the turn.",
      ),
    ),
  ];
  return h(
    "section.tta-bank.tta-blue",
    null,
    h(
      "h3.tta-label",
      null,
      say("Blue bank"),
      h("b", null, sayCount("{count} token", "{count} tokens", { count: tokens })),
    ),
    h("p.soft.tta-hint", null, say("The emptier, the more corruption.")),
    h(
      "div.tta-track",
      readable(table, sayCount("Blue bank: {count} token", "Blue bank: {count} tokens", { count: tokens }), page),
      track(table.rules.blue_bands, tokens, table.rules.blue_bank, ({ corruption }) =>
        figure("resources", corruption && signed(-corruption)),
      ),
    ),
  );
}
