/** The player's moves on their way: one at a time, while those made in the meantime wait for their turn. */

import { isSame, onOffer, undoOf, warningOf } from "../board/actions.js";
import { say } from "../lib/language.js";
import { notify, report } from "../lib/notices.js";

/** @import { Action, Match } from "../lib/types.js" */
/** @typedef {{action: Action, madeOn: Match, settle: () => void}} Move */

const SLOW_MS = 300;
const UNANSWERED_MS = 3000;

export class Outbox {
  /** The first is on its way. @type {Move[]} */
  #moves = [];
  /** How the wait for its answer feels. @type {"brief" | "slow" | "unanswered"} */
  wait = "brief";
  #followed;
  #onChange;

  /** @param {{match: any, act(action: any): Promise<unknown>}} followed @param {() => void} onChange */
  constructor(followed, onChange) {
    this.#followed = followed;
    this.#onChange = onChange;
  }

  get actions() {
    return this.#moves.map(({ action }) => action);
  }

  /** Resolves once the move is played, or the player has been told why not. @param {Action} action @returns {Promise<void>} */
  add(action) {
    return new Promise((settle) => {
      // The board still shows what the first press was for, so a second one is impatience and no new move.
      if (this.actions.some((other) => isSame(other, action))) {
        if (this.wait === "brief") this.wait = "slow";
        return settle();
      }
      this.#moves.push({ action, madeOn: this.#followed.match, settle });
      if (this.#moves.length === 1) this.#sendAll();
    });
  }

  /** Gives up those that have not been sent. */
  dropWaiting() {
    for (const { settle } of this.#moves.splice(1)) settle();
    this.#onChange();
  }

  async #sendAll() {
    for (let isInStep = true, isFirst = true; this.#moves.length; isFirst = false) {
      const [move] = this.#moves;
      if (isFirst || this.#stillHolds(move, isInStep)) {
        isInStep = await this.#send(move.action);
      } else {
        isInStep = false;
        const text = say("“{move}” was not played, since the match had changed.", { move: move.action.label });
        notify({ text, isError: true });
      }
      this.#moves.shift()?.settle();
    }
    this.#onChange();
  }

  /** Gives whether the move was played and brought no news, as one that can be taken back does not. @param {Action} action */
  async #send(action) {
    const { version } = this.#followed.match;
    const timers = [
      setTimeout(() => this.#feel("slow"), SLOW_MS),
      setTimeout(() => this.#feel("unanswered"), UNANSWERED_MS),
    ];
    const isPlayed = await this.#followed.act(action).then(() => true, report);
    timers.forEach(clearTimeout);
    this.wait = "brief";
    const { match } = this.#followed;
    return Boolean(isPlayed && match.version === version + 1 && (action.type === "undo" || undoOf(match)));
  }

  /** Whether a move that was made on an outdated board is what the player would do now. @param {Move} move @param {boolean} isInStep */
  #stillHolds({ action, madeOn }, isInStep) {
    const { match } = this.#followed;
    const warning = warningOf(match, action);
    if (!onOffer(match, action) || (warning && warning !== warningOf(madeOn, action))) return false;
    // In a race the board is always changing, and nobody can wait to look.
    return madeOn.optional ? match.optional : isInStep;
  }

  /** @param {Outbox["wait"]} wait */
  #feel(wait) {
    this.wait = wait;
    this.#onChange();
  }
}
