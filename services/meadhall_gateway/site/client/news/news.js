/** Tells a live match: keeps its board, its log, its scorings and its news in step with the playback. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { LogView } from "../match/log.js";
import { clockView } from "../match/players.js";
import { bookmarkOf, setBookmark } from "./bookmarks.js";
import { Chronicle } from "./chronicle.js";
import { glidePieces, pointAt } from "./motion.js";
import { captionOf, isClockPressing, isHurried, isRace, paceField, slowness } from "./pace.js";
import { Playback } from "./playback.js";
import { Reports } from "./reports.js";
import { closeSheets, isSheetOpen, keepFocusInPlay, sheets, sheetsView, sweepSheets } from "./sheets.js";
import { lastMove, lastTurn, movesSince } from "./since.js";
import { openSummary, weightyOf } from "./summary.js";

/** @import { Board } from "../board/board.js" */
/** @import { LiveMatch } from "../match/live-match.js" */
/** @import { Line } from "./chronicle.js" */

/** Fewer plain lines than this are no reason to stop a returning player. */
const WORTH_A_SUMMARY = 3;

export class News {
  /** Called after the board has been brought up to date. */
  onChange = () => {};
  /** What has happened since the viewer's last turn. @type {Line[]} */
  missed = [];
  /** For a screen reader. @type {Line[]} */
  #spoken = [];
  /** The version up to which scorings have been gathered. Null until the past has come. @type {number | null} */
  #toldUpTo = null;
  /** The last version that the viewer had before their eyes. */
  #seen = 0;
  #isSummaryDue = false;
  #hasHadTurn = false;
  #wasRace = false;
  /** @type {Line[]} */
  #pointedAt = [];
  #saved = "";
  #live;

  /** @param {string} url @param {LiveMatch} live @param {Board} board @param {AbortSignal} signal */
  constructor(url, live, board, signal) {
    this.#live = live;
    this.board = board;
    this.chronicle = new Chronicle(board);
    this.log = new LogView(board, this.chronicle);
    this.reports = new Reports(board, this.chronicle, signal);
    this.playback = new Playback(url, live.match, this.chronicle, signal);
    this.playback.isPaused = isSheetOpen;
    const update = (this.playback.onChange = () => this.update());
    signal.addEventListener("abort", closeSheets);
    sheets.addEventListener("change", update, { signal });
    document.addEventListener("visibilitychange", update, { signal });
    // Something may have been waiting for another dialog to close.
    document.addEventListener("close", update, { signal, capture: true });
  }

  update() {
    const { board, chronicle, playback } = this;
    const present = this.#live.match;
    chronicle.read(this.#live.entries, present);
    if (isRace(present) && !this.#wasRace && present.seat !== null) {
      sweepSheets();
      this.reports.isDue = true;
    }
    this.#wasRace = isRace(present);
    playback.follow(present);
    const { shown, caption } = playback;
    if (shown.version !== board.sight.match.version) glidePieces();
    if (caption.length ? caption !== this.#pointedAt : this.#pointedAt.length) pointAt(caption.flatMap(({ at }) => at));
    this.#pointedAt = caption;
    board.update(shown, chronicle.logUpTo(shown.version), lastMove(chronicle, shown.seat, shown.version));
    if (chronicle.version >= shown.version) this.#tell();
    this.onChange();
    redraw();
  }

  /** Of what was `missed`. */
  get title() {
    return this.#hasHadTurn ? say("Since your last turn") : say("The latest moves");
  }

  skip() {
    this.playback.skip();
    this.update();
    keepFocusInPlay();
  }

  openLog() {
    this.log.open(() => paceField(() => this.update()));
  }

  openSummary() {
    openSummary(this.board, this.title, this.missed, () => this.openLog());
  }

  /** The sheets, and what a screen reader is told. */
  view() {
    const { present } = this.playback;
    const warning =
      isClockPressing(present) &&
      h("p.row.trouble", null, say("Your clock is running."), clockView(present, Number(present.seat)));
    const spoken = this.#spoken.map(({ id, text }) => h("p", { key: id }, text));
    return [h("div.unseen.spoken", { "aria-live": "polite" }, spoken), sheetsView(warning)];
  }

  #tell() {
    const { chronicle, reports } = this;
    const { seat, version } = this.playback.shown;
    const isBack = this.#toldUpTo === null || (this.#seen < this.#toldUpTo && !document.hidden);
    if (this.#toldUpTo === null) this.#resume();
    else if (version > this.#toldUpTo) this.#spoken = captionOf(chronicle.between(this.#toldUpTo, version));
    if (version !== this.#toldUpTo) reports.gather(chronicle.between(Number(this.#toldUpTo), version));
    this.#toldUpTo = version;

    const since = lastTurn(chronicle, seat, version);
    // The first version is the setup, or all that a fork inherits.
    const sinceThen = chronicle.between(Math.max(1, since - 1), version).filter(isNews);
    const justMade = movesSince(chronicle, seat, since);
    this.missed = sinceThen.filter((line) => line.report || line.seat !== seat || !justMade.includes(line.version));
    this.#hasHadTurn = seat !== null && since > 0;
    if (isBack && this.#hasHadTurn) {
      const unseen = this.missed.filter((line) => line.version > this.#seen && !line.isYours);
      this.#isSummaryDue = unseen.length >= WORTH_A_SUMMARY || weightyOf(unseen).length > 0;
    }
    if (!document.hidden) this.#seen = version;
    this.#openWhatIsDue();
    this.#save();
  }

  /** Picks up where the viewer left off: in this browser, or at their last move in another. */
  #resume() {
    const { chronicle } = this;
    const { shown } = this.playback;
    const bookmark = bookmarkOf(shown);
    const moved = shown.seat === null ? shown.version : lastMove(chronicle, shown.seat, shown.version);
    this.#seen = Math.max(bookmark?.seen ?? 0, moved);
    // That move may have scored, and the player left before seeing it.
    this.#toldUpTo = Math.max(bookmark?.seen ?? 1, shown.seat === null ? moved : moved - 1);
    const waiting = new Set(bookmark?.waiting);
    if (waiting.size) this.reports.gather(chronicle.lines.filter(({ id }) => waiting.has(id)));
  }

  #openWhatIsDue() {
    const isFree = slowness() && !isHurried(this.playback.present);
    if (!isFree) this.#isSummaryDue = false;
    if (!isFree || document.hidden || isSheetOpen() || document.querySelector("dialog[open]")) return;
    if (this.#isSummaryDue) this.openSummary();
    else if (this.reports.isDue && this.reports.waiting.length) this.reports.openNext();
    this.#isSummaryDue = false;
  }

  #save() {
    const { result, version } = this.playback.shown;
    const sawEnd = Boolean(result) && this.#seen === version;
    const bookmark = { seen: this.#seen, waiting: this.reports.waiting.map(({ id }) => id), sawEnd };
    if (JSON.stringify(bookmark) !== this.#saved) setBookmark(this.playback.shown, bookmark);
    this.#saved = JSON.stringify(bookmark);
  }
}

/** Of the viewer's own doing, only the weighty is news. @param {Line} line */
const isNews = ({ text, weight, isYours }) => Boolean(text) && (weight === "major" || (weight === "usual" && !isYours));
