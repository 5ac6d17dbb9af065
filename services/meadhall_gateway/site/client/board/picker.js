/** Turns touches on a board into one of the actions on offer. It knows no rules: only each action's touches. */

/** @import { Action, Touches } from "../kit.js" */
/** @typedef {{name: string, copy?: number}} Touch */
/** @typedef {{next: Map<string, Action[]>, complete: Action[]}} Prospects */

export class Picker {
  /** @type {Touch[]} */
  touched = [];
  /** The actions that are not made on the board. @type {Action[]} */
  others = [];
  /** @type {{action: Action, groups: string[][]}[]} */
  #gestures = [];
  /** @type {Prospects} */
  #atStart = { next: new Map(), complete: [] };
  prospects = this.#atStart;
  /** In a race a finished selection holds nothing up: the next touch starts afresh, and may play at once. */
  isRace = false;
  /** The last answer of `after`. */
  #recalled = { touched: this.touched, prospects: this.#atStart };

  /** What may be touched now, with the actions that each goes towards. */
  get lit() {
    return this.#isFinished ? this.#atStart.next : this.prospects.next;
  }

  get #isFinished() {
    return this.isRace && !this.prospects.next.size;
  }

  /** Takes a new offer, and keeps as much of the selection as still leads somewhere.
   * @param {Action[]} actions @param {(action: Action) => Touches | null} touchesOf */
  offer(actions, touchesOf) {
    this.others = [];
    this.#gestures = [];
    for (const action of actions) {
      const touches = touchesOf(action);
      if (touches) this.#gestures.push({ action, groups: touches.map((group) => [group].flat()) });
      else this.others.push(action);
    }
    this.#atStart = this.#prospectsAfter([]);
    this.#recalled = { touched: [], prospects: this.#atStart };
    this.select(this.touched);
  }

  /** Where these touches would lead. @param {Touch[]} touched */
  after(touched) {
    if (!touched.length) return this.#atStart;
    if (touched !== this.#recalled.touched) this.#recalled = { touched, prospects: this.#prospectsAfter(touched) };
    return this.#recalled.prospects;
  }

  /** @param {Touch[]} touched */
  select(touched) {
    this.touched = touched;
    this.prospects = this.after(touched);
    if (touched.length && !this.prospects.next.size && !this.prospects.complete.length)
      this.select(touched.slice(0, -1));
  }

  /** "open" goes on, "picked" is put down again, and "other" starts afresh. @param {Touch} touch */
  stateOf(touch) {
    const isOpen = this.prospects.next.has(touch.name);
    if (this.#indexOf(touch) >= 0 && !(isOpen && touch.copy === undefined)) return "picked";
    if (this.lit.has(touch.name)) return "open";
    return this.#atStart.next.has(touch.name) ? "other" : null;
  }

  /** Returns the action that this touch leaves no doubt about, if any. @param {Touch} touch */
  touch(touch) {
    const state = this.stateOf(touch);
    if (state === "picked") this.select(this.touched.toSpliced(this.#indexOf(touch), 1));
    else if (state) this.select(state === "open" && !this.#isFinished ? [...this.touched, touch] : [touch]);
    const { next, complete } = this.prospects;
    // A stray touch beside a half-made selection must not play a move.
    return state === "open" && !next.size && complete.length === 1 ? complete[0] : null;
  }

  /** @param {Touch} touch */
  #indexOf({ name, copy }) {
    return this.touched.findLastIndex((other) => other.name === name && other.copy === copy);
  }

  /** @param {Touch[]} touched @returns {Prospects} */
  #prospectsAfter(touched) {
    /** @type {Prospects} */
    const prospects = { next: new Map(), complete: [] };
    for (const { action, groups } of this.#gestures) {
      const wanted = wantedNext(groups, touched);
      if (wanted?.length === 0) prospects.complete.push(action);
      for (const name of new Set(wanted)) {
        const actions = prospects.next.get(name);
        if (actions) actions.push(action);
        else prospects.next.set(name, [action]);
      }
    }
    return prospects;
  }
}

/** What may be touched next: nothing if all is done, and null if the touches do not fit.
 * @param {string[][]} groups @param {Touch[]} touched */
function wantedNext(groups, touched) {
  const left = groups.filter((group) => group.length);
  for (const { name } of touched) {
    const index = left[0]?.indexOf(name) ?? -1;
    if (index < 0) return null;
    left[0] = left[0].toSpliced(index, 1);
    if (!left[0].length) left.shift();
  }
  return left[0] ?? [];
}
