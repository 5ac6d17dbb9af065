/** Under the coast: each clan's Vikings off the land. */

import { h, seatClass, seatName } from "/client/kit.js";
import { viking } from "./art.js";
import { say, sayCount } from "./texts.js";

/** @import { Clan, Scene } from "./view.js" */

/** @param {Scene} scene */
export const clansView = (scene) =>
  h(
    "div.wa-clans",
    null,
    scene.view.clans.map((clan, seat) => clanView(scene, clan, seat)),
  );

/** @param {Scene} scene @param {Clan} clan @param {number} seat */
function clanView({ names, view }, clan, seat) {
  /** @param {"supply" | "valhalla"} pile @param {string} title */
  const band = (pile, title) =>
    h(
      "div.wa-band",
      { class: `wa-${pile}` },
      h("span", null, `${title} `, h("b", null, clan[pile].length)),
      clan[pile].map((id) => viking(seat, { key: id, "data-piece": id })),
    );
  const notes = [
    say("Asgard {vikings}", { vikings: clan.asgard.length }),
    sayCount("{count} card", "{count} cards", { count: clan.hand_size }),
    // Translators: The player has chosen the cards for the scoring.
    clan.has_sealed && say("sealed"),
  ];
  return h(
    "section.wa-clan",
    {
      class: [seatClass(seat), seat === view.active && "wa-active"],
      "aria-label": say("The clan of {who}", { who: names[seat] }),
    },
    h("header", null, seatName(seat, names[seat]), h("b", { title: say("Points") }, clan.score)),
    band("supply", say("Supply")),
    band("valhalla", say("Valhalla")),
    h("small", null, notes.filter(Boolean).join(" · ")),
  );
}
