/** Asks the hard bot what it would play, and shows its answer until the match moves on. */

import { ApiError, pause, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say, sayParts } from "../lib/language.js";
import { inWords, isAbort } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";

/** @import { Board } from "../board/board.js" */
/** @import { Action, Match } from "../lib/types.js" */
/** @typedef {{version: number, asking: AbortController, action?: Action, trouble?: string}} Request */

const ASK_EVERY_MS = 300;
const MOST_TRIES = 100;
const NONE_NOW = say("There is no hint just now. Please try again.");

/** As the server has it. In a race the answer would come too late. @param {Match} match */
const hasHints = ({ rated, seats, seat, decision, optional }) =>
  Boolean(decision) && !optional && !rated && seats.every((holder, index) => index === seat || holder.bot);

export class Hint {
  #board;
  #signal;
  /** @type {Request | null} */
  #asked = null;

  /** @param {Board} board @param {AbortSignal} signal */
  constructor(board, signal) {
    this.#board = board;
    this.#signal = signal;
  }

  /** The request that is about the board as it is now. */
  get #current() {
    return this.#asked?.version === this.#board.sight.match.version ? this.#asked : null;
  }

  get isOpen() {
    return Boolean(this.#current);
  }

  /** Of the things that the advice touches. */
  get selectors() {
    const action = this.#current?.action;
    return (action ? this.#touchesOf(action) : []).flat().map((name) => `[data-target="${CSS.escape(name)}"]`);
  }

  button() {
    const ask = () => (this.isOpen && !this.#current?.trouble) || this.#ask();
    return hasHints(this.#board.sight.match) && h("button.quiet.hint-button", { onclick: ask }, say("Hint"));
  }

  view() {
    const asked = this.#current;
    if (!asked) return null;
    const { action, trouble } = asked;
    const advice = action && sayParts("The hard bot would play: {move}", { move: h("strong", null, action.label) });
    return h(
      "section.hint",
      { key: "hint", "aria-label": say("Hint") },
      h(
        "p",
        { role: "status", tabindex: -1, class: !action && !trouble && "loading" },
        advice ?? trouble ?? say("The hard bot is thinking…"),
      ),
      action &&
        h("button.hint-play", { onclick: () => this.#play(action), mounted: takeFocusFromButton }, say("Play it")),
      h("button.quiet", { "aria-label": say("Dismiss"), onclick: () => this.close() }, "×"),
    );
  }

  close() {
    this.#asked?.asking.abort();
    this.#asked = null;
    if (document.activeElement?.closest(".hint")) hintButton()?.focus({ preventScroll: true });
    redraw();
  }

  /** @param {Action} action */
  #play(action) {
    this.close();
    this.#board.play(action);
  }

  /** @param {Action} action */
  #touchesOf(action) {
    return this.#board.ask((drawing) => drawing.touches?.(action, this.#board.sight)) ?? [];
  }

  /** All but the last of its things, which a drawing may show only then. @param {Action} action */
  #pickUpFor(action) {
    const names = this.#touchesOf(action).slice(0, -1).flat();
    this.#board.picker.select(names.map((name) => ({ name })));
  }

  async #ask() {
    this.close();
    const { match } = this.#board.sight;
    const asking = new AbortController();
    /** @type {Request} */
    const asked = (this.#asked = { version: match.version, asking });
    try {
      const label = await adviceFor(
        match,
        () => asked === this.#current,
        AbortSignal.any([asking.signal, this.#signal]),
      );
      asked.action = this.#board.sight.match.actions.find((action) => action.label === label);
      if (!asked.action) asked.trouble = NONE_NOW;
      else if (asked === this.#current) this.#pickUpFor(asked.action);
    } catch (error) {
      // An older server, in the middle of an upgrade, has no such route.
      if (!isAbort(error))
        asked.trouble = error instanceof ApiError && error.status === 404 ? NONE_NOW : inWords(error);
    }
    redraw();
  }
}

/**
 * The label of the hard bot's action, if that comes in time.
 * @param {Match} match @param {() => boolean} isWanted @param {AbortSignal} signal @returns {Promise<string | undefined>}
 */
async function adviceFor({ game, id, decision }, isWanted, signal) {
  for (let tries = 0; tries < MOST_TRIES && isWanted(); tries++) {
    const reply = await post(`/v1/games/${game}/matches/${id}/hint`, { decision }, { signal });
    if (reply.status === "done") return reply.action?.label;
    await pause(ASK_EVERY_MS, signal);
  }
}

const hintButton = () => /** @type {HTMLElement | null} */ (document.querySelector(".hint-button"));

/** The row stands before the button, so Tab would lead away from it. @param {HTMLElement} play */
function takeFocusFromButton(play) {
  if (hintButton()?.matches(":focus-visible")) play.parentElement?.querySelector("p")?.focus({ preventScroll: true });
}
