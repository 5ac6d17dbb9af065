/** A player's castle, towns and abbeys, with the money under them. */

import { capitalised, h, seatClass, seatName } from "/client/kit.js";
import { icon, sprite } from "./art.js";
import { backs, coin, florinsOf, heapsOf, hoard, moneyCards } from "./cards.js";
import { say, sayCount, sayIn, sayParts, term } from "./texts.js";
import { offered, stepOf } from "./view.js";

/** @import { Scene, Site } from "./view.js" */

/** By event type, less its `_unseen`. @type {Record<string, string>} */
const FATES = {
  attacked: sayIn("badge on a town or abbey", "Attacked"),
  defended: sayIn("badge on a town or abbey", "Defended"),
  razed: sayIn("badge on a town", "Wall down"),
  sacked: sayIn("badge on a town", "Sacked"),
  looted: sayIn("badge on a town", "Looted"),
  abbey_seized: sayIn("badge on an abbey", "Seized"),
  founded: sayIn("badge on a town or abbey", "New"),
};

/** @type {Record<string, {name: unknown, news: string}>} */
const IMPROVEMENTS = {
  port: { name: term("a port"), news: sayIn("badge on a town", "New port") },
  market: { name: term("a market"), news: sayIn("badge on a town", "New market") },
  wall: { name: term("a wall"), news: sayIn("badge on a town", "New wall") },
};

/** @param {string} id Such as `town-2`. */
export function siteName(id) {
  const [kind, number] = id.split("-");
  if (kind === "castle") return term("castle {number}", { number });
  return kind === "town" ? term("town {number}", { number }) : term("abbey {number}", { number });
}

/** @param {Scene} scene @param {number} seat */
export function realmView(scene, seat) {
  const { view, names, target, leadsTo } = scene;
  const realm = view.realms[seat];
  const [founding] = seat === scene.seat ? leadsTo("plot") : [];
  return h(
    "section.ot-realm",
    {
      key: seat,
      class: [seatClass(seat), seat === scene.seat && "ot-own", seat === view.active && "ot-active"],
      "aria-label": say("The realm of {name}", { name: names[seat] }),
    },
    h(
      "header",
      null,
      h("strong.abridged", null, seatName(seat, names[seat])),
      h(
        "small",
        null,
        seat !== scene.seat && [
          backs(realm.hand_count),
          // Translators: The number of cards that a rival holds.
          sayCount("{count} in hand", "{count} in hand", { count: realm.hand_count }),
          " · ",
        ],
        sayCount("earns {count} card", "earns {count} cards", { count: realm.income }),
      ),
      realm.florins !== null && wealth(realm.florins, view.goal),
    ),
    h(
      "div.ot-sites",
      null,
      realm.sites.map((site) => siteView(scene, site)),
      founding && h("div.ot-plot", target("plot", founding.label), icon(founding.card), say("Found it here")),
    ),
  );
}

/** @param {number} florins @param {number} goal */
const wealth = (florins, goal) =>
  h(
    "div.ot-wealth",
    { style: { "--share": `${Math.min(100, (100 * florins) / goal)}%` } },
    sayParts("{florins} of {goal} florins", { florins: h("b", null, florins), goal }),
  );

/** @param {Scene} scene @param {Site} site */
function siteView(scene, site) {
  const { id, improvements, money, money_count: count } = site;
  const fate = fateOf(scene, id);
  const name = capitalised(String(siteName(id)));
  const contents = [...improvements.map((kind) => IMPROVEMENTS[kind].name), moneyCards(count)];
  const label = scene.leadsTo(id)[0]?.label ?? say("{site}, with {contents}", { site: name, contents });
  return h(
    "div.ot-site",
    { key: id, class: fate && "ot-recent", title: label, "data-piece": id, ...scene.target(id, label) },
    landscape(site, stepOf(scene, "defending")),
    fate && h("em", null, fate),
    h("span.ot-site-name", null, name),
    money ? h("div.ot-coins", null, coinsView(scene, id, money)) : hoard(count),
  );
}

/** To be paid they grow, so equal ones then lie in a heap. @param {Scene} scene @param {string} site @param {number[]} money */
function coinsView(scene, site, money) {
  if (!offered(scene, "pay").length) return money.map((florins) => coin(florins));
  return heapsOf(money).map(({ florins, copies }) => {
    const name = `coin ${site} ${florins}`;
    const [payment] = scene.leadsTo(name);
    const lost = payment?.info.overpaid;
    return coin(florins, { key: florins, ...scene.target(name, payment?.label ?? String(florinsOf(florins))) }, [
      copies > 1 && h("sup", null, `×${copies}`),
      lost > 0 && h("sup.ot-lost", null, `−${lost}`),
    ]);
  });
}

/** @param {Site} site @param {Record<string, any> | undefined} attack */
function landscape({ id, kind, improvements }, attack) {
  return h(
    "svg.ot-landscape",
    { viewBox: "0 0 80 60", "aria-hidden": true },
    h("path.ot-hill", { d: "M0 40Q20 28 42 36T80 34V60H0z" }),
    improvements.includes("port") && h("path.ot-bay", { d: "M80 36Q54 42 50 60H80z" }),
    sprite(kind, 16, 4),
    improvements.includes("wall") && sprite("rampart", 12, -2, 56),
    improvements.includes("market") && sprite("market", 0, 34, 26),
    improvements.includes("port") && sprite("port", 54, 33, 26),
    attack?.site === id && [h("circle.ot-alarm", { cx: 62, cy: 19, r: 16 }), sprite(attack.card, 49, 6, 26)],
  );
}

/** The last thing that has just happened to a site. @param {Scene} scene @param {string} id */
function fateOf({ recent }, id) {
  return recent
    .filter((event) => event.site === id)
    .map(({ type, card }) => (type === "improved" ? IMPROVEMENTS[card].news : FATES[type.replace("_unseen", "")]))
    .findLast(Boolean);
}
