/** What each card does, for the reader, and the list from which any of them can be read. */

import { h } from "/client/kit.js";
import { cardView, kindOf, reading } from "../cards.js";
import { say, sayCount } from "../texts.js";
import { battleCard, battlesOf } from "./battles.js";
import { battleView } from "./report.js";

/** @import { Kind, Sight } from "../view.js" */

/** A kind of card, or a battle that has been fought. @param {string} id @param {Sight} sight */
export function card(id, sight) {
  const battle = battlesOf(sight).find((one) => battleCard(one).id === id);
  if (battle) return battleView(sight, battle);
  const kind = kindOf(sight, { kind: id });
  return (
    kind &&
    h(
      "div.orc-reading",
      null,
      cardView(sight, { kind: id }),
      h(
        "div",
        null,
        textOf(sight, kind).map((sentence) => sentence && h("p", null, sentence)),
        h("small", null, sayCount("{count} in the deck.", "{count} in the deck.", { count: kind.copies })),
      ),
    )
  );
}

/** @param {Sight} sight @param {Kind} kind */
function textOf({ catalogue }, { id, family, strength, multiplier, needs }) {
  if (family === "spy") {
    return [say("Before the war, it takes one card from a rival's army, but not a spy. The lowest number acts first.")];
  }
  if (family === "commando") {
    return [say("In one battle, it removes a random card from a rival's troops or from their hidden mercenaries.")];
  }
  return [
    needs
      ? say("Strength {strength} with a goblin in the same stack, and 0 without.", { strength })
      : strength > 0 && say("Strength {strength}.", { strength }),
    multiplier > 1 &&
      say("Multiplies the troops in its stack by {multiplier}, but not the mercenaries.", { multiplier }),
    family === "mercenary"
      ? say("A mercenary: add it in secret to one battle in which you have troops.")
      : say("It fights once, in its own people's battle."),
    id === "goblin" && say("One goblin drives all the war machines in its stack."),
    id === "giant" &&
      say("An army with {number} or more giants loses them all before the war.", {
        number: catalogue.giants_that_quarrel,
      }),
  ];
}

/** A lit card is played by a touch, so each can also be read here. @param {Sight} sight */
export const keyView = (sight) =>
  h(
    "details.orc-key",
    { key: "key" },
    h("summary", null, say("What the cards do")),
    h("p.soft", null, say("Touch a card to read it.")),
    h(
      "div.orc-cards",
      null,
      sight.catalogue.kinds.map((/** @type {Kind} */ { id }) =>
        cardView(sight, { kind: id }, reading(sight, { kind: id })),
      ),
    ),
  );
