/** The shape of `view.py`. */

/** @typedef {[number, number]} Square Row and column. */
/** @typedef {"king" | "knight" | "citizen" | "assassin"} Kind */
/** @typedef {{id: string, kind: Kind, square: Square}} Figure */
/** @typedef {{square: Square, side: "north" | "east" | "south" | "west"}} Gate */
/** @typedef {{king: number, knights: number, citizens: number}} Points */

/**
 * @typedef {object} Town
 * @property {string[]} terrain
 * @property {Gate[]} gates
 * @property {Figure[]} figures
 * @property {number} round
 * @property {(Points & {shackles: boolean}) | null} card
 * @property {(Points & {shackles: boolean})[]} cards_left
 * @property {Points} points
 * @property {boolean} may_capture
 * @property {number} wounds
 * @property {boolean} assassins_chosen
 * @property {string[] | null} assassins
 * @property {string[]} revealed
 * @property {string[]} captured
 * @property {string[]} killed
 */

/** @typedef {import("/client/kit.js").Sight<Town>} Sight */
/** @typedef {Sight & import("/client/kit.js").Reading} ReadingSight */
/** @typedef {import("/client/kit.js").Scene<Town>} Scene */

export const KING_SEAT = 0;
export const ASSASSIN_SEAT = 1;
