/** A match as it goes on, as the page sees it: its versions, the connection, and the moves on their way. */

import { ApiError, client, get, keepAwake } from "../lib/api.js";
import { say } from "../lib/language.js";
import { notify, report } from "../lib/notices.js";
import { Outbox } from "./outbox.js";

/** @import { Action, Entry, Match } from "../lib/types.js" */

export class LiveMatch {
  /** Called whenever something here has changed. */
  onChange = () => {};
  #followed;
  #isOffline = false;

  /** @param {any} match @param {Entry[]} past From version 1. @param {AbortSignal} signal */
  constructor(match, past, signal) {
    /** @type {readonly Entry[]} */
    this.entries = past;
    this.#followed = client.follow(match, { signal, after: past.length, isInBackground: () => document.hidden });
    let before = this.#followed.state;
    this.#followed.subscribe((state) => {
      this.entries = past.concat(state.versions);
      // After a lost connection the versions come one by one, and only the last brings a board to draw.
      const isMidway =
        state.versions !== before.versions &&
        state.match === before.match &&
        this.entries.length !== this.match.version;
      before = state;
      if (!isMidway && !signal.aborted) this.onChange();
    });
    this.#followed.until(({ connection }) => connection === "closed").catch(giveUp);
    this.outbox = new Outbox(this.#followed, () => signal.aborted || this.onChange());
    keepAwake(this.#followed, signal);
    addEventListener("offline", () => this.#doubtNetwork(), { signal });
    addEventListener("online", () => this.#noteNetwork(true), { signal });
  }

  /** @returns {Match} */
  get match() {
    return /** @type {any} */ (this.#followed.match);
  }

  get isConnected() {
    return !this.#isOffline && this.#followed.state.connection !== "reconnecting";
  }

  get isSending() {
    return this.outbox.actions.length > 0;
  }

  /** @param {Action} action */
  play(action) {
    return this.outbox.add(action);
  }

  /** @param {boolean} isCallingOff */
  leave(isCallingOff) {
    return (isCallingOff ? this.#followed.callOff() : this.#followed.resign()).catch(report);
  }

  /** A socket takes long to notice that the network has gone. But a server on this very device is still there. */
  #doubtNetwork() {
    this.#noteNetwork(false);
    get("/v1/games", { retryForMs: 0 }).then(
      () => this.#noteNetwork(true),
      () => {},
    );
  }

  /** @param {boolean} isThere */
  #noteNetwork(isThere) {
    this.#isOffline = !isThere;
    this.onChange();
  }
}

/** @param {unknown} error */
function giveUp(error) {
  if (!(error instanceof ApiError && error.code === "version_ahead")) return report(error);
  notify({ text: say("The server lost the last moves of this match. It goes on from before them.") });
  dispatchEvent(new Event("hashchange")); // which opens the page afresh
}
