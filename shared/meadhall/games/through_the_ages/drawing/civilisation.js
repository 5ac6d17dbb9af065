/** One civilisation in full: its ratings, its banks, and all its cards in play. */

import { h, seatClass, seatName } from "/client/kit.js";
import { blueBank, yellowBank } from "./banks.js";
import { cardThing, chip, gist, shortName, tint } from "./cards.js";
import { forecast } from "./forecast.js";
import { heldBy, inPlay } from "./gestures.js";
import { handInBrief } from "./hands.js";
import { amountInWords, figure, icon, times } from "./icons.js";
import { ratings } from "./ratings.js";
import { unlit } from "./scenes/kept.js";
import { say, sayCount, sayIn, sayParts } from "./texts.js";
import { AGES } from "./view.js";
import { COLUMN_HEADINGS } from "./words/kinds.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Player, Table, Workplace } from "./view.js" */

const URBAN = ["lab", "temple", "library", "theater", "arena"];
const MOST_DRAWN = 4;

/** @type {Record<string, (count: number) => string>} */
const PERKS = {
  pool: (count) => sayCount("{count} resource for units this turn", "{count} resources for units this turn", { count }),
  unit_science: (count) =>
    sayCount("{count} science off a unit technology", "{count} science off a unit technology", { count }),
  food_for_resource: () => say("Food may pay for 1 resource"),
  resource_for_food: () => say("A resource may pay for 1 food"),
};

/** @param {Table} table @param {Player} player */
export function civilisation(table, player) {
  const notes = [
    ...Object.entries(PERKS).map(([perk, words]) => player.turn[perk] > 0 && words(player.turn[perk])),
    player.lost_actions > 0 &&
      sayCount("{count} civil action fewer next turn", "{count} civil actions fewer next turn", {
        count: player.lost_actions,
      }),
    player.skips_politics && say("Skips the next politics"),
    player.resigned && say("Has left the game"),
  ];
  const columns = Object.keys(COLUMN_HEADINGS)
    .map((kind) => column(table, player, kind))
    .filter(Boolean);
  return h(
    "section.tta-civ",
    {
      class: seatClass(player.seat),
      "aria-label": say("The civilisation of {who}", { who: table.names[player.seat] }),
    },
    unlit(table, `ratings ${player.seat}`, () => ratings(table, player)),
    h(
      "div.tta-economy",
      null,
      yellowBank(table, player),
      unlit(table, `economy ${player.seat}`, () => [blueBank(table, player), forecast(player)]),
    ),
    h(
      "div.tta-realm",
      null,
      h("div.tta-works", { style: { "--kinds": columns.length } }, columns),
      h(
        "div.tta-chips",
        null,
        institutions(table, player, true),
        notes.map((note) => note && h("span.tag", null, note)),
      ),
    ),
    table.seat !== null && table.seat !== player.seat && handInBrief(table, player),
  );
}

/** @param {Table} table @param {Player} player @param {string} kind */
function column(table, player, kind) {
  const { cards } = table;
  const places = player.workplaces.filter(({ card }) => cards[card].kind === kind);
  if (!places.length) return null;
  const workers = places.reduce((sum, place) => sum + place.workers, 0);
  return h(
    "div.tta-column",
    { key: kind, class: tint(cards[places[0].card]) },
    h(
      "h4",
      null,
      icon(kind),
      h("span", null, COLUMN_HEADINGS[kind]),
      URBAN.includes(kind) && h("small", null, `${workers}/${player.urban_limit}`),
    ),
    places
      .toSorted((one, other) => cards[other.card].age - cards[one.card].age)
      .map((place) => workplace(table, player, place)),
  );
}

