/** A stack's strength, written out from the numbers on its cards. The total is always the server's. */

import { isIdle, kindOf } from "./cards.js";
import { say } from "./texts.js";

/** @import { Sight } from "./view.js" */

/** @param {Sight} sight @param {{kind: string}[]} cards */
function termsOf(sight, cards) {
  const kinds = cards.map((card) => kindOf(sight, card));
  const own = kinds.filter(({ family }) => family !== "mercenary");
  return {
    troops: own.filter(({ strength }) => strength).map(({ strength }) => strength),
    factors: own.filter(({ multiplier }) => multiplier > 1).map(({ multiplier }) => multiplier),
    hired: kinds.filter((kind) => !own.includes(kind)).map((kind) => (isIdle(kind, cards) ? 0 : kind.strength)),
  };
}

/** Such as "(4 + 2) × 2 + 1 + 9 = 22". @param {Sight} sight @param {{kind: string}[]} cards @param {number} total */
export function sumOf(sight, cards, total) {
  const { troops, factors, hired } = termsOf(sight, cards);
  const added = troops.length > 1 && factors.length ? [`(${troops.join(" + ")})`] : troops;
  const people = factors.length ? [[added[0] ?? 0, ...factors].join(" × ")] : troops;
  const sum = [...people, ...hired].join(" + ");
  return sum === String(total) ? sum : `${sum} = ${total}`;
}

/** A sentence for each card that counts nothing. @param {Sight} sight @param {{kind: string}[]} cards */
export function zerosOf(sight, cards) {
  const { troops, factors } = termsOf(sight, cards);
  return [
    factors.length > 0 && !troops.length && say("A chief alone has no troops to multiply."),
    cards.some((card) => isIdle(kindOf(sight, card), cards)) && say("A war machine counts 0 without a goblin."),
  ].filter(Boolean);
}
