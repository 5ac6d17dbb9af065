/** The shape of `view.py`. */

/** @typedef {{id: string, seat: number}} Viking */
/** @typedef {{id: string, terrain: string}} Space */
/** @typedef {{id: string, high: number, low: number, spaces: Space[]}} Strip */
/** @typedef {{id: string, colour: string, marked: string}} Longship */
/** @typedef {{space: string, attacker: Viking, defender: Viking, axe: boolean}} Fight */
/** @typedef {{tributes: string[], banners: string[]}} ScoringCards */

/**
 * @typedef {object} Clan
 * @property {string} colour
 * @property {number} score
 * @property {string[]} supply
 * @property {string[]} valhalla
 * @property {string[]} asgard
 * @property {number[]} presence
 * @property {number} hand_size
 * @property {string[] | null} hand
 * @property {boolean} has_sealed
 * @property {ScoringCards | null} sealed
 */

/**
 * @typedef {object} Saga
 * @property {number} invasion
 * @property {number} active
 * @property {Clan[]} clans
 * @property {Strip[]} strips
 * @property {{id: string, berths: string[][][]}[]} fjords
 * @property {Record<string, Viking>} land
 * @property {Longship[]} ships_left
 * @property {Longship | null} ship
 * @property {Record<string, Viking>} crew
 * @property {{ship: Longship, fjord: string, berth: number, leading: string}[]} docked
 * @property {Fight | null} fight
 */

/** @typedef {import("/client/kit.js").Sight<Saga>} Sight */
/** @typedef {Sight & import("/client/kit.js").Reading} ReadingSight */
/** @typedef {import("/client/kit.js").Scene<Saga>} Scene */

export {};
