/** Why the match ended, and all the money turned up. */

import { capitalised, h, seatClass, seatName } from "/client/kit.js";
import { coin, florinsOf, sumOf } from "../cards.js";
import { siteName } from "../realm.js";
import { say } from "../texts.js";

/** @import { Sight } from "../view.js" */

/** @param {number[]} cards */
const worth = (cards) => cards.reduce((sum, florins) => sum + florins, 0);

/** Money is gained, and cards are drawn, only in one's own turn. @param {Sight} sight */
const mover = ({ view, names }) => names[view.active];

/** @type {Record<string, (sight: Sight) => string>} */
export const endings = {
  goal_reached: (sight) =>
    say("{who} reached the goal of {goal}.", { who: mover(sight), goal: florinsOf(sight.view.goal) }),
  money_ran_out: (sight) =>
    say("{who} drew the last card of the last money deck, so the richest player wins.", { who: mover(sight) }),
  things_ran_out: (sight) =>
    say("{who} drew the last card of the last things deck, so the richest player wins.", { who: mover(sight) }),
};

/** A match that ends by a resignation turns no money up. @param {Sight} sight */
export function breakdown(sight) {
  const { realms, money_shown: isShown } = sight.view;
  const seats = [...realms.keys()].sort((one, other) => Number(realms[other].florins) - Number(realms[one].florins));
  return isShown
    ? h(
        "div.ot-count",
        null,
        seats.map((seat) => fortuneView(sight, seat)),
      )
    : null;
}

/** @param {Sight} sight @param {number} seat */
function fortuneView({ view, names, match }, seat) {
  const { sites, unplaced } = view.realms[seat];
  const places = sites.map(({ id, money }) => ({ name: capitalised(String(siteName(id))), cards: money ?? [] }));
  if (unplaced?.length) places.push({ name: say("Not yet hidden"), cards: unplaced });
  const filled = places.filter(({ cards }) => cards.length);
  return h(
    "section",
    { class: [seatClass(seat), match.result?.ranks?.[seat] === 1 && "ot-won"] },
    h("header", null, seatName(seat, names[seat]), h("span", null, sumOf(filled.map(({ cards }) => worth(cards))))),
    filled.map(({ name, cards }) => [
      h("span", null, name),
      h(
        "div.ot-coins",
        null,
        cards.map((florins) => coin(florins)),
      ),
      h("b", null, worth(cards)),
    ]),
  );
}
