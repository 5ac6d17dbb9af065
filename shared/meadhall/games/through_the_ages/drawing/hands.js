/** The civil and the military hand. */

import { h } from "/client/kit.js";
import { back, cardThing, chip, face, toRead } from "./cards.js";
import { heldBy, inHand } from "./gestures.js";
import { say, sayIn } from "./texts.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Player, Table } from "./view.js" */

/** @param {Table} table @param {Player} player */
export function hands(table, player) {
  const { civil_hand: civil, military_hand: military } = player;
  /** @param {string} id @param {number} copy @param {Child} [note] */
  const held = (id, copy, note) => {
    const card = heldBy(table.cards[id], player);
    const props = player.seat === table.seat ? cardThing(table, inHand(id), card, { copy }) : toRead(table, card);
    return face(card, { key: id, ...props }, note);
  };
  const civilCards = civil.map(({ card }, at) => {
    const copiesAfter = civil.slice(at + 1).filter((other) => other.card === card).length;
    const isFresh = copiesAfter < player.turn.fresh.filter((id) => id === card).length;
    // Translators: a strip on a card that cannot be played yet, with room for twelve letters.
    return held(card, at, isFresh && say("next turn"));
  });
  const militaryCards = military.map(({ age, card }, at) => (card ? held(card, at) : back(age)));
  const title =
    player.seat === table.seat ? say("Civil hand") : say("Civil hand of {who}", { who: table.names[player.seat] });
  return h(
    "div.tta-hands",
    null,
    hand(title, civilCards, player.civil_hand_limit),
    hand(say("Military hand"), militaryCards, player.military_hand_limit, isCalledOn(table)),
  );
}

/** Whether the military hand is where the player must look now. @param {Table} table */
const isCalledOn = ({ step, match }) =>
  ["politics", "discarding"].includes(step?.type ?? "") && match.actions.some(({ card }) => card);

/** @param {string} title @param {Child[]} cards @param {number} limit */
function hand(title, cards, limit, comesIntoSight = false) {
  return h(
    "section.tta-hand",
    { "aria-label": title },
    h("h3.tta-label", null, title, h("b", { class: cards.length > limit && "tta-bad" }, `${cards.length}/${limit}`)),
    comesIntoSight &&
      h("span.tta-beacon", { mounted: (/** @type {Element} */ mark) => mark.scrollIntoView({ block: "nearest" }) }),
    h("div.tta-fan", null, cards.length ? cards : h("div.tta-gap", null, sayIn("hand", "empty"))),
  );
}

/** Both hands in one line, as the others see them. @param {Table} table @param {Player} player */
export function handInBrief(table, { seat, civil_hand: civil, military_hand: military }) {
  const chips = civil.map(({ card: id }) =>
    chip(table.cards[id], {
      ...toRead(table, table.cards[id]),
      class: table.news.has(`taken ${id} ${seat}`) && "tta-new",
    }),
  );
  const backs = military.map(({ age }) => back(age));
  return h(
    "div.tta-chips",
    null,
    h("span.tta-label", null, chips.length + backs.length ? say("Hand") : say("No cards in hand")),
    chips,
    backs,
  );
}
