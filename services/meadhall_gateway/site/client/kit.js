/** All that a game's drawing imports. docs/drawing-a-game.md explains how to write one. */

export { h } from "./lib/dom.js";
export { drawingTexts } from "./lib/language.js";
export { seatClass, seatMark, seatName, seatShape } from "./lib/seats.js";
export { spriteSheet } from "./lib/sprites.js";
export { capitalised } from "./lib/translator.js";
export { titled } from "./lib/words.js";

// These three are English on any page, like the drawings without catalogues that they are for.

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {number} place */
export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** @typedef {import("./lib/dom.js").Child} Child */
/** @typedef {import("./lib/dom.js").Props} Props */
/** @typedef {import("./lib/types.js").Action} Action */
/** @typedef {import("./lib/types.js").GameEvent} GameEvent */
/** @typedef {import("./lib/types.js").Match} Match */

/**
 * The names of the things that a player touches to make an action, in order. An inner list may come in any order.
 * @typedef {(string | string[])[]} Touches
 */

/**
 * What is known of a match, from one seat or none.
 * @template [View=any]
 * @typedef {object} Sight
 * @property {Match} match
 * @property {View} view
 * @property {number | null} seat Null for a spectator.
 * @property {string[]} names By seat, with those of bots in the page's language.
 * @property {any} catalogue The game's cards, maps and counts.
 * @property {string[]} [viewBySeat] The fields of the view that the game declares to have an item for each seat.
 * @property {GameEvent[]} log All events so far, without those taken back.
 * @property {GameEvent[]} recent The end of the log: what happened since this seat last moved in a turn of its own.
 */

/**
 * The means to make a sight playable.
 * @typedef {object} Hands
 * @property {(name: string, label: string, copy?: number) => Props} target Props that make an element the thing of
 *   that name. `label` says what it is to a screen reader. `copy` tells equal things, such as two equal cards, apart.
 * @property {(name: string) => Action[]} leadsTo The actions that touching this next goes towards; none if it is not lit.
 * @property {(name: string) => string | undefined} whyNot Why it is not lit. It asks the server, and redraws.
 * @property {(untilMs: number, totalMs: number) => Child} countdown A running countdown to that time of the server's.
 * @property {string[]} picked What has been touched so far.
 * @property {() => void} putDown Clears `picked`, and redraws.
 * @property {Action[]} ready The actions that those touches complete, and which wait for their button.
 * @property {Record<string, any>} memory The drawing's own, such as an open tab. It lasts as long as the page.
 * @property {() => void} redraw Call it after a change to `memory`.
 * @property {() => number} now The server's time, in milliseconds.
 */

/**
 * The means to have a card read.
 * @typedef {object} Reading
 * @property {(card: Card) => Props} readable Props that make an element open that card in the reader.
 * @property {(card: Card) => void} read Opens it.
 */

/**
 * @template [View=any]
 * @typedef {Sight<View> & Hands & Reading} Scene
 */

/**
 * How an event is told. Whatever is left out is guessed from the event's `seat`.
 * @typedef {object} Telling
 * @property {string} [round] It begins a round, of this title.
 * @property {number | null} [turn] It begins that seat's turn, or with null a part that is nobody's.
 * @property {number | null} [seat] Whose colour it takes.
 * @property {"minor" | "usual" | "major"} [weight] A minor one gets no pause, and a major one leads the news.
 * @property {boolean} [leads] It is the cause of the events before it in its version, and is told first.
 * @property {Card[]} [cards] Those that its text names.
 * @property {string[]} [at] The names of the targets that it is about, which are shown while it is played out.
 */

/**
 * Something with a text of its own, such as a card, a tile or a figure.
 * @typedef {{id: string, name: string}} Card
 */

/**
 * A scoring, explained. It stays on screen until it is put away, and the log opens it again. A `quiet` one is
 * routine, and only the log offers it.
 * @typedef {{title: string, body: () => Child, quiet?: boolean}} Report
 */

/**
 * One thing that a guided match teaches, once, when `when` first holds.
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {(sight: Sight) => boolean} [when] At once, if left out.
 * @property {string} [about] A CSS selector for the part of the board that it speaks of.
 */

/**
 * A guided first match, against easy bots.
 * @typedef {object} Guide
 * @property {Lesson[]} lessons
 * @property {number} [players] The fewest, if left out.
 * @property {number} [seat] The learner's.
 * @property {number[]} [seats] Where sides differ, those to learn in turn. The end of one's match offers the next.
 * @property {Record<string, any>} [options]
 */

/**
 * The exports of a game's `drawing/board.js`.
 * @typedef {object} Drawing
 * @property {(scene: Scene) => Child} draw
 * @property {(action: Action, sight: Sight) => Touches | null} [touches] Null leaves the action to a button.
 * @property {(action: Action, sight: Sight) => boolean} [confirms] Whether the last touch only readies its button.
 * @property {(action: Action, sight: Sight) => string[]} [staysPicked] What is still in hand after the action.
 * @property {(scene: Scene) => Child} [prompt] What to do now, in a sentence.
 * @property {(sight: Sight, seat: number) => Child} [seatNote] A few words under a player's name, such as a score.
 * @property {(sight: Sight & Reading) => Child} [breakdown] How the result came about.
 * @property {Record<string, string | ((sight: Sight) => string)>} [endings] A sentence for each `result.reason`, in
 *   place of the game's `labels`.
 * @property {(event: GameEvent, sight: Sight) => Telling | undefined} [tells] How the log and the news tell an event.
 * @property {(event: GameEvent, sight: Sight & Reading) => Report | undefined} [report] The scoring that this event concludes.
 * @property {(id: string, sight: Sight & Reading) => Child} [card] A card's face and whole text, for the reader.
 * @property {() => Promise<Guide>} [guide] Loaded only for a guided match.
 */
