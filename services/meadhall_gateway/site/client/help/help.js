/** Places the help on a match's page: a hint, the lessons of a guided match, and the button for the rules. */

import { gameById } from "../lib/games.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { helpButton } from "../match/help.js";
import { isRace } from "../news/pace.js";
import { isGuided } from "./course.js";
import { guideOf } from "./guide.js";
import { Hint } from "./hint.js";
import { Lessons } from "./lessons.js";
import { mark, showMarked } from "./marks.js";

/** @import { Board } from "../board/board.js" */
/** @import { Lesson } from "../kit.js" */
/** @import { Tag } from "../lib/dom.js" */
/** @import { Visit } from "../lib/types.js" */
/** @import { LiveMatch } from "../match/live-match.js" */

const TAUGHT = "data-taught";
const HINTED = "data-hinted";
const FRAMES_BEFORE_SCROLLING = 3;
/** Where the page has a column beside the board. */
const wide = matchMedia("(min-width: 62rem)");

export class Help {
  #board;
  #live;
  #lessons;
  /** The one on screen. @type {Lesson | undefined} */
  #lesson;
  #hinted = "";

  /** @param {Board} board @param {LiveMatch} live @param {Pick<Visit, "query" | "signal">} visit */
  static async load(board, live, { query, signal }) {
    const hasLessons = live.match.seat !== null && (query.has("guide") || isGuided(live.match.id));
    const guide = hasLessons && (await guideOf(gameById(live.match.game), board.drawing).catch(report));
    wide.addEventListener("change", redraw, { signal });
    return new Help(board, live, new Hint(board, signal), guide ? new Lessons(board, live, guide) : null);
  }

  /** @param {Board} board @param {LiveMatch} live @param {Hint} hint @param {Lessons | null} lessons */
  constructor(board, live, hint, lessons) {
    this.#board = board;
    this.#live = live;
    this.hint = hint;
    this.#lessons = lessons;
  }

  /**
   * The bar under the board, with the help that belongs in it. There it stays in view, and the page keeps lit things
   * clear of it.
   * @param {Tag | false | null | undefined} bar
   */
  inBar(bar) {
    this.#keepUp();
    const lesson = !wide.matches && this.#lessonView();
    return bar ? { ...bar, children: [lesson, this.hint.view(), ...bar.children] } : lesson;
  }

  /** For the top of the column beside the board. Call it after `inBar`. */
  beside() {
    return wide.matches && this.#lessonView();
  }

  button() {
    return helpButton(this.#live.match, this.#lessons?.course);
  }

  #lessonView() {
    return this.#lesson && this.#lessons?.view(this.#lesson);
  }

  #keepUp() {
    this.#lessons?.keepUp(Boolean(this.#lesson));
    const isRacing = isRace(this.#live.match);
    const hasRoom = wide.matches || !(isRacing || this.hint.isOpen);
    const lesson = hasRoom ? this.#lessons?.course.current : undefined;
    const hinted = this.hint.selectors;
    if (!lesson && !this.#lesson && !hinted.length && !this.#hinted) return;
    const hasChanged = lesson !== this.#lesson || hinted.join() !== this.#hinted;
    this.#lesson = lesson;
    this.#hinted = hinted.join();
    // This is called while the page is drawn, so that comes right after.
    queueMicrotask(() => {
      mark(TAUGHT, lesson?.about && !hinted.length ? [lesson.about] : []);
      mark(HINTED, hinted);
    });
    if (hasChanged && !isRacing) this.#scroll();
  }

  /** To what the help speaks of, or else back to what is asked. It waits for the board's own scrolling, to have the last word. */
  async #scroll() {
    for (let frames = 0; frames < FRAMES_BEFORE_SCROLLING; frames++) await new Promise(requestAnimationFrame);
    if (!showMarked(HINTED) && !showMarked(TAUGHT)) this.#board.showAsked();
  }
}
