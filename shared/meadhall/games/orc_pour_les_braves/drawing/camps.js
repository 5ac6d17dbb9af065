/** Each player's role, score and army. */

import { h, seatClass } from "/client/kit.js";
import { icon } from "./art.js";
import { cardName, cardView, piece, reading, sorted } from "./cards.js";
import { shortName } from "./names.js";
import { say, sayCount, sayIn } from "./texts.js";
import { hasStep, isOffered, newsOf } from "./view.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Card, Scene } from "./view.js" */

const ROLES = { wizard: say("Wizard"), champion: say("Champion") };
const ANSWERS = {
  sealed: sayIn("a player has chosen in secret", "sealed"),
  ready: sayIn("a player is ready", "ready"),
  passed: sayIn("a player has passed", "passed"),
};

/** Your own comes first, unless the question is about the others. @param {Scene} scene */
export function campsView(scene) {
  const { camps } = scene.view;
  const first = (scene.seat ?? 0) + Number(isOffered(scene, "demand") || isOffered(scene, "name_champion"));
  return h(
    "div.orc-camps",
    { key: "camps" },
    camps.map((_, index) => campView(scene, (index + first) % camps.length)),
  );
}

/** @param {Scene} scene @param {number} seat */
function campView(scene, seat) {
  const { view, names } = scene;
  const { score, army } = view.camps[seat];
  const promised = view.piles
    .filter(({ owner }) => owner === seat)
    .flatMap(({ cards, cancelled }) => cards.filter(({ id }) => !cancelled.includes(id)));
  const cards = sorted(scene, [...army, ...promised]);
  // A rival's equal cards lie in one heap, so that six armies fit a phone. Your own are picked one by one.
  const heaps = [...Map.groupBy(cards, (card) => (seat === scene.seat ? card.id : card.kind)).values()];
  const role = seat === view.wizard ? "wizard" : seat === view.champion && "champion";
  const standing = sayCount(
    "{count} point; more than {limit} ends the game",
    "{count} points; more than {limit} ends the game",
    { count: score, limit: view.score_to_beat },
  );
  return h(
    "section.orc-camp",
    {
      key: seat,
      class: [seatClass(seat), seat === scene.seat && "orc-own"],
      ...scene.target(`camp ${seat}`, say("The camp of {name}", { name: names[seat] })),
    },
    h(
      "header",
      null,
      shortName(scene, seat),
      role && h("span.orc-role", null, icon(role), ROLES[role]),
      status(scene, seat),
      h(
        "span.orc-score",
        { role: "img", "aria-label": standing },
        Array.from({ length: view.score_to_beat + 1 }, (_, point) => h("i", { class: point < score && "orc-scored" })),
        h("b", null, score),
      ),
    ),
    cards.length > 0 &&
      h(
        "div.orc-cards",
        null,
        heaps.map((heap) => heapView(scene, seat, heap)),
      ),
    role === "wizard" && h("small", null, wizardsNote(scene)),
  );
}

/** @param {Scene} scene */
const wizardsNote = ({ view, names }) =>
  view.champion === null
    ? say("No army: scores with a champion.")
    : say("No army: scores with {name}.", { name: names[view.champion] });

/** @param {Scene} scene @param {number} seat @param {Card[]} heap */
function heapView(scene, seat, heap) {
  const [card] = heap;
  const name = cardName(scene, card);
  const label = heap.length > 1 ? say("{name}, {number} of them", { name, number: heap.length }) : name;
  const isAskedAbout = isOffered(scene, "demand") || (isOffered(scene, "hire") && seat === scene.seat);
  // The list under the board reads cards by keyboard, so these need not be eighty more stops.
  const read = !isOffered(scene, "name_champion") &&
    !hasStep(scene, "dealing_live") && { ...reading(scene, card), tabindex: -1 };
  const props = isAskedAbout
    ? scene.target(`army ${seat} ${card.kind}`, label, card.id)
    : { ...read, "aria-label": label };
  const isTaken = newsOf(scene).some(
    (event) => event.type === "card_taken" && heap.some(({ id }) => id === event.card.id),
  );
  return cardView(scene, card, { ...props, ...piece(scene, card), class: heap.length > 1 && "orc-heap" }, [
    heap.length > 1 && h("sup", null, heap.length),
    isTaken && h("em", null, sayIn("badge on a card that a spy took", "taken")),
  ]);
}

/** The cards still to place, and whether the seat has answered. @param {Scene} scene @param {number} seat @returns {Child} */
function status(scene, seat) {
  const { recruitments, desertions, sealed, ready, passed } = scene.view.camps[seat];
  const answer = sealed.length ? "sealed" : ready && hasStep(scene, "getting_ready") ? "ready" : passed && "passed";
  return [
    scene.view.piles.length > 0 &&
      h(
        "span.orc-unplaced",
        {
          role: "img",
          "aria-label": say("{recruitments} to recruit, {desertions} to cancel", { recruitments, desertions }),
        },
        Array.from({ length: recruitments }, () => icon("recruitment")),
        Array.from({ length: desertions }, () => icon("desertion")),
      ),
    answer && (answer === "sealed" || scene.view.piles.length > 0) && h("span.tag", null, ANSWERS[answer]),
  ];
}
