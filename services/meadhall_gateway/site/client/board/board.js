/** Joins a game's drawing to a match: builds its scene, and turns touches into actions. */

import { get, serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { viewBySeat } from "../lib/games.js";
import { say } from "../lib/language.js";
import { seatNames } from "../lib/names.js";
import { notify } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { addStyles } from "../lib/styles.js";
import * as plainDrawing from "../plain/board.js";
import { onOffer, warningOf } from "./actions.js";
import { countdown } from "./countdown.js";
import { Lookout } from "./in-view.js";
import { catchLostFocus, moveFocus } from "./keyboard.js";
import { Picker } from "./picker.js";
import { openReader, readable } from "./reader.js";
import { Reasons } from "./reasons.js";
import { notePlay, settleButtons } from "./slips.js";
import { hearDimmed, targetProps } from "./targets.js";
import { isMeant } from "./warning.js";

/** @import { Action, Drawing, GameEvent, Match, Reading, Scene, Sight } from "../kit.js" */
/** @import { Touch } from "./picker.js" */

export class Board {
  picker = new Picker();
  reasons = new Reasons((action) => this.#touchesOf(action));
  /** The dimmed thing that was last touched, with those around it. @type {{names: string[], after: Touch[], isReadable: boolean} | null} */
  wondered = null;
  /** Called with the action that the player has made, which shows as sent until the promise settles.
   * @type {(action: Action) => Promise<void> | void} */
  onAction = () => {};
  /** @type {Set<{action: Action, touch?: Touch}>} */
  #sent = new Set();
  #lookout = new Lookout();
  #isLookDue = false;
  /** @type {Record<string, any>} */
  #memory = {};

  /** @param {Match} match @param {boolean} isPlain Shows the raw view, whatever drawing the game has. */
  static async load(match, isPlain) {
    const folder = `/client/games/${match.game}`;
    const [{ catalogue }, drawing] = await Promise.all([
      get(`/v1/games/${match.game}/components?hash=${match.components}`),
      isPlain ? plainDrawing : import(`${folder}/board.js`).catch(givenUp),
      addStyles(`${folder}/board.css`),
    ]);
    return new Board(drawing, catalogue, match);
  }

  /** @param {Drawing} drawing @param {unknown} catalogue @param {Match} match */
  constructor(drawing, catalogue, match) {
    this.drawing = drawing;
    /** @type {Sight & Reading} */
    this.sight = {
      match,
      view: match.view,
      seat: match.seat,
      names: seatNames(match),
      catalogue,
      viewBySeat: viewBySeat(match.game),
      log: [],
      recent: [],
      read: (card) => openReader(this, card),
      readable: (card) => readable(this, card),
    };
  }

  /** @param {Match} match @param {GameEvent[]} log @param {number} recentAfter A version. */
  update(match, log, recentAfter) {
    const isNew = match !== this.sight.match || !this.sight.log.length;
    if (match.decision !== this.sight.match.decision) this.wondered = null;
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

  /** @param {Touch} touch */
  touch(touch) {
    const action = this.picker.touch(touch);
    this.wondered = null;
    if (action && !this.ask((drawing) => drawing.confirms?.(action, this.sight))) this.play(action, touch);
    redraw();
  }

  /** Plays it, after asking if the game warns of it. @param {Action} action @param {Touch} [touch] The one that made it. */
  async play(action, touch) {
    notePlay();
    const warning = warningOf(this.sight.match, action);
    if (warning && !(await isMeant(action.label, warning))) return this.putDown();
    if (!onOffer(this.sight.match, action))
      return notify({ text: say("That move is no longer possible."), isError: true });
    const kept = action.type === "undo" ? [] : this.ask((drawing) => drawing.staysPicked?.(action, this.sight));
    const move = { action, touch };
    this.#sent.add(move);
    this.#select(kept ?? []);
    await this.onAction(action);
    this.#sent.delete(move);
    redraw();
  }

  /** Picks up the things of an action, so that it waits for its button. @param {Action} action */
  pickFor(action) {
    this.#select(this.#touchesOf(action)?.flat() ?? []);
  }

  putDown() {
    this.picker.select([]);
    redraw();
  }

  /** Scrolls to what is asked once more, as after something that covered it. */
  showAsked() {
    this.#lookout.forget();
    redraw();
  }

  /** Has the bar say why none of these can be touched. @param {string[]} names @param {boolean} isReadable */
  wonder(names, isReadable) {
    const isAsked = names.length > 0 && this.sight.match.decision;
    if (!isAsked && !this.wondered) return;
    this.wondered = isAsked ? { names, after: this.picker.touched, isReadable } : null;
    if (isAsked) this.reasons.fetch();
    redraw();
  }

  /** Why the dimmed thing that was last touched is dimmed, once that is known. */
  get reason() {
    const { names = [], after = [] } = this.wondered ?? {};
    return names.map((name) => this.reasons.against(name, after)).find(Boolean);
  }

  /** @param {Action} action */
  isSent(action) {
    return [...this.#sent].some((move) => move.action === action);
  }

  /** @param {Touch} touch */
  isSentBy({ name, copy }) {
    return this.#sent.size > 0 && [...this.#sent].some(({ touch }) => touch?.name === name && touch.copy === copy);
  }

  /** @returns {Scene} */
  get scene() {
    const { prospects, touched, lit } = this.picker;
    return {
      ...this.sight,
      target: (name, label, copy) => targetProps(this, { name, copy }, label),
      leadsTo: (name) => lit.get(name) ?? [],
      whyNot: (name) => {
        if (lit.has(name)) return undefined;
        this.reasons.fetchWhenIdle();
        return this.reasons.against(name, touched);
      },
      picked: touched.map(({ name }) => name),
      putDown: () => this.putDown(),
      ready: touched.length ? prospects.complete : [],
      memory: this.#memory,
      redraw,
      now: serverNow,
      countdown,
    };
  }

  view() {
    const { game, version } = this.sight.match;
    this.#lookSoon();
    return h(
      "section.board",
      {
        "aria-label": say("Board"),
        "data-game": game,
        "data-version": version,
        tabindex: 0,
        onkeydown: moveFocus,
        mounted: (/** @type {HTMLElement} */ element) => {
          catchLostFocus(element);
          hearDimmed(this, element);
        },
      },
      this.ask((drawing) => drawing.draw(this.scene)),
    );
  }

  /** A drawing may place things as its first frame is laid out, so the lookout waits for the second. */
  #lookSoon() {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    requestAnimationFrame(() => {
      this.#isLookDue = false;
      settleButtons();
      requestAnimationFrame(() => this.#lookout.look(this.sight.match, this.scene.picked));
    });
  }

  /** @param {string[]} names */
  #select(names) {
    this.picker.select(names.map((name) => ({ name })));
    this.wondered = null;
    redraw();
  }

  /** @param {Action} action */
  #touchesOf(action) {
    return this.ask((drawing) => drawing.touches?.(action, this.sight) ?? null);
  }

  #offer() {
    const { match } = this.sight;
    const actions = match.actions.filter((action) => action.type !== "undo");
    this.picker.isRace = match.optional;
    this.ask((drawing) => this.picker.offer(actions, (action) => drawing.touches?.(action, this.sight) ?? null));
    this.reasons.follow(match);
  }
}

/** @param {unknown} error @returns {Drawing} */
function givenUp(error) {
  console.error(error);
  notify({ text: say("This game's drawing failed, so here is the plain board."), isError: true });
  return plainDrawing;
}
