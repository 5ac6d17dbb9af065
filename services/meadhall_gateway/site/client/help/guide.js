/** A game's guide: the drawing's own, or else one made of its `how_to_play`. */

import { say } from "../lib/language.js";

/** @import { Drawing, Guide, Lesson } from "../kit.js" */
/** @import { Game } from "../lib/types.js" */

/** The part that is the same in every game. @type {Lesson} */
const MOVING = {
  id: "meadhall.moving",
  title: say("Making a move"),
  text: say(
    "The bar under the board says what is asked. Touch something with a coloured outline, or a button in the bar. Touch a dimmed thing to learn why it cannot be used, and ask for a hint if you are stuck.",
  ),
  when: ({ match }) => Boolean(match.decision),
};

export const OTHER_SIDE = "meadhall.other-side";

/** @param {Game} game @param {Partial<Drawing>} drawing @returns {Promise<Guide>} */
export async function guideOf(game, drawing) {
  const guide = (await drawing.guide?.()) ?? { lessons: lessonsFrom(game) };
  /** @type {Lesson} */
  const otherSide = {
    id: OTHER_SIDE,
    title: say("The other side"),
    text: say("The other side plays quite differently, and has lessons of its own."),
    when: ({ match, seat }) => Boolean(match.result) && seatAfter(guide, seat) !== undefined,
  };
  return { ...guide, lessons: [...guide.lessons, MOVING, otherSide] };
}

/** The seat to learn next, if any. @param {Guide} guide @param {number | null} seat */
export const seatAfter = ({ seats = [] }, seat) => seats[seats.indexOf(Number(seat)) + 1];

/** @param {Game} game @returns {Lesson[]} */
const lessonsFrom = (game) =>
  (game.how_to_play.length ? game.how_to_play : [game.summary]).map((text, index) => ({
    id: `paragraph ${index}`,
    title: say("How to play"),
    text,
  }));
