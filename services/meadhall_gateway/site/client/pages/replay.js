/** A finished match, step by step through any seat's eyes. */

import { Board } from "../board/board.js";
import { ApiError, get, getAll, pause, withQuery } from "../lib/api.js";
import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing, field, select } from "../lib/forms.js";
import { gameById, matchHref } from "../lib/games.js";
import { say, sayIn } from "../lib/language.js";
import { seatNames } from "../lib/names.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { figure } from "../lib/words.js";
import { botChoices, openTable } from "../lobby/setup.js";
import { helpButton } from "../match/help.js";
import { LogView } from "../match/log.js";
import { playersView } from "../match/players.js";
import { reviewPanel } from "../match/review.js";
import { Chronicle } from "../news/chronicle.js";
import { glidePieces, pointAt } from "../news/motion.js";
import { sheetsView } from "../news/sheets.js";
import { replayStrip } from "../news/strip.js";

/** @import { Entry, Match, Page, Visit } from "../lib/types.js" */

const STEP_MS = 700;
const ADDRESS_AFTER_MS = 400;
const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L5 8z",
  back: "M11 2 12.5 3.5 8 8l4.5 4.5L11 14 5 8z",
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  on: "M5 2 3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",
  end: "M11 3h2v10h-2zM3 3v10l8-5z",
};

class Replay {
  /** The events as each seat saw them. @type {Map<number | null, Entry[]>} */
  #entries = new Map();
  #isLoading = false;
  #addressTimer = 0;
  /** @type {AbortController | null} */
  playing = null;

  /** @param {string} url @param {Match} final @param {Board} board @param {AbortSignal} signal */
  constructor(url, final, board, signal) {
    this.url = url;
    this.final = final;
    this.board = board;
    this.signal = signal;
    this.chronicle = new Chronicle(board);
    this.log = new LogView(board, this.chronicle);
    this.wanted = { version: 1, seat: final.seat };
  }

  /** While one step loads, only the last of those asked for meanwhile is kept. @param {number} version */
  async goTo(version, seat = this.wanted.seat) {
    this.wanted = { version: Math.min(Math.max(1, Math.round(version)), this.final.version), seat };
    redraw();
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      for (let shown; shown !== this.wanted;) await this.#show((shown = this.wanted));
    } finally {
      this.#isLoading = false;
    }
  }

  async playOrPause() {
    if (this.playing) return this.playing.abort();
    const { signal } = (this.playing = new AbortController());
    const stopped = AbortSignal.any([signal, this.signal]);
    try {
      if (this.wanted.version === this.final.version) await this.goTo(1);
      while (!stopped.aborted && this.wanted.version < this.final.version) {
        await this.goTo(this.wanted.version + 1);
        await pause(STEP_MS, stopped);
      }
    } finally {
      this.playing = null;
      redraw();
    }
  }

  /** @param {{version: number, seat: number | null}} place */
  async #show({ version, seat }) {
    const options = { signal: this.signal };
    const [match, entries] = await Promise.all([
      get(withQuery(this.url, { version, seat }), options),
      this.#entries.get(seat) ?? getAll(withQuery(`${this.url}/events`, { seat }), options),
    ]);
    this.#entries.set(seat, entries);
    this.chronicle.read(entries, match);
    if (Math.abs(version - this.board.sight.match.version) === 1) glidePieces();
    this.board.update(match, this.chronicle.log, version - 1);
    pointAt(
      this.chronicle.between(version - 1).flatMap(({ at }) => at),
      false,
    );
    // Safari allows only so many changes of address a minute, so it waits for the slider to rest.
    const address = withQuery(matchHref({ match_url: this.url }, "replay"), { version, seat });
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      // The address changes a moment before the page hears that it has been left.
      () => this.signal.aborted || !location.hash.startsWith("#/replay/") || history.replaceState(null, "", address),
      ADDRESS_AFTER_MS,
    );
    redraw();
  }
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [gameId, matchId], query, signal }) {
  const [game, url] = [gameById(gameId), `/v1/games/${gameId}/matches/${matchId}`];
  /** @type {Match} */
  const final = await get(url, { signal });
  if (!final.result) throw new ApiError(409, "match_running", say("There is no replay until the match has ended."));
  const board = await Board.load(final, query.has("plain"));
  const replay = new Replay(url, final, board, signal);
  await replay.goTo(Number(query.get("version")) || 1, query.has("seat") ? Number(query.get("seat")) : final.seat);
  const review = reviewPanel(url, final, signal, (version) => replay.goTo(version).catch(report));

  /** @param {KeyboardEvent} event */
  function stepByKey({ key, target, altKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey && !(/** @type {Element} */ (target).closest("input, select, dialog")))
      replay.goTo(replay.wanted.version + step).catch(report);
  }
  addEventListener("keydown", stepByKey, { signal });

  return {
    title: () => `${sayIn("heading", "Replay")} · ${game.name}`,
    view: () =>
      h(
        "div.match.replay",
        null,
        h("h1.unseen", null, say("Replay of {game}", { game: game.name })),
        playersView(board),
        replayStrip(board, replay.chronicle, replay.log),
        h("div.play-area", null, board.view(), controls(replay), review(board.sight.match.version)),
        h(
          "aside",
          null,
          h(
            "div.panel.column",
            null,
            eyesField(replay),
            h(
              "button.primary",
              { disabled: replay.wanted.version === final.version, onclick: doing(() => playOn(replay)) },
              say("Play on from here"),
            ),
          ),
          replay.log.panel(),
          h(
            "div.row.apart",
            null,
            helpButton(final),
            h("a.button.quiet", { href: matchHref({ match_url: url }) }, say("The result")),
          ),
        ),
        sheetsView(),
      ),
  };
}

