/** A tournament with its standings and one of its rounds, kept up to date. */

import { get, withQuery } from "../lib/api.js";
import { inTurn, poll } from "../lib/loading.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";

const EVERY_MS = 1500;
/** A larger field has more watchers, and longer lists. */
const MORE_MS_FOR_EACH_PLAYER = 8;
const [STANDINGS_AT_ONCE, MOST_STANDINGS_IN_A_REPLY] = [100, 1000];

export class Followed {
  /** @type {any[]} */
  standings = [];
  hasMoreStandings = false;
  /** @type {any} */
  round = null;
  #wantedStandings = STANDINGS_AT_ONCE;
  /** Null for the latest. @type {number | null} */
  #wantedRound = null;
  #signal;

  /** @param {string} id @param {string | null} code @param {AbortSignal} signal */
  static async open(id, code, signal) {
    const tournament = await get(withQuery(`/v1/tournaments/${id}`, { invitation_code: code }), { signal });
    const followed = new Followed(tournament, signal);
    await followed.refresh();
    const everyMs = EVERY_MS + MORE_MS_FOR_EACH_PLAYER * tournament.entrants;
    poll(followed.url(""), everyMs, signal, (fresh) => followed.take(fresh)).catch(report);
    return followed;
  }

  /** @param {any} tournament @param {AbortSignal} signal */
  constructor(tournament, signal) {
    this.tournament = tournament;
    this.path = `/v1/tournaments/${tournament.id}`;
    this.#signal = signal;
    this.refresh = inTurn(() => this.#fetchDetails());
  }

  /** @param {string} rest @param {Record<string, string | number>} [query] */
  url(rest, query) {
    return withQuery(this.path + rest, { ...query, invitation_code: this.tournament.invitation_code });
  }

  /** @param {any} fresh */
  take(fresh) {
    if (fresh.version < this.tournament.version) return;
    const isStarting = !fresh.paused && this.round?.tables.some((/** @type {any} */ one) => one.status === "waiting");
    const isNew = fresh.version > this.tournament.version;
    this.tournament = fresh;
    if (isNew || (isStarting && fresh.status === "running")) this.refresh();
  }

  /** @param {number} number */
  showRound(number) {
    this.#wantedRound = number < this.tournament.round ? number : null;
    return this.refresh();
  }

  showMoreStandings() {
    this.#wantedStandings *= 3;
    return this.refresh();
  }

  async #fetchDetails() {
    const [options, number] = [{ signal: this.#signal }, this.#wantedRound ?? this.tournament.round];
    const round = number ? await get(this.url(`/rounds/${number}`), options) : null;
    const limit = Math.min(this.#wantedStandings, MOST_STANDINGS_IN_A_REPLY);
    let [standings, next] = [/** @type {any[]} */ ([]), this.url("/standings", { limit })];
    while (next && standings.length < this.#wantedStandings) {
      const page = await get(next, options);
      [standings, next] = [[...standings, ...page.items], page.next];
    }
    Object.assign(this, { round, standings, hasMoreStandings: Boolean(next) });
    redraw();
  }
}
