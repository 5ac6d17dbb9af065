/** Why the match ended, and where each point came from. */

import { h, seatClass, seatName } from "/client/kit.js";
import { icon } from "../art.js";
import { say, sayCount } from "../texts.js";
import { battleCard, battlesOf } from "./battles.js";

/** @import { Sight } from "../view.js" */

export const endings = {
  /** @param {Sight} sight */
  score_reached({ view, names }) {
    const who = names.filter((_, seat) => view.camps[seat].score > view.score_to_beat);
    return sayCount(
      "{who} passed {limit} points, which ends the match.",
      "{who} passed {limit} points in the same battle, which ends the match.",
      { who, limit: view.score_to_beat, count: who.length },
    );
  },
  /** @param {Sight} sight */
  rounds_over({ view, names }) {
    const best = Math.max(...view.camps.map(({ score }) => score));
    const who = names.filter((_, seat) => view.camps[seat].score === best);
    return say("Round {round} was the last, and the highest score is that of {who}.", { round: view.round, who });
  },
};

/** @param {Sight} sight */
export function breakdown(sight) {
  const { camps } = sight.view;
  const seats = [...camps.keys()].sort((one, other) => camps[other].score - camps[one].score);
  return h(
    "div.orc-report",
    null,
    seats.map((seat) => pointsView(sight, seat)),
    h("small", null, say("Touch a battle to see its stacks. A hat marks points scored as the wizard.")),
  );
}

/** @param {Sight} sight @param {number} seat */
function pointsView(sight, seat) {
  const won = battlesOf(sight).flatMap((battle) =>
    battle.scores.filter((score) => score.seat === seat).map((score) => ({ battle, score })),
  );
  const total = sight.view.camps[seat].score;
  const sum = won.length > 1 ? `${won.map(({ score }) => score.points).join(" + ")} = ${total}` : total;
  return h(
    "div.orc-turned",
    { class: [seatClass(seat), sight.match.result?.ranks?.[seat] === 1 && "orc-won"] },
    h("header", null, seatName(seat, sight.names[seat]), h("b.orc-sum", null, sum)),
    h(
      "div.orc-cards",
      null,
      won.map(({ battle, score }) => {
        const card = battleCard(battle);
        return h(
          "div.orc-victory",
          { ...sight.readable(card), class: `orc-of-${battle.people}`, "aria-label": `${card.name}. ${score.text}` },
          h("small", null, say("Round {round}", { round: battle.round })),
          h("span", null, score.as_wizard && icon("wizard"), icon(battle.people), h("b", null, `+${score.points}`)),
        );
      }),
    ),
  );
}
