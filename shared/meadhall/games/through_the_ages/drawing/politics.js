/** What concerns everyone: the event decks, the latest event, common tactics, and wars. */

import { h } from "/client/kit.js";
import { back, cardPage, cardThing, chip, toRead } from "./cards.js";
import { cardNamed } from "./gestures.js";
import { icon } from "./icons.js";
import { say, sayCount, sayParts } from "./texts.js";
import { readable, thing } from "./things.js";

/** @import { FaceDown, Table } from "./view.js" */

/** @param {Table} table */
export function politics(table) {
  const { view, cards } = table;
  const latest = cards[view.past_events.at(-1) ?? ""];
  const foreseen = cards[view.current_events[0]?.card ?? ""];
  return h(
    "section.tta-politics",
    { "aria-label": say("Events") },
    h("h3.tta-label", null, say("Events"), resignation(table)),
    h(
      "div.tta-events",
      null,
      h(
        "div.tta-piles",
        readable(table, say("The event decks"), decksPage),
        // Translators: beside a pile of events.
        pile(
          sayCount("{count} current", "{count} current", { count: view.current_events.length }),
          view.current_events,
        ),
        // Translators: beside a pile of events.
        pile(sayCount("{count} future", "{count} future", { count: view.future_events.length }), view.future_events),
      ),
      latest
        ? h(
            "div.tta-latest",
            {
              key: latest.id,
              "data-piece": "event",
              class: table.news.has("event") && "tta-new",
              ...readable(table, say("Latest event: {card}", { card: latest.name }), () => cardPage(latest)),
            },
            h("b", null, latest.name),
            h("span.abridged", null, latest.text),
          )
        : h(
            "div.tta-latest",
            null,
            h("span", null, say("Preparing an event in your politics reveals the next current one.")),
          ),
    ),
    table.step?.type === "politics" &&
      h(
        "div.tta-chips",
        null,
        [...table.staged].map((name) => inPolitics(table, name)),
      ),
    foreseen &&
      h("div.tta-chips", null, sayParts("Next event: {card}", { card: chip(foreseen, toRead(table, foreseen)) })),
  );
}

/** A leader or pact that a political action starts from. @param {Table} table @param {string} name */
function inPolitics(table, name) {
  const card = cardNamed(table, name);
  return card && chip(card, cardThing(table, name, card, { copy: 1 }));
}

/** @param {string} caption @param {FaceDown[]} deck */
const pile = (caption, deck) =>
  h("div", null, deck.length ? back(deck[0].age) : h("span.tta-back.tta-none"), h("span", null, caption));

/** @param {Table} table */
function decksPage(table) {
  const { view, cards } = table;
  /** @param {string} title @param {(string | null)[]} ids */
  const known = (title, ids) =>
    ids.some(Boolean) && [
      h("h4", null, title),
      ids.map(
        (id) =>
          id && h("p", null, sayParts("{name}: {text}", { name: h("b", null, cards[id].name), text: cards[id].text })),
      ),
    ];
  return [
    h("h3", null, say("The event decks")),
    h(
      "p.tta-chips",
      null,
      sayCount("{count} current event:", "{count} current events:", { count: view.current_events.length }),
      view.current_events.map(({ age }) => back(age)),
    ),
    h(
      "p.tta-chips",
      null,
      sayCount("{count} future event:", "{count} future events:", { count: view.future_events.length }),
      view.future_events.map(({ age }) => back(age)),
    ),
    known(say("Yours among the current events"), view.own_current_events),
    known(
      say("Yours among the future events"),
      view.future_events.map(({ card }) => card),
    ),
    view.past_events.length > 0 && [
      h("h4", null, say("Past events")),
      h(
        "div.tta-chips",
        null,
        view.past_events.toReversed().map((id) => chip(cards[id], table.readable(cards[id]))),
      ),
    ],
  ];
}

/** Resigning is a political action, kept behind a touch of its own so that nobody slips into it. @param {Table} table */
function resignation(table) {
  if (!table.match.actions.some(({ type }) => type === "resign")) return null;
  /** @param {Table} now */
  const page = (now) => [
    h("h3", null, say("Resign")),
    h("p", null, say("As your political action, you may resign. You rank below everyone who stays.")),
    now.leadsTo("resign").length > 0 &&
      h("div.tta-deed.tta-harmful", thing(now, "resign", say("Resign")), say("Resign")),
  ];
  const link = say("Resign as your political action…");
  return h("span.tta-link", readable(table, link, page), link);
}

/** @param {Table} table */
export function commonTactics(table) {
  const tactics = table.view.common_tactics.map((id) =>
    chip(table.cards[id], cardThing(table, `common ${id}`, table.cards[id])),
  );
  return (
    tactics.length > 0 &&
    h(
      "section.tta-chips",
      { "aria-label": say("Common tactics") },
      h("h3.tta-label", null, say("Common tactics")),
      tactics,
    )
  );
}

/** The wars that hang over the table. @param {Table} table */
export function headlines(table) {
  const { view, cards, names } = table;
  return h(
    "ul.tta-wars",
    null,
    view.wars.map(({ card, attacker, defender }) =>
      h(
        "li",
        null,
        icon("war"),
        sayParts("{card}: {attacker} against {defender}, fought when {attacker}'s turn begins.", {
          card: h("span.tta-named", toRead(table, cards[card]), cards[card].name),
          attacker: names[attacker],
          defender: names[defender],
        }),
      ),
    ),
  );
}