/** @param {Table} table @param {Player} player @param {Workplace} place */
function workplace(table, player, { card: id, workers, tokens, build_cost: cost }) {
  const [card, name] = [heldBy(table.cards[id], player), inPlay(player.seat, id)];
  const crew = {
    card: card.name,
    workers: amountInWords("worker", workers),
    tokens: amountInWords("blue_tokens", tokens),
  };
  const label = tokens ? say("{card}, {workers}, {tokens}", crew) : say("{card}, {workers}", crew);
  return h(
    "div.tta-work",
    {
      key: id,
      title: card.text,
      "data-piece": table.pieces.heldBy(player.seat, id),
      ...cardThing(table, name, card, { label }),
    },
    unlit(table, name, () => [
      h("div.tta-name", null, shortName(card), h("span.tta-age", null, AGES[card.age])),
      h(
        "div.tta-yield",
        null,
        h("span", null, gist(card)),
        h("span.tta-cost", { title: say("To build") }, figure("resources", cost)),
      ),
      h("div.tta-crew", null, heap("worker", workers), heap("blue_tokens", tokens)),
    ]),
  );
}

/** @param {string} piece @param {number} count */
const heap = (piece, count) =>
  h("span.tta-workers", null, count > MOST_DRAWN ? figure(piece, count) : times(count, () => icon(piece)));

/**
 * The cards in play that hold no workers.
 * @param {Table} table @param {Player} player @param {boolean} isInFull Whether each says what it gives.
 */
export function institutions(table, player, isInFull) {
  const { seat, government, leader, unfinished_wonder: unfinished, tactic } = player;
  /** @param {string} id @param {Child} [state] */
  const plaque = (id, state) => {
    const card = table.cards[id];
    const more = [isInFull && !player.ruins.includes(id) && gist(card), state];
    return chip(
      card,
      { key: id, "data-piece": table.pieces.heldBy(seat, id), ...cardThing(table, inPlay(seat, id), card) },
      h("span.tta-gist", null, more),
    );
  };
  /** @param {string} id */
  const used = (id) =>
    [...player.turn.used, ...player.used_for_good].includes(id) && h("small", null, sayIn("ability", "used"));
  return [
    plaque(government),
    leader && plaque(leader, used(leader)),
    unfinished && plaque(unfinished, stages(table.cards[unfinished].stages ?? [], player.stages_built)),
    player.wonders.map((id) =>
      plaque(id, [
        used(id),
        player.ruins.includes(id) && h("small", null, say("in ruins")),
        player.extra_faces.includes(id) && figure("happiness", "+1"),
      ]),
    ),
    [...player.specials, ...player.colonies].map((id) => plaque(id)),
    tactic && plaque(tactic, h("small", null, armies(player))),
    table.view.pacts
      .filter(({ parties }) => parties.includes(seat))
      .map(({ card, parties }) => {
        const side = parties.indexOf(seat);
        const partner = seatName(parties[1 - side], table.names[parties[1 - side]]);
        const terms = table.cards[card].sides
          ? sayParts("side {side}, with {partner}", { side: "AB"[side], partner })
          : sayParts("with {partner}", { partner });
        return plaque(card, h("small", null, terms));
      }),
    table.view.wars
      .filter(({ attacker }) => attacker === seat)
      .map(({ card, defender }) => {
        // Translators: follows the name of a war.
        const target = sayParts("on {defender}", { defender: seatName(defender, table.names[defender]) });
        return plaque(card, h("small", null, target));
      }),
  ];
}

/** @param {Player} player */
function armies({ armies: count, obsolete_armies: obsolete }) {
  const all = sayCount("{count} army", "{count} armies", { count });
  return obsolete
    ? sayCount("{armies}, {count} obsolete", "{armies}, {count} obsolete", { armies: all, count: obsolete })
    : all;
}

/** @param {number[]} costs @param {number} built */
const stages = (costs, built) =>
  h(
    "span.tta-stages",
    {
      title: sayCount("{count} of {total} stages built", "{count} of {total} stages built", {
        count: built,
        total: costs.length,
      }),
    },
    costs.map((cost, at) => h("span", { class: at < built && "tta-full" }, at < built ? "✓" : cost)),
  );
