/** The civil and the military hand. */

import { h } from "/client/kit.js";
import { back, cardThing, chip, face, toRead } from "./cards.js";
import { heldBy, inHand } from "./gestures.js";
import { say, sayIn } from "./texts.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Player, Table } from "./view.js" */

const PLAYED_FROM_HAND = ["develop", "discard", "play_bonus", "discard_for_bonus"];
/** The steps that play from a hand while the stage is up, which then holds that hand. */
const STAGED = { civil: ["acting_freely"], military: ["discarding", "defending", "colonising"] };

/** @param {Table} table @param {"civil" | "military"} which */
const isStaged = ({ step, match }, which) =>
  STAGED[which].includes(step?.type ?? "") && match.actions.some(({ type }) => PLAYED_FROM_HAND.includes(type));

/** @param {Table} table @param {Player} player @param {boolean} onStage Gives the hand that the stage holds, and not the others. */
export function hands(table, player, onStage = false) {
  return h(
    "div.tta-hands",
    null,
    isStaged(table, "civil") === onStage && civilHand(table, player),
    isStaged(table, "military") === onStage && militaryHand(table, player),
  );
}

/** @param {Table} table @param {Player} player @param {string} id @param {number} copy @param {Child} [note] */
function held(table, player, id, copy, note) {
  const card = heldBy(table.cards[id], player);
  const props = player.seat === table.seat ? cardThing(table, inHand(id), card, { copy }) : toRead(table, card);
  return face(card, { key: id, "data-piece": table.pieces.heldBy(player.seat, id), ...props }, note);
}

/** @param {Table} table @param {Player} player */
function civilHand(table, player) {
  const cards = player.civil_hand.map(({ card }, at, all) => {
    const copiesAfter = all.slice(at + 1).filter((other) => other.card === card).length;
    const isFresh = copiesAfter < player.turn.fresh.filter((id) => id === card).length;
    // Translators: a strip on a card that cannot be played yet, with room for twelve letters.
    return held(table, player, card, at, isFresh && say("next turn"));
  });
  const title =
    player.seat === table.seat ? say("Civil hand") : say("Civil hand of {who}", { who: table.names[player.seat] });
  return hand(title, cards, player.civil_hand_limit);
}

/** @param {Table} table @param {Player} player */
function militaryHand(table, player) {
  const cards = player.military_hand.map(({ age, card }, at) => (card ? held(table, player, card, at) : back(age)));
  return hand(say("Military hand"), cards, player.military_hand_limit);
}

/** @param {string} title @param {Child[]} cards @param {number} limit */
function hand(title, cards, limit) {
  return h(
    "section.tta-hand",
    { "aria-label": title },
    h("h3.tta-label", null, title, h("b", { class: cards.length > limit && "tta-bad" }, `${cards.length}/${limit}`)),
    h("div.tta-fan", null, cards.length ? cards : h("div.tta-gap", null, sayIn("hand", "empty"))),
  );
}

/** Both hands in one line, as the others see them. @param {Table} table @param {Player} player */
export function handInBrief(table, { seat, civil_hand: civil, military_hand: military }) {
  const chips = civil.map(({ card: id }) =>
    chip(table.cards[id], {
      ...toRead(table, table.cards[id]),
      "data-piece": table.pieces.heldBy(seat, id),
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
