/** The strips and fjords, on a grid that the styles lay across a wide board and down a narrow one. */

import { h, seatMark } from "/client/kit.js";
import { icon, viking } from "./art.js";
import { entryOf, stripCard } from "./cards.js";
import { PLACES, shipView } from "./ship.js";
import { say } from "./texts.js";

/** @import { Action, Props } from "/client/kit.js" */
/** @import { Longship, Scene, Space, Strip } from "./view.js" */

const CHOICE_LENGTH = 4;

/** @type {Record<string, string>} */
const FATES = {
  // Translators: A small tag on a Viking that has just landed.
  viking_landed: say("new"),
  // Translators: A small tag on a space that its defender has kept.
  space_held: say("held"),
  // Translators: A small tag on a space that the attacker has taken.
  space_yielded: say("won"),
};

/** Lanes count from 1, fjords and strips by turns. @param {number | string} lane @param {number} start */
const at = (lane, start, length = 1) => ({ "--lane": lane, "--along": `${start} / span ${length}` });

/** The grid's first line is the mainland. @param {number} berth */
const startOf = (berth) => 2 + berth * PLACES.length;

/** @param {Scene} scene */
export function coastView(scene) {
  const { strips, fjords, docked, crew } = scene.view;
  /** @param {string} fjord */
  const laneOf = (fjord) => 1 + 2 * fjords.findIndex(({ id }) => id === fjord);
  const newShips = scene.recent.filter(({ type }) => type === "ship_docked").length;
  return h(
    "section.wa-coast",
    { "aria-label": say("The coast"), style: { "--length": Math.max(...strips.map(({ spaces }) => spaces.length)) } },
    h("div.wa-mainland", { style: at("1 / -1", 1) }),
    strips.map((strip, index) => stripView(scene, strip, index)),
    docked.map((berthed, index) =>
      shipView(
        scene,
        { ...berthed, crew: index === docked.length - 1 && !scene.view.ship ? crew : {} },
        {
          key: berthed.ship.id,
          class: ["wa-docked", index >= docked.length - newShips && "wa-fresh"],
          style: at(laneOf(berthed.fjord), startOf(berthed.berth), PLACES.length),
        },
      ),
    ),
    fjords.map(({ id }) => berthView(scene, id, laneOf(id))),
  );
}

/** @param {Scene} scene @param {Strip} strip @param {number} index */
function stripView(scene, { id, spaces, high, low }, index) {
  const lane = 2 + 2 * index;
  const presence = scene.view.clans.map((clan) => clan.presence[index]);
  const isLanding = scene.match.actions.some(({ type }) => type === "land");
  const standing = presence.map((count, seat) => `${scene.names[seat]} ${count}`).join(", ");
  const reading = scene.readable(stripCard(id));
  return [
    h(
      "div.wa-head",
      {
        style: at(lane, 1),
        ...reading,
        "aria-label": say("Strip {strip}. Presence: {standing}", { strip: id, standing }),
        title: say("Presence"),
      },
      h("b", null, id, h("small", null, ` ${high}/${low}`)),
      presence.map((count, seat) => count > 0 && h("span", null, seatMark(seat), count)),
    ),
    spaces.map((space, row) => {
      const name = `space ${space.id}`;
      const label = scene.leadsTo(name)[0]?.label ?? describe(scene, space);
      // While a Viking lands, a touch plays or tells why not. At other times it reads.
      const terrain = !isLanding && { ...scene.readable(entryOf(scene, space.terrain)), tabindex: -1 };
      return spaceView(scene, space, { style: at(lane, 2 + row), ...scene.target(name, label), ...terrain });
    }),
    h(
      "div.wa-prizes",
      {
        style: at(lane, 2 + spaces.length),
        title: say("Strip {strip} pays {high} to the strongest and {low} to the next", { strip: id, high, low }),
      },
      h("b", null, high),
      h("span", null, `/${low}`),
    ),
  ];
}

/** @param {Scene} scene @param {Space} space */
function describe(scene, { id, terrain }) {
  const [{ view, names }, { name, text }] = [scene, entryOf(scene, terrain)];
  const values = { space: id, terrain: name, effect: text };
  return view.land[id]
    ? say("{space}, {terrain}, held by {who}. {effect}", { ...values, who: names[view.land[id].seat] })
    : say("{space}, {terrain}. {effect}", values);
}

/** @param {Scene} scene @param {Space} space @param {Props} props */
function spaceView(scene, space, props, isPreview = false) {
  const { land, fight } = scene.view;
  const holder = land[space.id];
  const last = holder && scene.recent.findLast((event) => event.space === space.id && event.type in FATES);
  const fate = fight?.space === space.id ? say("fight!") : last && FATES[last.type];
  return h(
    "div.wa-space",
    { class: [`wa-on-${space.terrain}`, holder && "wa-held"], title: describe(scene, space), ...props },
    icon(space.terrain),
    h("small", null, space.id),
    holder && viking(holder.seat, { key: holder.id, "data-piece": !isPreview && holder.id }),
    fate && h("em", null, fate),
  );
}

/** A fjord's free berth and, once it is picked, the two ways to lie in it.
 * @param {Scene} scene @param {string} fjord @param {number} lane */
function berthView(scene, fjord, lane) {
  const docks = scene.match.actions.filter((action) => action.type === "dock" && action.fjord === fjord);
  const { ship } = scene.view;
  if (!ship || !scene.match.actions.some(({ type }) => type === "dock")) return null;
  const name = `fjord ${fjord}`;
  if (!docks.length)
    return h("div.wa-full", {
      style: { "--lane": lane, "--along": "2 / -1" },
      ...scene.target(name, say("A full fjord")),
    });
  const start = startOf(docks[0].info.berth);
  const [strip, other] = fjord;
  const label = other
    ? say("The free berth between {strip} and {other}", { strip, other })
    : say("The free berth outside {strip}", { strip });
  const beside = start > CHOICE_LENGTH + 1 ? start - CHOICE_LENGTH : start + PLACES.length;
  return [
    h(
      "div.wa-berth",
      {
        style: at(lane, start, PLACES.length),
        ...scene.target(name, label),
      },
      icon("sail"),
    ),
    scene.picked.includes(name) &&
      h(
        "div.wa-choice",
        { style: at("1 / -1", beside, CHOICE_LENGTH) },
        docks.map((dock) => dockingView(scene, ship, dock)),
      ),
  ];
}

/** The ship as it would lie, between the spaces that its crew would face.
 * @param {Scene} scene @param {Longship} ship @param {Action} dock */
function dockingView(scene, ship, { fjord, leading, label, info }) {
  const { strips, fjords, crew } = scene.view;
  const seaward = fjords.findIndex(({ id }) => id === fjord);
  const places = leading === "bow" ? PLACES : PLACES.toReversed();
  const shores = places.map((place, row) =>
    strips.map(({ spaces }, index) => {
      const space = spaces.find(({ id }) => info.facing[place].includes(id));
      const style = { ...at(index < seaward ? 1 : 3, 1 + row), opacity: crew[place] ? 1 : 0.4 };
      return space && spaceView(scene, space, { style }, true);
    }),
  );
  return h(
    "div.wa-docking",
    scene.target(`${leading} first`, label),
    h("b", null, leading === "bow" ? say("Bow first") : say("Stern first")),
    h(
      "div.wa-inlet",
      null,
      shores,
      shipView(scene, { ship, leading, crew, isPreview: true }, { style: at(2, 1, PLACES.length) }),
    ),
  );
}