/** @param {Replay} replay */
function controls(replay) {
  const [{ version }, last] = [replay.wanted, replay.final.version];
  /** @param {string} label @param {keyof typeof ICONS} icon @param {() => Promise<void>} press */
  const button = (label, icon, press) =>
    h(
      "button",
      { "aria-label": label, title: label, onclick: () => press().catch(report) },
      h("svg", { viewBox: "0 0 16 16", width: 16, height: 16, fill: "currentColor" }, h("path", { d: ICONS[icon] })),
    );
  return h(
    "section.action-bar.controls",
    { "aria-label": sayIn("heading", "Replay") },
    h(
      "div.row",
      null,
      button(say("To the start"), "start", () => replay.goTo(1)),
      button(say("Step back"), "back", () => replay.goTo(replay.wanted.version - 1)),
      button(replay.playing ? say("Pause") : sayIn("a replay", "Play"), replay.playing ? "pause" : "play", () =>
        replay.playOrPause(),
      ),
      button(say("Step on"), "on", () => replay.goTo(replay.wanted.version + 1)),
      button(say("To the end"), "end", () => replay.goTo(last)),
    ),
    h("output", null, `${figure(version)} / ${figure(last)}`),
    h("input", {
      type: "range",
      "aria-label": say("Step"),
      min: 1,
      max: last,
      value: version,
      oninput: (/** @type {any} */ event) => replay.goTo(Number(event.target.value)).catch(report),
    }),
  );
}

/** @param {Match} match @returns {[string, string][]} */
const seatChoices = (match) => seatNames(match).map((name, seat) => [String(seat), name]);

/** @param {Replay} replay */
function eyesField(replay) {
  const { final, wanted } = replay;
  const onchange = (/** @type {any} */ { target }) =>
    replay.goTo(replay.wanted.version, target.value ? Number(target.value) : null).catch(report);
  const eyes = final.seat === null ? seatChoices(final).toSpliced(0, 0, ["", say("A spectator")]) : seatChoices(final);
  return field(say("Through the eyes of"), select({ value: String(wanted.seat ?? ""), onchange }, eyes));
}

/** @param {Replay} replay */
async function playOn({ final, wanted: { version, seat } }) {
  const answer = await ask(say("Play on from here"), () => [
    h("p", null, say("A new, unrated match starts from this position. Whatever nobody had seen is shuffled afresh.")),
    field(say("You take the place of"), select({ name: "seat", value: String(seat ?? 0) }, seatChoices(final))),
    field(
      say("Against"),
      select({ name: "rivals", value: "bot:easy" }, [
        ...botChoices(gameById(final.game)),
        ["open", say("Friends, by a link")],
      ]),
    ),
    choices(h("button.primary", null, say("Start the match"))),
  ]);
  if (!answer) return;
  const seats = final.seats.map((_, index) => (index === Number(answer.seat) ? "me" : answer.rivals));
  await openTable({ game: final.game, seats, private: final.private, fork: { match: final.id, version } });
}
