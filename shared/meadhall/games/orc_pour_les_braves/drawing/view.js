/** The shape of `view.py`, and where the round stands. */

/** @typedef {{id: number, kind: string}} Card */
/** @typedef {{id: string, name: string, family: string, copies: number, strength: number, multiplier: number, needs: string | null}} Kind */
/** @typedef {{kind: string, seat: number, above: number}} Marker */
/** @typedef {{cards: Card[], exposed: number | null, cancelled: number[], markers: Marker[], owner: number | null}} Pile */
/** @typedef {{people: string, stacks: {seat: number, cards: Card[], strength: number}[], winners: number[]}} Battle */

/**
 * @typedef {object} Camp
 * @property {number} score
 * @property {number} recruitments
 * @property {number} desertions
 * @property {Card[]} army
 * @property {Card[]} troops
 * @property {number | null} mercenary_backs
 * @property {boolean} ready
 * @property {boolean} passed
 * @property {string[]} sealed
 * @property {Card[] | null} hired
 * @property {number[] | null} planned_recruitments
 * @property {number[] | null} planned_desertions
 */

/**
 * @typedef {object} Realm
 * @property {number} round
 * @property {number} wizard
 * @property {number | null} champion
 * @property {number} score_to_beat
 * @property {Camp[]} camps
 * @property {number} cards_left
 * @property {number | null} next_pile
 * @property {boolean} may_recruit
 * @property {Pile[]} piles
 * @property {string[]} fought
 * @property {string | null} fighting
 */

/** @typedef {import("/client/kit.js").Sight<Realm>} BareSight What a lesson gets: it cannot open the reader. */
/** @typedef {BareSight & import("/client/kit.js").Reading} Sight */
/** @typedef {import("/client/kit.js").Scene<Realm>} Scene */

/** Whether any of these steps is under way or still to come. @param {BareSight} sight @param {...string} types */
export const hasStep = ({ match }, ...types) => match.steps.some(({ type }) => types.includes(type));

/** @param {BareSight} sight */
export const isDealing = (sight) => hasStep(sight, "getting_ready", "dealing_live", "dealing_lap", "planning");

/** The seconds after the last card of a live deal. @param {BareSight} sight */
export const isLastChance = (sight) => !sight.view.cards_left && hasStep(sight, "dealing_live");

/** What has just happened, leaving out earlier rounds, whose piles and cards had the same numbers.
 * @param {BareSight} sight */
export const newsOf = ({ recent }) => recent.slice(recent.findLastIndex(({ type }) => type === "round_began") + 1);

/** @param {BareSight} sight @param {string} type */
export const isOffered = ({ match }, type) => match.actions.some((action) => action.type === type);
