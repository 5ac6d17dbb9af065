/** A battle, explained: every stack with its sum, and who scores what. */

import { h, seatClass, seatName } from "/client/kit.js";
import { cardView, reading, sorted } from "../cards.js";
import { sumOf, zerosOf } from "../sums.js";
import { say, sayCount } from "../texts.js";
import { battleCard, battlesOf } from "./battles.js";

/** @import { GameEvent, Report } from "/client/kit.js" */
/** @import { Sight } from "../view.js" */
/** @import { Fought } from "./battles.js" */

/** @param {GameEvent} event @param {Sight} sight @returns {Report | undefined} */
export function report(event, sight) {
  if (event.type !== "stacks_turned") return undefined;
  const battle = battlesOf(sight).find(({ turned }) => turned === event);
  return battle && { title: battleCard(battle).name, body: () => battleView(sight, battle) };
}

/** @param {Sight} sight @param {Fought} battle */
export function battleView(sight, battle) {
  const { number, points, stacks, wizard, raids } = battle;
  const absent = sight.names.filter((_, seat) => seat !== wizard && !stacks.some((stack) => stack.seat === seat));
  const stake = sayCount(
    "Battle {number} of the round is worth {count} point.",
    "Battle {number} of the round is worth {count} points.",
    { number, count: points },
  );
  return h(
    "div.orc-report",
    null,
    h("p", null, h("strong", null, verdict(sight, battle)), " ", stake),
    stacks.toSorted((one, other) => other.strength - one.strength).map((stack) => stackView(sight, battle, stack)),
    h(
      "div.orc-turned",
      { class: [seatClass(wizard), gainOf(battle, wizard) && "orc-won"] },
      h("header", null, seatName(wizard, sight.names[wizard]), gainOf(battle, wizard)),
      h("small", null, wizardsShare(sight, battle)),
    ),
    raids.map(({ text, card }) => h("div.orc-raid", null, cardView(sight, card, reading(sight, card)), text)),
    stacks.length > 0 &&
      absent.length > 0 &&
      h("small", null, say("No cards in this battle: {names}.", { names: absent })),
  );
}

/** @param {Sight} sight @param {Fought} battle */
function verdict({ names }, { stacks, winners }) {
  if (!stacks.length) return say("Nobody has cards in this battle, so nobody scores.");
  if (!winners.length) return say("A strength of 0 never wins, so nobody scores.");
  const who = winners.map((seat) => names[seat]);
  return winners.length > 1
    ? say("{who} tie for the strongest stack, and each scores in full.", { who })
    : say("{who} has the strongest stack.", { who: who[0] });
}

/** @param {Sight} sight @param {Fought} battle */
const wizardsShare = ({ names }, { champion, winners }) =>
  winners.includes(champion)
    ? say("The wizard scores too, since the champion, {name}, won.", { name: names[champion] })
    : say("The wizard scores nothing, since the champion, {name}, did not win.", { name: names[champion] });

/** @param {Fought} battle @param {number} seat */
function gainOf({ scores }, seat) {
  const count = scores.find((score) => score.seat === seat)?.points;
  return count && h("b.orc-gain", null, sayCount("+{count} point", "+{count} points", { count }));
}

/** @param {Sight} sight @param {Fought} battle @param {Fought["stacks"][number]} stack */
function stackView(sight, battle, { seat, cards, strength }) {
  const stack = sorted(sight, cards);
  return h(
    "div.orc-turned",
    { class: [seatClass(seat), battle.winners.includes(seat) && "orc-won"] },
    h("header", null, seatName(seat, sight.names[seat]), gainOf(battle, seat)),
    h(
      "div.orc-cards",
      null,
      stack.map((card) => cardView(sight, { ...card, stack }, reading(sight, card))),
    ),
    h("b.orc-sum", null, sumOf(sight, stack, strength)),
    zerosOf(sight, stack).map((why) => h("small", null, why)),
  );
}
