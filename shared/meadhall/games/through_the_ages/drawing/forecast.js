/** What the end of the turn would bring, and the warnings that it calls for. */

import { h } from "/client/kit.js";
import { figure, icon, signed } from "./icons.js";
import { say, sayCount, sayParts } from "./texts.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Player } from "./view.js" */

/** Each is a headline and its reason. The gravest comes first. @param {Player} player */
export function warnings({ forecast: due, discontent, unused_workers: unused }) {
  const { uprising, missing_food: missing, famine_culture: lost, corruption } = due;
  const restless = sayCount("{count} worker is discontent.", "{count} workers are discontent.", { count: discontent });
  const idle = unused
    ? sayCount("Only {count} is unused.", "Only {count} are unused.", { count: unused })
    : say("None is unused.");
  return [
    uprising && [say("Uprising: no production!"), `${restless} ${idle}`],
    missing && [
      sayCount("Famine: {count} food short!", "Famine: {count} food short!", { count: missing }),
      sayCount("It costs {count} culture.", "It costs {count} culture.", { count: lost }),
    ],
    corruption && [say("Corruption will take {amount}.", { amount: corruption }), ""],
  ].filter((warning) => Array.isArray(warning));
}

/** @param {Player} player */
export function forecast(player) {
  const due = player.forecast;
  const [gravest] = due.uprising || due.missing_food ? warnings(player) : [];
  /** @param {string} good @param {number} made @param {Child} loss @param {number} after */
  const line = (good, made, loss, after) => [
    h("span", null, figure(good, signed(made))),
    h("span", { class: good === "resources" && loss && "tta-bad" }, loss),
    // Translators: ends a sum, as in "+3 −1 eaten leaves 2".
    h("span", null, sayParts("leaves {stock}", { stock: figure(good, after) })),
  ];
  const eaten = due.consumption > 0 && sayCount("−{count} eaten", "−{count} eaten", { count: due.consumption });
  const corruption = due.corruption > 0 && say("−{amount} corruption", { amount: due.corruption });
  return h(
    "section.tta-forecast",
    { "aria-label": say("Forecast"), class: gravest && "tta-grave" },
    h(
      "h3.tta-label",
      null,
      say("End of turn"),
      h(
        "span.tta-price",
        null,
        figure("culture", signed(due.culture - due.famine_culture)),
        figure("science", signed(due.science)),
        figure("cards", signed(due.draws)),
      ),
    ),
    !due.uprising &&
      h(
        "div.tta-sums",
        null,
        line("food", due.food_produced, eaten, due.food_after),
        line("resources", due.resources_produced, corruption, due.resources_after),
      ),
    gravest && h("p", null, h("span.tta-warning", null, icon("warning"), gravest[0]), gravest[1]),
    due.discards > 0 &&
      h(
        "p.soft",
        null,
        sayCount("{count} military card over the limit.", "{count} military cards over the limit.", {
          count: due.discards,
        }),
      ),
  );
}
