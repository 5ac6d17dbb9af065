/** Chooses which version of a match is on screen, so that others' moves come one by one. */

import { get, withQuery } from "../lib/api.js";
import { captionOf, isHurried, readingMs, slowness } from "./pace.js";

/** @import { Match } from "../lib/types.js" */
/** @import { Chronicle, Line } from "./chronicle.js" */

/** At the usual pace, the board reaches the present within this time of the last move. */
const CATCHES_UP_MS = 20_000;
const SHORTEST_MS = 400;
/** A board that takes longer to come is left out. */
const PATIENCE_MS = 3000;
const FETCHED_AHEAD = 3;
/** @type {Partial<Match>} */
const NOTHING_ASKED = { status: "running", result: null, decision: null, optional: false, actions: [] };

export class Playback {
  /** Called when it has moved on by itself. */
  onChange = () => {};
  /** While something is being read over the board, it waits. */
  isPaused = () => false;
  /** The lines being played out. @type {Line[]} */
  caption = [];
  /** The boards still to come, by version. @type {Map<number, Match>} */
  #boards = new Map();
  /** @type {Set<number>} */
  #askedFor = new Set();
  /** @type {"reading" | "fetching" | null} */
  #waitsFor = null;
  #timer = 0;
  #msLeft = 0;
  #board;
  #url;
  #chronicle;
  #signal;

  /** @param {string} url @param {Match} match @param {Chronicle} chronicle @param {AbortSignal} signal */
  constructor(url, match, chronicle, signal) {
    /** The newest that is known. */
    this.present = match;
    /** What to draw. Unless it is `present`, it asks nothing and has no result. */
    this.shown = match;
    this.#board = match;
    this.#url = url;
    this.#chronicle = chronicle;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isPlaying() {
    return this.shown !== this.present;
  }

  /** Takes the newest match, and moves on if it is time to. @param {Match} present */
  follow(present = this.present) {
    if (present.version > this.present.version) {
      this.#boards.set(present.version, present);
      this.#msLeft = CATCHES_UP_MS * slowness();
    }
    this.present = present;
    const { decision } = this.shown;
    // A question that is on screen is never taken away, as it would be while rivals make their sealed choices.
    const staysAsked = decision && decision === present.decision;
    if (staysAsked || !slowness() || document.hidden || isHurried(present)) this.skip();
    else if (decision) this.#show(this.#nextAtHand());
    else this.#moveOn();
  }

  skip() {
    this.#wait(null);
    this.#boards.clear();
    this.caption = [];
    this.shown = this.#board = this.present;
  }

  #moveOn() {
    if (this.#waitsFor === "reading") return this.#setShown();
    if (this.#board.version === this.present.version) return this.skip();
    if (this.isPaused()) return this.#wait(null);
    const toCome = this.#toCome();
    for (const { version } of toCome.slice(0, FETCHED_AHEAD)) this.#fetch(version);
    const hasHeardAll = this.#chronicle.version >= this.present.version;
    const board = toCome.length ? this.#boards.get(toCome[0].version) : hasHeardAll && this.present;
    if (board) this.#show(board);
    else if (!this.#waitsFor) this.#wait("fetching", PATIENCE_MS);
  }

  /** The versions worth a pause, as far as there is time for them. */
  #toCome() {
    const lines = this.#chronicle.between(this.#board.version).filter(({ isYours }) => !isYours);
    return [...Map.groupBy(lines, ({ version }) => version)]
      .map(([version, own]) => ({ version, caption: captionOf(own) }))
      .filter(({ caption }) => caption.length)
      .slice(-Math.max(1, Math.floor(this.#msLeft / SHORTEST_MS)));
  }

  #nextAtHand() {
    return this.#boards.get(Math.min(...this.#boards.keys())) ?? this.present;
  }

  /** @param {Match} board */
  #show(board) {
    const lines = this.#chronicle.between(this.#board.version, board.version);
    this.caption = captionOf(lines.filter(({ isYours }) => !isYours));
    this.#board = board;
    for (const version of this.#boards.keys()) if (version <= board.version) this.#boards.delete(version);
    const wanted = this.caption.length ? readingMs(this.caption) : 0;
    const allWanted = this.#toCome().reduce((sum, { caption }) => sum + readingMs(caption), wanted);
    const ms = wanted * Math.min(1, this.#msLeft / (allWanted || 1));
    this.#setShown();
    this.#wait(this.shown.decision ? null : "reading", Math.max(SHORTEST_MS, ms));
  }

  /** It stays the same object for as long as it can, since the board takes another for a new offer. */
  #setShown() {
    const board = this.#board;
    if (board.version === this.present.version && !this.caption.length) this.shown = this.present;
    else if (this.shown.version !== board.version || this.shown.decision || this.shown === this.present)
      this.shown = { ...board, ...NOTHING_ASKED };
  }

  /** @param {"reading" | "fetching" | null} what */
  #wait(what, ms = 0) {
    clearTimeout(this.#timer);
    this.#waitsFor = what;
    if (!what) return;
    this.#timer = setTimeout(() => {
      this.#waitsFor = null;
      this.#msLeft = Math.max(0, this.#msLeft - ms);
      if (what === "fetching") this.#show(this.#nextAtHand());
      this.onChange();
    }, ms);
  }

  /** @param {number} version */
  async #fetch(version) {
    if (this.#boards.has(version) || this.#askedFor.has(version)) return;
    this.#askedFor.add(version);
    // A board that fails to come is left out, like a late one.
    const board = await get(withQuery(this.#url, { version }), { signal: this.#signal }).catch(() => null);
    if (!board || version <= this.#board.version || this.#signal.aborted) return;
    this.#boards.set(version, board);
    this.onChange();
  }
}
