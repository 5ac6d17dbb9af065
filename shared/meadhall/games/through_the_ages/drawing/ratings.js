/** A civilisation's stocks, ratings and actions. Each opens to show where it comes from. */

import { h } from "/client/kit.js";
import { figure, icon, signed, times } from "./icons.js";
import { say, sayCount } from "./texts.js";
import { readable } from "./things.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Player, Table } from "./view.js" */

/** The name on each meter, and the title of its page. @type {Record<string, {name: string, title: string}>} */
const METERS = {
  culture: { name: say("Culture"), title: say("Culture each turn") },
  science: { name: say("Science"), title: say("Science each turn") },
  food: { name: say("Food"), title: say("Food in store") },
  resources: { name: say("Resources"), title: say("Resources in store") },
  strength: { name: say("Strength"), title: say("Strength") },
  happiness: { name: say("Happiness"), title: say("Happiness") },
  colonisation: { name: say("Colonising"), title: say("Colonising force") },
  civil_actions: { name: say("Civil actions"), title: say("Civil actions") },
  military_actions: { name: say("Military actions"), title: say("Military actions") },
};

/** @param {Table} table @param {Player} player */
export function ratings(table, player) {
  const { ratings: rated, forecast, seat, happiness_required: needed } = player;
  /** @param {string} stat @param {string} label @param {Child} reading */
  const meter = (stat, label, reading) =>
    h(
      "div.tta-meter",
      readable(table, label, (now) => sourcesPage(now, now.view.players[seat], stat)),
      h("span.tta-label", null, METERS[stat].name),
      h("span.tta-reading", null, reading),
    );
  /** @param {string} stat @param {number} amount @param {string} [aside] */
  const reading = (stat, amount, aside) => [icon(stat), h("b", null, amount), aside && h("small", null, aside)];
  /** @param {string} stat @param {number} amount @param {number} change */
  const stock = (stat, amount, change) => {
    const label = say("{stock}: {amount}, {change} at the end of the turn", {
      stock: METERS[stat].name,
      amount,
      change: signed(change),
    });
    return meter(stat, label, reading(stat, amount, signed(change)));
  };
  /** @param {string} stat */
  const rating = (stat) => {
    const amount = rated[stat].value;
    return meter(stat, say("{rating}: {amount}", { rating: METERS[stat].title, amount }), reading(stat, amount));
  };
  /** @param {number} amount */
  const happiness = (amount) => {
    const label = say("Happiness: {amount}, need {needed}", { amount, needed });
    // Translators: in small print after a civilisation's happiness.
    return meter("happiness", label, reading("happiness", amount, say("need {needed}", { needed })));
  };
  /** @param {string} stat @param {number} count */
  const actions = (stat, count) => {
    const total = rated[stat].value;
    const label = sayCount("{actions}: {count} of {total} left", "{actions}: {count} of {total} left", {
      actions: METERS[stat].name,
      count,
      total,
    });
    const pips = times(Math.max(count, total), (at) => h("span", { class: at >= count && "tta-spent" }, icon(stat)));
    return meter(stat, label, [h("b", null, count), h("span.tta-pips", null, pips)]);
  };
  return h(
    "div.tta-meters",
    null,
    stock("culture", player.culture, rated.culture.value),
    stock("science", player.science, rated.science.value),
    stock("food", player.food, forecast.food_after - player.food),
    stock("resources", player.resources, forecast.resources_after - player.resources),
    rating("strength"),
    happiness(rated.happiness.value),
    rating("colonisation"),
    actions("civil_actions", player.civil_actions_left),
    actions("military_actions", player.military_actions_left),
  );
}

/** @param {Table} table @param {Player} player @param {string} stat */
function sourcesPage({ cards }, player, stat) {
  const rating = player.ratings[stat];
  /** @param {string} id */
  const worth = (id) => (stat === "resources" && cards[id].kind === "lab" ? cards[id].age : cards[id].gives?.[stat]);
  const stores = player.workplaces.filter(({ card, tokens }) => tokens && worth(card));
  const lines = rating
    ? rating.sources.map(({ card, amount }) => [cards[card].name, signed(amount)])
    : stores.map(({ card, tokens }) => [cards[card].name, `${tokens} × ${worth(card)}`]);
  const total = rating?.value ?? (stat === "food" ? player.food : player.resources);
  return [
    h("h3", null, METERS[stat].title),
    h(
      "table",
      null,
      h(
        "tbody",
        null,
        [...lines, [h("b", null, say("In all")), figure(stat, total)]].map(([source, amount]) =>
          h("tr", null, h("td", null, source), h("td.number", null, amount)),
        ),
      ),
    ),
  ];
}
