/** Everyone at a glance: the standings, which also choose whose board lies open, and the other boards in brief. */

import { h, seatClass, seatName } from "/client/kit.js";
import { cardThing, chip } from "./cards.js";
import { institutions } from "./civilisation.js";
import { inPlay } from "./gestures.js";
import { handInBrief } from "./hands.js";
import { figure, icon, signed } from "./icons.js";
import { unlit } from "./scenes/kept.js";
import { say } from "./texts.js";
import { putAway } from "./things.js";

/** @import { Player, Table } from "./view.js" */

/** The open board goes back to the viewer's own with each new question to them. @param {Table} table */
export function shownPlayer({ view, memory, match, seat }) {
  const holds = memory.shown?.decision === match.decision;
  return view.players[holds ? memory.shown.seat : (seat ?? view.active)];
}

/** @param {Table} table @param {Player} shown */
export function standings(table, shown) {
  const tabs = table.view.players.map(({ seat, culture, science, ratings, resigned }) => {
    const show = () => {
      table.memory.shown = { seat, decision: table.match.decision };
      putAway(table);
    };
    return h(
      "button.tta-tab",
      {
        class: [seatClass(seat), seat === shown.seat && "tta-now", resigned && "tta-beyond"],
        "data-piece": `standing ${seat}`,
        "aria-pressed": seat === shown.seat,
        onclick: show,
      },
      h("span.abridged", null, seatName(seat, table.names[seat])),
      h(
        "span.tta-price",
        null,
        h("span", null, figure("culture", culture), h("small", null, signed(ratings.culture.value))),
        h("span", null, figure("science", science), h("small", null, signed(ratings.science.value))),
        figure("strength", ratings.strength.value),
      ),
    );
  });
  return h("div.tta-tabs", { role: "group", "aria-label": say("Whose board to show") }, tabs);
}

/** Nothing on a rival's board is ever lit. @param {Table} table @param {Player} player */
export const inBrief = (table, player) =>
  player.seat === table.seat ? brief(table, player) : unlit(table, `brief ${player.seat}`, () => brief(table, player));

/** @param {Table} table @param {Player} player */
function brief(table, player) {
  const { cards, names } = table;
  const { seat } = player;
  const workplaces = player.workplaces
    .filter(({ card, workers }) => workers || cards[card].age)
    .map(({ card, workers }) =>
      chip(
        cards[card],
        { "data-piece": table.pieces.heldBy(seat, card), ...cardThing(table, inPlay(seat, card), cards[card]) },
        figure("worker", workers),
      ),
    );
  return h(
    "section.tta-brief",
    {
      key: seat,
      class: [seatClass(seat), player.resigned && "tta-beyond"],
      "aria-label": say("{who} in brief", { who: names[seat] }),
    },
    h(
      "header",
      null,
      h("h3", null, seatName(seat, names[seat])),
      h(
        "span.tta-price",
        null,
        figure("food", player.food),
        figure("resources", player.resources),
        figure("happiness", `${player.ratings.happiness.value}/${player.happiness_required}`),
        figure("worker", player.unused_workers),
        figure("civil_actions", player.ratings.civil_actions.value),
        figure("military_actions", player.ratings.military_actions.value),
      ),
      Boolean(player.forecast.uprising) && h("b.tta-bad", null, icon("warning"), " ", say("Uprising looms")),
    ),
    h("div.tta-chips", null, institutions(table, player, false)),
    h("div.tta-chips", null, workplaces),
    handInBrief(table, player),
  );
}
