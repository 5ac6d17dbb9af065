/** Why the things that are not lit cannot be touched. The server knows, and is asked only once somebody wonders. */

import { get } from "../lib/api.js";
import { redraw } from "../lib/screen.js";
import { Picker } from "./picker.js";

/** @import { Action, Match, Touches } from "../kit.js" */
/** @import { Touch } from "./picker.js" */

const MOST_AT_ONCE = 3;
/** A drawing's question waits so long, so that quick play fetches nothing. */
const IDLE_MS = 300;

export class Reasons {
  /** @type {"unasked" | "coming" | "known" | "failed"} */
  state = "unasked";
  /** The actions that are ruled out, each with its `reason`. @type {Action[]} */
  #items = [];
  /** Narrows them touch by touch, as the board's own does with those on offer. */
  #picker = new Picker();
  /** @type {Match | null} */
  #match = null;
  #idle = 0;
  #touchesOf;

  /** @param {(action: Action) => Touches | null} touchesOf */
  constructor(touchesOf) {
    this.#touchesOf = touchesOf;
  }

  /** While a decision stays open, as in a race, the old reasons serve until the new ones come. @param {Match} match */
  follow(match) {
    if (match.decision !== this.#match?.decision) this.#take([]);
    else if (match.version === this.#match.version) return;
    this.#match = match;
    this.state = match.decision ? "unasked" : "known";
    clearTimeout(this.#idle);
    this.#idle = 0;
  }

  async fetch() {
    const match = this.#match;
    if (!match || this.state === "coming" || this.state === "known") return;
    this.state = "coming";
    const reply = await get(`/v1/games/${match.game}/matches/${match.id}/unavailable`).catch(() => null);
    const isCurrent = match === this.#match;
    if (reply?.decision === this.#match?.decision) this.#take(reply.items);
    if (isCurrent) this.state = reply ? "known" : "failed";
    redraw();
  }

  fetchWhenIdle() {
    if (this.state === "unasked") this.#idle ||= setTimeout(() => this.fetch(), IDLE_MS);
  }

  /** Why that cannot be touched after what is picked, or else at all. @param {string} name @param {Touch[]} touched */
  against(name, touched) {
    const actions = this.#picker.after(touched).next.get(name) ?? this.#picker.after([]).next.get(name) ?? [];
    return distinct(actions).slice(0, MOST_AT_ONCE).join(" ") || undefined;
  }

  /** Those that no touch on the board would show, and all the others. */
  get listed() {
    const placeless = distinct([...this.#picker.others, ...this.#picker.after([]).complete]);
    return { placeless, placed: distinct(this.#items).filter((reason) => !placeless.includes(reason)) };
  }

  /** @param {Action[]} items */
  #take(items) {
    this.#items = items;
    this.#picker.offer(items, this.#touchesOf);
  }
}

/** @param {Action[]} actions @returns {string[]} */
const distinct = (actions) => [...new Set(actions.map(({ reason }) => reason))];
