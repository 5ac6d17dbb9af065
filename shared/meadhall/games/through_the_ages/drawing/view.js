/** The shapes of `view.py` and `catalogue.py`, as far as the drawing reads them. */

/** @typedef {{value: number, sources: {card: string, amount: number}[]}} Rating */
/** @typedef {{card: string, workers: number, tokens: number, build_cost: number}} Workplace */
/** @typedef {{age: number, card: string | null}} FaceDown */
/** @typedef {{card: string, owner: number, parties: number[]}} Pact */
/** @typedef {{type: string, [field: string]: any}} Step */

/** @typedef {{do: string, amount?: number, per?: Record<string, number>, who?: string}} Effect */
/** @typedef {{action: string, discount?: number, kinds?: string[]}} Permit */

/**
 * @typedef {object} Lasting What a card, or one side of a pact, does while it is in play.
 * @property {Record<string, number>} [gives]
 * @property {Record<string, number>} [powers]
 * @property {{rating: string, per: object}[]} [rates]
 * @property {{on: string}[]} [discounts]
 * @property {Permit[]} [permits]
 * @property {{effects: Effect[]}[]} [triggers]
 * @property {{effects?: Effect[], colonises?: boolean}[]} [abilities]
 */

/** @typedef {Lasting & Printed} Card Its `name` and `text` are in the reader's language. */

/**
 * @typedef {object} Printed
 * @property {string} id
 * @property {string} name
 * @property {number} age
 * @property {string} kind
 * @property {string} text
 * @property {Effect[]} [effects]
 * @property {number} [science]
 * @property {number} [revolution]
 * @property {number} [build]
 * @property {number[]} [stages]
 * @property {string} [branch]
 * @property {number} [military_actions]
 * @property {Record<string, number>} [army]
 * @property {Lasting[]} [sides]
 * @property {string[]} [targets]
 * @property {number} [reward]
 * @property {number} [defence]
 * @property {number} [colonisation]
 */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {boolean} resigned
 * @property {number} culture
 * @property {number} science
 * @property {number} food
 * @property {number} resources
 * @property {Record<string, Rating>} ratings
 * @property {number} civil_actions_left
 * @property {number} military_actions_left
 * @property {string} government
 * @property {number} urban_limit
 * @property {string | null} leader
 * @property {Workplace[]} workplaces
 * @property {string[]} specials
 * @property {string[]} wonders
 * @property {string[]} ruins
 * @property {string[]} extra_faces
 * @property {string | null} unfinished_wonder
 * @property {number} stages_built
 * @property {string[]} colonies
 * @property {string | null} tactic
 * @property {number} armies
 * @property {number} obsolete_armies
 * @property {number} unused_workers
 * @property {number} yellow_bank
 * @property {number | null} growth_cost
 * @property {number} happiness_required
 * @property {number} discontent
 * @property {number} blue_bank
 * @property {{card: string, science_cost: number | null, revolution_cost: number | null}[]} civil_hand
 * @property {number} civil_hand_limit
 * @property {FaceDown[]} military_hand
 * @property {number} military_hand_limit
 * @property {string[]} used_for_good
 * @property {number} lost_actions
 * @property {boolean} skips_politics
 * @property {{fresh: string[], used: string[], [perk: string]: any}} turn
 * @property {Record<string, number>} forecast Its `uprising` is a boolean.
 */

/**
 * @typedef {object} World
 * @property {number} edition
 * @property {number} round
 * @property {number} age
 * @property {boolean} is_last_round
 * @property {number} active
 * @property {number[]} order
 * @property {Player[]} players
 * @property {{space: number, id: number, card: string | null, cost: number}[]} row
 * @property {string[]} civil_deck
 * @property {FaceDown[]} current_events
 * @property {string[]} own_current_events
 * @property {FaceDown[]} future_events
 * @property {string[]} past_events
 * @property {string[]} common_tactics
 * @property {Pact[]} pacts
 * @property {{card: string, attacker: number, defender: number}[]} wars
 * @property {Record<string, number[]>} [final_measures]
 */

/**
 * @typedef {object} Edition
 * @property {Record<string, Card>} cards
 * @property {{row_costs: number[], sweep: number[], yellow_bands: Band[], blue_bands: Band[],
 *   yellow_bank: number, blue_bank: number, place_points: number[][]}} rules
 */

/** @typedef {Record<string, number>} Band Its figures hold while a bank has at least its `tokens`. */
/** @typedef {import("/client/kit.js").Sight<World>} Sight */
/** @typedef {import("/client/kit.js").Scene<World>} Scene */
/** @typedef {Sight & Pick<Scene, "readable" | "read">} Reader */

/**
 * @typedef {object} Setting
 * @property {Step | undefined} step
 * @property {Set<string>} news Names what has just changed.
 * @property {Set<string>} staged Names what has been brought beside the question, and is not lit in its own place.
 * @property {import("./scenes/pieces.js").Pieces} pieces
 */

/** @typedef {Scene & Edition & Setting} Table */

/** @param {Sight} sight @returns {Edition} */
export const editionOf = ({ catalogue, view }) => catalogue.editions[view.edition];

export const AGES = ["A", "I", "II", "III", "IV"];
