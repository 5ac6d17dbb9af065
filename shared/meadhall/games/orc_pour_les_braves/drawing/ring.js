/** The deal: a ring of piles round the deck. Nothing here changes size while cards fall, so a quick touch lands. */

import { h, seatClass, seatMark } from "/client/kit.js";
import { icon } from "./art.js";
import { cardName, cardView } from "./cards.js";
import { shortName } from "./names.js";
import { say, sayCount, sayIn } from "./texts.js";
import { isDealing, isLastChance, newsOf } from "./view.js";

/** @import { Pile, Scene } from "./view.js" */

/** A seat has at most two recruitment cards. */
const CLAIMS = [say("1st choice"), say("2nd choice")];
const MOST_WITH_CAPTIONS = 10;

/** @param {Scene} scene */
export function ringView(scene) {
  const { piles } = scene.view;
  return h(
    "section.orc-ring",
    {
      key: "ring",
      "data-in-view": isDealing(scene),
      class: piles.length > MOST_WITH_CAPTIONS && "orc-crowded",
      "aria-label": say("The piles"),
      style: { "--half": Math.ceil(piles.length / 2) },
    },
    middle(scene),
    piles.map((pile, number) => pileView(scene, pile, number)),
  );
}

/** The deck, the start card and your own cards. @param {Scene} scene */
function middle(scene) {
  const { view, seat, target } = scene;
  const own = seat === null ? null : view.camps[seat];
  const start = !view.cards_left ? say("All dealt") : view.may_recruit ? say("Recruit!") : say("No start card yet");
  return h(
    "div.orc-middle",
    null,
    isLastChance(scene)
      ? lastChance(scene)
      : [
          h("div.orc-deck", null, h("b", null, view.cards_left), sayIn("under the number of cards left", "to deal")),
          h("div.orc-start", { class: view.may_recruit && "orc-started", role: "status" }, start),
        ],
    own &&
      seat !== null &&
      (seat === view.wizard
        ? h("div.orc-token.orc-wizard", null, icon("wizard"), say("You are the wizard"))
        : [
            h(
              "div.orc-token",
              { class: seatClass(seat) },
              icon("recruitment"),
              sayCount("{count} to recruit", "{count} to recruit", { count: own.recruitments }),
            ),
            h(
              "div.orc-token",
              target(
                "desertion",
                sayCount("{count} desertion card", "{count} desertion cards", { count: own.desertions }),
              ),
              icon("desertion"),
              sayCount("{count} to cancel", "{count} to cancel", { count: own.desertions }),
            ),
          ]),
  );
}

/** It takes the room of the deck and the start card, so that nothing moves. @param {Scene} scene */
const lastChance = ({ match, catalogue, countdown }) =>
  h(
    "div.orc-last-chance",
    { key: "last chance" },
    say("Last chance"),
    match.next_tick_at && countdown(Date.parse(match.next_tick_at), catalogue.last_chance_ms),
  );

/** Clockwise: the first half goes out along one side, and the rest comes back along the other.
 * @param {number} number @param {number} count */
function placeOf(number, count) {
  const half = Math.ceil(count / 2);
  const isOutward = number < half;
  const along = isOutward ? number : 2 * half - 1 - number;
  const bend = ((2 * along) / (half - 1) - 1) ** 2;
  return { "--along": along + 1, "--side": isOutward ? 0 : 1, "--bend": (isOutward ? bend : -bend).toFixed(2) };
}

/** @param {Scene} scene @param {Pile} pile @param {number} number */
function pileView(scene, pile, number) {
  const { view, names, leadsTo } = scene;
  const { cards, owner } = pile;
  // A desertion is aimed at the card by name, so a touch never cancels the one that has just covered it.
  const name = scene.picked.includes("desertion") && cards.length ? `top ${cards.at(-1)?.id}` : `pile ${number}`;
  const isFresh = newsOf(scene).some((event) => event.pile === number && event.type.endsWith("_placed"));
  return h(
    "div.orc-pile",
    {
      key: number,
      class: [
        owner !== null && `orc-owned ${seatClass(owner)}`,
        owner !== null && leadsTo(name).every(({ info }) => info?.wasted) && "orc-futile",
        number === view.next_pile && "orc-next",
      ],
      style: placeOf(number, view.piles.length),
      ...scene.target(name, pileLabel(scene, pile, number)),
    },
    h(
      "header",
      { class: isFresh && "orc-fresh" },
      h("b", null, number),
      owner !== null && shortName(scene, owner),
      pile.markers
        .filter(({ kind }) => kind === "recruitment")
        .slice(1)
        .map(({ seat }) => h("s", { title: say("{name} came too late", { name: names[seat] }) }, seatMark(seat))),
    ),
    h("div.orc-top", null, cards.length > 0 && piledCard(scene, pile, cards.length - 1)),
    h(
      "div.orc-cards",
      null,
      cards
        .slice(0, -1)
        .map((_, index) => piledCard(scene, pile, index))
        .reverse(),
    ),
    plan(scene, number),
  );
}

/** @param {Scene} scene @param {Pile} pile @param {number} number */
function pileLabel(scene, { cards: dealt, cancelled, owner }, number) {
  const cards = dealt
    .filter(({ id }) => !cancelled.includes(id))
    .map((card) => cardName(scene, card))
    .reverse();
  const values = { number, cards, name: owner === null ? null : scene.names[owner] };
  if (!cards.length) {
    return owner === null
      ? say("Pile {number}, free: no cards", values)
      : say("Pile {number}, of {name}: no cards", values);
  }
  return owner === null
    ? say("Pile {number}, free: {cards}", values)
    : say("Pile {number}, of {name}: {cards}", values);
}

/** @param {Scene} scene @param {Pile} pile @param {number} index */
function piledCard(scene, { cards, markers }, index) {
  const desertion = markers.find(({ kind, above }) => kind === "desertion" && above === index + 1);
  const cross =
    desertion &&
    h(
      "div.orc-cross",
      { title: say("Cancelled by {name}", { name: scene.names[desertion.seat] }) },
      icon("desertion"),
      seatMark(desertion.seat),
    );
  return cardView(scene, cards[index], {}, cross);
}

/** What you have picked or sealed for this pile, or what came back from it. @param {Scene} scene @param {number} number */
function plan(scene, number) {
  const { view, seat, picked, ready, names } = scene;
  const own = seat === null ? null : view.camps[seat];
  const isPicked = picked.includes(`pile ${number}`);
  const [claims, cancels] = ["recruitments", "desertions"].map((kind) =>
    ready.find(({ type }) => type === `plan_${kind}`),
  );
  const order = (claims?.piles ?? own?.planned_recruitments ?? []).indexOf(number);
  const planned = [
    CLAIMS[order],
    (own?.planned_desertions?.includes(number) || (cancels && isPicked)) && say("cancel top"),
  ].filter(Boolean);
  if (planned.length) return h("em.orc-plan", null, planned.join(", "));
  const beaten = newsOf(scene).findLast(({ type, pile }) => type === "placement_returned" && pile === number);
  if (!beaten) return null;
  const note = beaten.seat === seat ? say("You: too late") : say("{name}: too late", { name: names[beaten.seat] });
  return h("em.abridged", { title: beaten.text }, note);
}
