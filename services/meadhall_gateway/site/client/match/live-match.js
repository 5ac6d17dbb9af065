/** A match as it goes on, as the page sees it: what is news to the player, and which touch waits for its turn. */

import { ApiError, client, keepAwake } from "../lib/api.js";
import { say } from "../lib/language.js";
import { notify, report } from "../lib/notices.js";

/** @import { Action, Entry, Match } from "../lib/types.js" */

const VERSIONS_THAT_ARE_RECENT = 6;

export class LiveMatch {
  isSending = false;
  /** Called whenever something here has changed. */
  onChange = () => {};
  #followed;
  /** @type {number | null} */
  #ownVersion = null;
  /** @type {Action | null} */
  #nextUp = null;

  /** @param {any} match @param {AbortSignal} signal */
  constructor(match, signal) {
    this.#followed = client.follow(match, { signal, isInBackground: () => document.hidden });
    this.#followed.subscribe(() => signal.aborted || this.onChange());
    this.#followed.until(({ connection }) => connection === "closed").catch(giveUp);
    keepAwake(this.#followed, signal);
  }

  /** @returns {Match} */
  get match() {
    return /** @type {any} */ (this.#followed.match);
  }

  /** @returns {readonly Entry[]} */
  get entries() {
    return this.#followed.state.versions;
  }

  get isConnected() {
    return this.#followed.state.connection !== "reconnecting";
  }

  /** What came after this version is news to the player. */
  get recentAfter() {
    return this.#ownVersion ?? this.match.version - VERSIONS_THAT_ARE_RECENT;
  }

  /** @param {Action} action */
  async play(action) {
    if (this.isSending) {
      // In a race a second touch cannot wait for the first one's answer. Elsewhere it was made on an outdated board.
      if (this.match.optional) this.#nextUp = action;
      return;
    }
    this.isSending = true;
    const match = await this.#followed.act(/** @type {any} */ (action)).catch(report);
    this.#ownVersion = match?.version ?? this.#ownVersion;
    this.isSending = false;
    const next = this.match.actions.find(({ label }) => label === this.#nextUp?.label && label !== action.label);
    this.#nextUp = null;
    if (next && this.match.optional) this.play(next);
    this.onChange();
  }

  /** @param {boolean} isCallingOff */
  leave(isCallingOff) {
    return (isCallingOff ? this.#followed.callOff() : this.#followed.resign()).catch(report);
  }
}

/** @param {unknown} error */
function giveUp(error) {
  if (!(error instanceof ApiError && error.code === "version_ahead")) return report(error);
  notify({ text: say("The server lost the last moves of this match. It goes on from before them.") });
  dispatchEvent(new Event("hashchange")); // which opens the page afresh
}
