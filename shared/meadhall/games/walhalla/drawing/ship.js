/** A longship seen from above, with its three places. */

import { h, seatClass, seatMark } from "/client/kit.js";
import { viking } from "./art.js";
import { say, term } from "./texts.js";

/** @import { Props } from "/client/kit.js" */
/** @import { Longship, Scene, Viking } from "./view.js" */

export const PLACES = ["bow", "middle", "stern"];

/** @type {Record<string, unknown>} */
const PLACE_WORDS = { bow: term("bow"), middle: term("middle"), stern: term("stern") };
/** @type {Record<string, unknown>} */
const COLOURS = { red: term("red"), blue: term("blue"), green: term("green"), yellow: term("yellow") };

/** A colour that an owner's component file brings keeps the name that it has there. @param {Longship} ship */
const markOf = ({ colour, marked }) => ({ colour: COLOURS[colour] ?? colour, place: PLACE_WORDS[marked] });

/** @param {Longship} ship */
export const shipName = (ship) =>
  // Translators: A ship in a list, known by the colour and the place of its mark.
  term("{colour} {place}", markOf(ship));

/** Bow to the left, or upward. The styles show the one that suits the coast. @param {boolean} isUpright */
const hull = (isUpright) =>
  h(
    "svg.wa-hull",
    {
      class: isUpright ? "wa-upright" : "wa-level",
      viewBox: isUpright ? "0 0 50 150" : "0 0 150 50",
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    h(
      "g",
      { transform: isUpright ? "matrix(0 1 1 0 0 0)" : null },
      h("path.wa-oars", { d: "M38 8l5-7M60 6l5-5M84 6l5-5M106 8l5-7M38 42l5 7M60 44l5 5M84 44l5 5M106 42l5 7" }),
      h("path.wa-planks", { d: "M6 25Q20 5 50 5h55q38 0 43 20-5 20-43 20H50Q20 45 6 25z" }),
      h("path.wa-deck", { d: "M15 25Q26 10 50 10h55q32 0 37 15-5 15-37 15H50Q26 40 15 25zM54 10v30M98 10v30" }),
      h("path.wa-prow", { d: "M0 25l9-7 6-3-2 7 5 3-5 3 2 7-6-3z" }),
    ),
  );

/**
 * @param {Scene} scene
 * @param {{ship: Longship, leading: string, crew: Record<string, Viking>, isBoarding?: boolean, isPreview?: boolean}} state
 * @param {Props} [props]
 */
export function shipView(scene, { ship, leading, crew, isBoarding, isPreview }, props) {
  const guest = scene.catalogue.colours.indexOf(ship.colour);
  /** @param {string} place */
  const placeView = (place) => {
    const name = `place ${place}`;
    const seat = crew[place]?.seat ?? (isBoarding && scene.picked.includes(name) ? scene.seat : null);
    const holder = seat === null ? term("empty") : scene.names[seat];
    const label =
      place === ship.marked
        ? say("The {place}, marked {colour}: {holder}", { ...markOf(ship), holder })
        : say("The {place}: {holder}", { place: PLACE_WORDS[place], holder });
    return h(
      "div.wa-place",
      { title: label, ...(isBoarding && scene.target(name, label)) },
      seat === null
        ? place === ship.marked && seatMark(guest)
        : viking(seat, { "data-piece": !isPreview && crew[place]?.id }),
    );
  };
  return h(
    "div.wa-ship",
    {
      "data-piece": !isPreview && ship.id,
      ...props,
      class: [seatClass(guest), leading === "stern" && "wa-astern", props?.class].flat(),
    },
    hull(false),
    hull(true),
    (leading === "bow" ? PLACES : PLACES.toReversed()).map(placeView),
  );
}
