/** The events that stand, as lines in rounds and turns. It reads each version once, so a long log costs a move nothing. */

import { say } from "../lib/language.js";

/** @import { Board } from "../board/board.js" */
/** @import { Card, GameEvent, Match, Reading, Report, Sight } from "../kit.js" */
/** @import { Entry } from "../lib/types.js" */

/**
 * An event as it is told.
 * @typedef {object} Line
 * @property {string} id
 * @property {GameEvent} event
 * @property {number} version
 * @property {boolean} isYours The viewer's own action led to it.
 * @property {string} text
 * @property {number | null} seat
 * @property {"minor" | "usual" | "major"} weight
 * @property {Card[]} cards
 * @property {string[]} at
 * @property {Report} [report]
 * @property {string} [round]
 * @property {number | null} [turn]
 * @property {boolean} [leads]
 */

/**
 * A seat's turn, or a part that is nobody's. Unless the game has `told` of it, it is guessed from the events' seats.
 * @typedef {{seat: number | null, isTold: boolean, lines: Line[]}} Turn
 * @typedef {{title: string | null, version: number, turns: Turn[]}} Round
 */

/** A version that the viewer made, and the turn in which it was made. @typedef {{version: number, turn?: Turn}} Move */

/** The events that every game has. A drawing's catch-all must not hide them. @type {Record<string, Line["weight"]>} */
const WEIGHTS = {
  match_started: "minor",
  undone: "minor",
  time_returned: "minor",
  auto_played: "usual",
  seat_away: "usual",
  seat_left: "major",
  match_ended: "major",
};
/** A game without rounds is cut into parts of so many turns, which the log can fold. */
const TURNS_IN_A_PART = 30;

export class Chronicle {
  /** The last version read. */
  version = 0;
  /** @type {GameEvent[]} */
  log = [];
  /** One for each event of `log`. @type {Line[]} */
  lines = [];
  /** @type {Round[]} */
  rounds = [];
  /** @type {Move[]} */
  ownMoves = [];
  #board;
  /** @type {WeakMap<GameEvent, Line>} */
  #told = new WeakMap();
  /** @type {WeakMap<Entry, GameEvent[]>} */
  #events = new WeakMap();
  /** @type {Entry | undefined} */
  #first;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Reads on as far as the match. An earlier match, or another seat's entries, start it afresh.
   * @param {readonly Entry[]} entries From version 1. @param {Match} match */
  read(entries, match) {
    if (match.version < this.version || entries[0] !== this.#first) {
      Object.assign(this, { version: 0, log: [], lines: [], rounds: [], ownMoves: [] });
      this.#first = entries[0];
    }
    const fresh = entries.slice(this.version, match.version);
    if (!fresh.length) return;
    this.version += fresh.length;
    const undone = new Set(
      fresh.flatMap(({ events }) => events.filter(({ type }) => type === "undone").map(({ version }) => version)),
    );
    if (undone.size) this.#drop(undone);
    const standing = fresh.filter(({ version }) => !undone.has(version));
    this.log = this.log.concat(standing.flatMap((entry) => this.#eventsOf(entry, entries)));
    const sight = {
      ...this.#board.sight,
      match,
      view: match.view,
      seat: match.seat,
      log: this.log,
      recent: [],
    };
    for (const entry of standing) {
      const lines = this.#eventsOf(entry, entries).map((event, index) => this.#lineOf(event, index, entry, sight));
      for (const line of causesFirst(lines)) this.#add(line);
    }
  }

  /** The lines of the versions after one, up to another. @param {number} after */
  between(after, upTo = Infinity) {
    return this.lines.slice(this.#countUpTo(after), this.#countUpTo(upTo));
  }

  /** @param {number} version */
  logUpTo(version) {
    return version >= this.version ? this.log : this.log.slice(0, this.#countUpTo(version));
  }

  /** @param {number} version */
  #countUpTo(version) {
    return this.lines.findLastIndex((line) => line.version <= version) + 1;
  }

  /** @param {Set<number>} versions */
  #drop(versions) {
    const stands = (/** @type {{version: number}} */ { version }) => !versions.has(version);
    const lines = this.lines.filter(stands);
    Object.assign(this, { log: this.log.filter(stands), lines: [], rounds: [], ownMoves: [] });
    for (const line of lines) this.#add(line);
  }

  /** @param {Entry} entry @param {readonly Entry[]} entries */
  #eventsOf(entry, entries) {
    const events =
      this.#events.get(entry) ??
      entry.events.map((event) => ({ ...event, text: textOf(event, entries), version: entry.version }));
    this.#events.set(entry, events);
    return events;
  }

  /** @param {GameEvent} event @param {number} index @param {Entry & {yours?: boolean}} entry @param {Sight & Reading} sight @returns {Line} */
  #lineOf(event, index, { version, yours }, sight) {
    const known = this.#told.get(event);
    if (known) return known;
    const telling = this.#board.ask((drawing) => drawing.tells?.(event, sight)) || {};
    const report = this.#board.ask((drawing) => drawing.report?.(event, sight)) || undefined;
    // Going away is no move, and must not look like the start of that seat's turn.
    const seats = event.type === "seat_away" ? [null] : [telling.seat, event.seat, telling.turn];
    const seat = seats.find((one) => one === null || Number.isInteger(one));
    const line = {
      id: `${version}.${index}`,
      event,
      version,
      isYours: Boolean(yours),
      text: event.text || (report?.title ?? ""),
      seat: seat === undefined && yours && !index ? sight.seat : (seat ?? null),
      weight: WEIGHTS[event.type] ?? telling.weight ?? (report && !report.quiet ? "major" : "usual"),
      cards: telling.cards ?? [],
      at: telling.at ?? [],
      report,
      round: telling.round,
      turn: telling.turn,
      leads: telling.leads,
    };
    this.#told.set(event, line);
    return line;
  }

