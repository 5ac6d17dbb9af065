/** The shape of `view.py`, and where the turn stands. */

/** @typedef {{id: string, kind: string, improvements: string[], money_count: number, money: number[] | null}} Site */

/**
 * @typedef {object} Realm
 * @property {Site[]} sites
 * @property {number} income
 * @property {number} hand_count
 * @property {string[] | null} hand
 * @property {number} unplaced_count
 * @property {number[] | null} unplaced
 * @property {number | null} florins
 */

/**
 * @typedef {object} Land
 * @property {number} goal
 * @property {number} round
 * @property {number} active
 * @property {Realm[]} realms
 * @property {{deck_count: number, discards: string[], times_run_out: number}} things
 * @property {{deck_count: number, discards: number[], times_run_out: number}} money
 * @property {number} owed
 * @property {boolean} money_shown
 * @property {{partner: number, terms: {give: string, want: string} | null} | null} trade
 */

/** @typedef {import("/client/kit.js").Sight<Land>} BareSight What a lesson gets: it cannot open the reader. */
/** @typedef {BareSight & import("/client/kit.js").Reading} Sight */
/** @typedef {import("/client/kit.js").Scene<Land>} Scene */

/** @param {BareSight} sight @param {string} type */
export const stepOf = ({ match }, type) => (match.result ? undefined : match.steps.find((step) => step.type === type));

/** In the order of play, from the viewer on. @param {BareSight} sight */
export const rivalsOf = ({ view, seat }) =>
  view.realms.map((_, index) => (index + (seat ?? -1) + 1) % view.realms.length).filter((other) => other !== seat);

/** @param {BareSight} sight @param {string} type */
export const offered = ({ match }, type) => match.actions.filter((action) => action.type === type);
