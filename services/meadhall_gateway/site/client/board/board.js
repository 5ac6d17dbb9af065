/** Joins a game's drawing to a match: builds its scene, and turns touches into actions. */

import { get, serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { seatNames } from "../lib/names.js";
import { notify } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { addStyles } from "../lib/styles.js";
import * as plainDrawing from "../plain/board.js";
import { catchLostFocus, moveFocus } from "./keyboard.js";
import { Picker } from "./picker.js";
import { openReader, readable } from "./reader.js";

/** @import { Action, Drawing, GameEvent, Match, Props, Scene, Sight } from "../kit.js" */

export class Board {
  picker = new Picker();
  /** Called with the action that the player has made. @type {(action: Action) => void} */
  onAction = () => {};
  /** @type {Record<string, any>} */
  #memory = {};

  /** @param {Match} match @param {boolean} isPlain Shows the raw view, whatever drawing the game has. */
  static async load(match, isPlain) {
    const folder = `/client/games/${match.game}`;
    const [{ catalogue }, drawing] = await Promise.all([
      get(`/v1/games/${match.game}/components?hash=${match.components}`),
      isPlain ? plainDrawing : import(`${folder}/board.js`).catch(givenUp),
      addStyles(`${folder}/board.css`),
      addStyles("/client/plain/board.css"),
    ]);
    return new Board(drawing, catalogue, match);
  }

  /** @param {Drawing} drawing @param {unknown} catalogue @param {Match} match */
  constructor(drawing, catalogue, match) {
    this.drawing = drawing;
    /** @type {Sight} */
    this.sight = { match, view: match.view, seat: match.seat, names: seatNames(match), catalogue, log: [], recent: [] };
  }

  /** @param {Match} match @param {GameEvent[]} log @param {number} recentAfter A version. */
  update(match, log, recentAfter) {
    const isNew = match !== this.sight.match || !this.sight.log.length;
    // A fork's first version holds all that happened in its parent, which is no news.
    const oldUpTo = Math.max(recentAfter, match.forked_from ? (log[0]?.version ?? 0) : -Infinity);
    const recent = log.slice(log.findLastIndex((event) => event.version <= oldUpTo) + 1);
    this.sight = { ...this.sight, match, view: match.view, seat: match.seat, names: seatNames(match), log, recent };
    if (isNew) this.#offer();
  }

  /** Calls the drawing. If it fails, the plain board takes over, so that the match can go on.
   * @template T @param {(drawing: Drawing) => T} use @returns {T} */
  ask(use) {
    try {
      return use(this.drawing);
    } catch (error) {
      if (this.drawing === plainDrawing) throw error;
      this.drawing = givenUp(error);
      this.#offer();
      return use(this.drawing);
    }
  }

  /** @param {Action} action */
  play(action) {
    const kept = action.type === "undo" ? [] : this.ask((drawing) => drawing.staysPicked?.(action, this.sight));
    this.picker.select((kept ?? []).map((name) => ({ name })));
    this.onAction(action);
    redraw();
  }

  putDown() {
    this.picker.select([]);
    redraw();
  }

  /** @returns {Scene} */
  get scene() {
    const { prospects, touched } = this.picker;
    return {
      ...this.sight,
      target: (name, label, copy) => this.#target({ name, copy }, label),
      leadsTo: (name) => prospects.next.get(name) ?? [],
      picked: touched.map(({ name }) => name),
      putDown: () => this.putDown(),
      ready: touched.length ? prospects.complete : [],
      memory: this.#memory,
      redraw,
      now: serverNow,
      read: (card) => openReader(this, card),
      readable: (card) => readable(this, card),
    };
  }

  view() {
    const { game, version } = this.sight.match;
    return h(
      "section.board",
      {
        "aria-label": say("Board"),
        "data-game": game,
        "data-version": version,
        tabindex: 0,
        onkeydown: moveFocus,
        mounted: catchLostFocus,
      },
      this.ask((drawing) => drawing.draw(this.scene)),
    );
  }

  #offer() {
    const actions = this.sight.match.actions.filter((action) => action.type !== "undo");
    this.ask((drawing) => this.picker.offer(actions, (action) => drawing.touches?.(action, this.sight) ?? null));
  }

  /** @param {import("./picker.js").Touch} touch @param {string} label @returns {Props} */
  #target(touch, label) {
    const state = this.picker.stateOf(touch);
    /** @param {Event} event */
    const press = (event) => {
      event.preventDefault();
      event.stopPropagation();
      const action = this.picker.touch(touch);
      if (action && !this.ask((drawing) => drawing.confirms?.(action, this.sight))) this.play(action);
      redraw();
    };
    return {
      "data-target": touch.name,
      "data-pick": state,
      "aria-label": label,
      "aria-pressed": state && state === "picked",
      role: state ? "button" : "group",
      // At -1 a thing that is no longer lit keeps the focus.
      tabindex: state === "open" || state === "picked" ? 0 : -1,
      onclick: state && press,
      onkeydown:
        state &&
        ((/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && !event.repeat && press(event)),
    };
  }
}

/** @param {unknown} error @returns {Drawing} */
function givenUp(error) {
  console.error(error);
  notify({ text: say("This game's drawing failed, so here is the plain board."), isError: true });
  return plainDrawing;
}