  /** @param {Line} line */
  #add(line) {
    const { version, seat } = line;
    let round = this.rounds.at(-1);
    let turn = round?.turns.at(-1);
    if (line.isYours && this.ownMoves.at(-1)?.version !== version) this.ownMoves.push({ version, turn });
    const beginsTurn = line.turn !== undefined || (turn && !turn.isTold && seemsToEnd(turn, line));
    if (!round || line.round || (beginsTurn && !round.title && round.turns.length >= TURNS_IN_A_PART)) {
      this.rounds.push((round = { title: line.round ?? null, version, turns: [] }));
      turn = undefined;
    }
    if (!turn || beginsTurn) {
      const isTold = line.turn !== undefined;
      round.turns.push((turn = { seat: isTold ? (line.turn ?? null) : line.round ? null : seat, isTold, lines: [] }));
    }
    turn.lines.push(line);
    this.lines.push(line);
  }
}

/** An undone move leaves the log, so its undoing names it. @param {Entry["events"][number]} event @param {readonly Entry[]} entries */
function textOf({ type, version, text }, entries) {
  const move = type === "undone" && entries[version - 1]?.events[0]?.text;
  return move ? say("Taken back: {move}", { move }) : text;
}

/** A line that `leads` goes before the others of its version, but stays within its turn. @param {Line[]} lines */
function causesFirst(lines) {
  /** @type {Line[]} */
  const ordered = [];
  let front = 0;
  for (const line of lines) {
    if (line.round || line.turn !== undefined) front = ordered.push(line);
    else ordered.splice(line.leads ? front++ : ordered.length, 0, line);
  }
  return ordered;
}

/** The guess for a game that tells of no turns. @param {Turn} turn @param {Line} line */
function seemsToEnd({ seat, lines }, line) {
  const last = lines[lines.length - 1];
  // What an action does to other seats is still part of that action.
  if (seat !== null && last.version === line.version) return false;
  return line.seat === null ? last.isYours && !line.isYours : line.seat !== seat;
}
