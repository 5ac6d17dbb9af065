/** Above the coast: the ships to come, the ship or the fight of this turn, and your hand. */

import { h, seatName } from "/client/kit.js";
import { icon, viking } from "./art.js";
import { shipName, shipView } from "./ship.js";
import { say, sayCount, sayParts } from "./texts.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Scene } from "./view.js" */

/** @param {Scene} scene */
export function quayView(scene) {
  const { view, seat, catalogue, target } = scene;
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
    h("div.wa-slip", null, business(scene)),
    seat !== null && handView(scene, seat),
  );
}

/** @param {Scene} scene @returns {Child} */
function business(scene) {
  const { ship, crew, fight, active } = scene.view;
  /** @param {number} seat */
  const who = (seat) => seatName(seat, scene.names[seat]);
  if (fight) {
    const { attacker, defender, space, axe } = fight;
    const values = { who: who(attacker.seat), whom: who(defender.seat), space };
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
    ];
  }
  if (ship) {
    const guest = scene.catalogue.colours.indexOf(ship.colour);
    const isInvited = guest !== active && guest < scene.names.length;
    return [
      shipView(scene, { ship, crew, leading: "bow", isBoarding: true }, { key: ship.id }),
      h(
        "p",
        null,
        isInvited
          ? sayParts("{who} sails, and invites {whom}", { who: who(active), whom: who(guest) })
          : sayParts("{who} sails", { who: who(active) }),
      ),
    ];
  }
  if (scene.match.result) return h("p", null, say("The last invasion is over."));
  const landing = scene.match.steps.find(({ type }) => type === "landing");
  if (landing) {
    return [
      h("div.wa-duel", null, viking(landing.seat)),
      h("p", null, sayParts("{who} goes ashore", { who: who(landing.seat) })),
    ];
  }
  if (scene.view.ships_left.length)
    return h("p", null, sayParts("{who} may trade cards before sailing.", { who: who(active) }));
  return h("p", null, say("Scoring: all choose their Tributes and Banners in secret."));
}

/** @param {Scene} scene @param {number} seat */
function handView(scene, seat) {
  const { hand, sealed } = scene.view.clans[seat];
  return h(
    "div.wa-hand",
    { role: "group", "aria-label": say("Your hand") },
    hand?.map((card, index) => {
      const copy = index - hand.indexOf(card);
      const tributes = sealed?.tributes.filter((terrain) => card === `tribute_${terrain}`) ?? [];
      const seal = card === "banner" ? sealed?.banners[copy] : tributes[copy];
      return cardView(
        scene,
        card,
        copy,
        seal && (card === "banner" ? say("Sealed: {strip}", { strip: seal }) : say("Sealed")),
      );
    }),
    !hand?.length && h("p", null, say("You hold no cards.")),
  );
}

/** @param {Scene} scene @param {string} card @param {number} copy @param {string | undefined} seal */
function cardView(scene, card, copy, seal) {
  const { name, text } = scene.catalogue.cards.find((/** @type {{id: string}} */ kind) => kind.id === card);
  return h(
    "div.wa-card",
    { key: `${card} ${copy}`, title: text, ...scene.target(`card ${card}`, `${name}. ${text}`, copy) },
    icon(card.replace("tribute_", "")),
    h("b", null, name),
    card === "banner" && bannerStrips(scene, copy),
    seal && h("em", null, seal),
  );
}

/** At a scoring a Banner offers its strips, and then shows the one picked. @param {Scene} scene @param {number} copy */
function bannerStrips({ view, target }, copy) {
  const strips = view.strips
    .map(({ id }) => ({
      id,
      props: target(`banner ${id}`, say("Raise a Banner on strip {strip}", { strip: id }), copy),
    }))
    .filter(({ props }) => ["open", "picked"].includes(props["data-pick"]));
  const picked = strips.filter(({ props }) => props["data-pick"] === "picked");
  return (
    strips.length > 0 &&
    h(
      "div.wa-raise",
      null,
      (picked.length ? picked : strips).map(({ id, props }) => h("div", { key: id, ...props }, id)),
    )
  );
}
