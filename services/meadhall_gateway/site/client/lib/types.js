/** The replies of the API, as far as this client reads them. `/docs` has every field. */

/** @typedef {{type: string, label: string, info?: any, [field: string]: any}} Action */
/** @typedef {{type: string, text: string, version: number, [field: string]: any}} GameEvent */
/** @typedef {{version: number, events: {type: string, text: string, [field: string]: any}[]}} Entry */
/** @typedef {{per_decision_s?: number, per_turn_s?: number, bank_s?: number, increment_s?: number}} Clock */
/** @typedef {{player?: string, name?: string, bot?: string, open?: boolean, left?: string, is_bot?: boolean}} Seat */
/** @typedef {{time_left_s: number, deadline: string | null, away_until?: string}} SeatClock */
/** @typedef {{ranks: number[] | null, scores: number[], reason: string}} Result */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {string} summary
 * @property {string[]} how_to_play
 * @property {string[]} designers
 * @property {number} min_players
 * @property {number} max_players
 * @property {string[]} bots
 * @property {string[]} view_by_seat
 * @property {Record<string, any>} options A JSON Schema for each.
 * @property {Labels} labels
 */

/**
 * Words for a game's identifiers. It may leave any out.
 * @typedef {object} Labels
 * @property {Record<string, string>} options
 * @property {Record<string, Record<string, string>>} choices By option, then by its value as text.
 * @property {Record<string, string>} reasons A sentence for each.
 * @property {string[]} seats The side that each seat plays, if it is always the same.
 * @property {Record<string, string>} sides
 * @property {Record<string, Record<string, string>>} picks By figure, then by what was picked.
 * @property {Record<string, string>} steps
 * @property {Record<string, string>} actions By their type.
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} latest_version
 * @property {boolean} live
 * @property {{match: string, version: number} | null} forked_from
 * @property {"running" | "finished"} status
 * @property {Seat[]} seats
 * @property {string[]} names In English. `seatNames` gives them in the page's language.
 * @property {number | null} seat
 * @property {number[]} to_act
 * @property {string | null} decision
 * @property {boolean} optional
 * @property {Action[]} actions
 * @property {{action: number, text: string}[]} [warnings] `action` is a place in `actions`.
 * @property {{type: string, [field: string]: any}[]} steps
 * @property {any} view
 * @property {Result | null} result
 * @property {string} at
 * @property {(SeatClock | null)[]} clocks
 * @property {boolean} clocks_frozen
 * @property {string | null} next_tick_at
 * @property {Clock} clock
 * @property {boolean} allow_undo
 * @property {boolean} allow_away
 * @property {Record<string, any>} options
 * @property {boolean} rated
 * @property {boolean} private
 * @property {string} components
 * @property {{match: string, version: number} | null} forked_from
 */

/**
 * What the router gives a page. The signal aborts when the visitor leaves it.
 * @typedef {{parts: string[], query: URLSearchParams, signal: AbortSignal}} Visit
 */

/** @typedef {{title: () => string, view: () => import("./dom.js").Child}} Page */

export {};
