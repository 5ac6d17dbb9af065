/** The card row, and the passing of the ages above it. */

import { h } from "/client/kit.js";
import { cardThing, chip, face } from "./cards.js";
import { amountInWords, icon, times } from "./icons.js";
import { locale, say, sayCount, sayIn } from "./texts.js";
import { readable } from "./things.js";
import { AGES } from "./view.js";

/** @import { Table } from "./view.js" */

const ERAS = [
  say("Antiquity"),
  say("The Middle Ages"),
  say("The age of discovery"),
  say("The modern age"),
  say("The present day"),
];

/** @param {Table} table */
export function cardRow(table) {
  const { view, rules, cards } = table;
  const swept = rules.sweep[view.order.length - 2];
  const isTaking = table.match.actions.length > 0 && ["acting", "taking_cards"].includes(table.step?.type ?? "");
  // On a narrow board, each price has a line of its own.
  const prices = [...new Set(rules.row_costs)];
  const spaces = view.row.map(({ space, id, card, cost }, at) => {
    const printed = rules.row_costs[at];
    const name = `row ${space}`;
    const toll = amountInWords("civil_actions", cost);
    const props =
      card &&
      cardThing(table, name, cards[card], {
        label: say("{card}, for {actions}", { card: cards[card].name, actions: toll }),
      });
    const copy = view.row.slice(0, at).filter((other) => other.card === card).length;
    return h(
      "div.tta-space",
      {
        key: card ? id : name,
        style: { "--at": at, "--shelf": prices.indexOf(printed), "--column": at - rules.row_costs.indexOf(printed) },
        class: isTaking && props && !props["data-pick"] && "tta-beyond",
      },
      card && props
        ? face(cards[card], { ...props, "data-piece": table.pieces.inRow(card, copy) })
        : h("div.tta-gap", { "data-target": name }),
      h(
        "div.tta-toll",
        { title: at < swept ? say("{actions}; swept away when the next turn begins", { actions: toll }) : toll },
        cost ? times(cost, () => icon("civil_actions")) : sayIn("cost", "free"),
        at < swept && icon("leaving"),
      ),
    );
  });
  return h(
    "section.tta-market",
    { "aria-label": say("The card row") },
    timeline(table),
    h("div.tta-row", { style: { "--spaces": view.row.length, "--shelves": prices.length } }, spaces),
  );
}

/** @param {Table} table */
function timeline(table) {
  const { age, round, is_last_round: isLast, civil_deck: deck } = table.view;
  const left = sayCount("{count} card to come", "{count} cards to come", { count: deck.length });
  return h(
    "header.tta-timeline",
    null,
    h(
      "span.tta-ages",
      { role: "img", "aria-label": say("Age {age}", { age: AGES[age] }) },
      AGES.map((numeral, each) => h("span", { class: [each < age && "tta-past", each === age && "tta-now"] }, numeral)),
    ),
    h("h2", null, ERAS[age]),
    h("span", { class: isLast && "tta-last" }, isLast ? say("Last round") : say("Round {round}", { round })),
    deck.length > 0 && h("span.tta-deck", readable(table, left, deckPage), icon("cards"), left),
  );
}

/** @param {Table} table */
function deckPage(table) {
  const { view, cards } = table;
  const kinds = [...Map.groupBy(view.civil_deck, (id) => cards[id])].sort(([one], [other]) =>
    one.name.localeCompare(other.name, locale),
  );
  return [
    h("h3", null, say("Still to come in age {age}", { age: AGES[view.age] })),
    h(
      "div.tta-chips",
      null,
      kinds.map(([card, { length }]) => chip(card, table.readable(card), length > 1 && `×${length}`)),
    ),
  ];
}
