/** Above the coast: the ships to come, what is at stake just now, and your hand. */

import { h, seatMark, seatName } from "/client/kit.js";
import { icon, viking } from "./art.js";
import { entryOf, terrainAt } from "./cards.js";
import { handView } from "./hand.js";
import { shipName, shipView } from "./ship.js";
import { say, sayCount, sayParts } from "./texts.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Fight, Longship, Scene } from "./view.js" */

const ASKED_AT_THE_QUAY = ["trade", "join", "board", "attack", "yield", "play_cards"];

/** @param {Scene} scene */
export function quayView(scene) {
  const { view, seat, catalogue, target, match } = scene;
  const fleet = { count: view.ships_left.length, ships: view.ships_left.map(shipName) };
  const left = sayCount("{count} ship left", "{count} ships left", fleet);
  const toCome = fleet.count
    ? sayCount("{count} ship to come: {ships}", "{count} ships to come: {ships}", fleet)
    : left;
  return h(
    "section.wa-quay",
    { "aria-label": say("The quay") },
    h(
      "div.wa-fleet",
      { title: toCome, ...target("ships", scene.leadsTo("ships")[0]?.label ?? toCome) },
      h("b", null, say("Invasion {number} of {all}", { number: view.invasion, all: catalogue.invasions })),
      icon("sail"),
      left,
    ),
    h(
      "div.wa-slip",
      { "data-in-view": match.actions.some(({ type }) => ASKED_AT_THE_QUAY.includes(type)) },
      business(scene),
    ),
    seat !== null && handView(scene, seat),
  );
}

/** @param {Scene} scene @param {number} seat */
const who = ({ names }, seat) => seatName(seat, names[seat]);

/** @param {Scene} scene @returns {Child} */
function business(scene) {
  const { ship, fight, active, ships_left } = scene.view;
  if (fight) return fightView(scene, fight);
  if (ship) return sailingView(scene, ship);
  if (scene.match.result) return h("p", null, say("The last invasion is over."));
  const landing = scene.match.steps.find(({ type }) => type === "landing");
  if (landing) {
    return [
      h("div.wa-duel", null, viking(landing.seat)),
      h("p", null, sayParts("{who} goes ashore", { who: who(scene, landing.seat) })),
    ];
  }
  if (!ships_left.length)
    return [
      h("p", null, say("The scoring of invasion {number}", { number: scene.view.invasion })),
      standingsView(scene),
    ];
  return [
    h("p", null, sayParts("{who} may trade cards before sailing.", { who: who(scene, active) })),
    supplyView(scene),
  ];
}

/** @param {Scene} scene @param {Longship} ship */
function sailingView(scene, ship) {
  const { crew, active } = scene.view;
  const guest = scene.catalogue.colours.indexOf(ship.colour);
  const isInvited = guest !== active && guest < scene.names.length;
  return [
    shipView(scene, { ship, crew, leading: "bow", isBoarding: true }, { key: ship.id }),
    h(
      "p",
      null,
      isInvited
        ? sayParts("{who} sails, and invites {whom}", { who: who(scene, active), whom: who(scene, guest) })
        : sayParts("{who} sails", { who: who(scene, active) }),
    ),
    supplyView(scene),
  ];
}

/** @param {Scene} scene */
const supplyView = ({ view, seat }) =>
  seat !== null &&
  h(
    "p",
    null,
    sayCount("Your supply: {count} Viking", "Your supply: {count} Vikings", { count: view.clans[seat].supply.length }),
  );

/** @param {Scene} scene @param {Fight} fight */
function fightView(scene, { attacker, defender, space, axe }) {
  const values = { who: who(scene, attacker.seat), whom: who(scene, defender.seat), space };
  const terrain = entryOf(scene, terrainAt(scene, space));
  const fallen = { who: values.whom, fallen: scene.view.clans[defender.seat].valhalla.length };
  return [
    h(
      "div.wa-duel",
      null,
      viking(attacker.seat),
      axe ? icon("axe") : h("b", null, say("against")),
      viking(defender.seat),
    ),
    h(
      "p",
      null,
      axe
        ? sayParts("{who} attacks {whom} on {space} with an Axe", values)
        : sayParts("{who} attacks {whom} on {space}", values),
    ),
    h("p.wa-entry", null, icon(terrain.id), h("span", null, h("b", null, `${terrain.name}. `), terrain.text)),
    standingsView(scene, space[0]),
    h("p", null, sayParts("{who} has {fallen} in Valhalla to pay with.", fallen)),
  ];
}

/** Each strip's prizes and everybody's presence on it, since the coast may be out of view.
 * @param {Scene} scene @param {string} [only] One strip. */
function standingsView({ view, names }, only) {
  const headings = names.map((name, seat) => h("th", { scope: "col", "aria-label": name }, seatMark(seat)));
  return h(
    "table.wa-standings",
    null,
    h("tr", null, h("th", { scope: "col" }, say("Presence")), headings, h("th", { scope: "col" }, say("Prizes"))),
    view.strips.map(
      ({ id, high, low }, index) =>
        (only ?? id) === id &&
        h(
          "tr",
          null,
          h("th", { scope: "row" }, id),
          view.clans.map(({ presence }) => h("td", null, presence[index])),
          h("td", null, `${high}/${low}`),
        ),
    ),
  );
}
