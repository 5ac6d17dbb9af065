/** All the help on a match's page: the lessons of a guided match, and the button for the rules. */

import { gameById } from "../lib/games.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { addStyles } from "../lib/styles.js";
import { helpButton } from "../match/help.js";
import { Course, isGuided } from "./course.js";
import { guideOf } from "./guide.js";
import { lessonView } from "./lesson.js";
import { mark, showMarked } from "./marks.js";

/** @import { Board } from "../board/board.js" */
/** @import { Tag } from "../lib/dom.js" */
/** @import { Visit } from "../lib/types.js" */
/** @import { LiveMatch } from "../match/live-match.js" */

const TAUGHT = "data-taught";
/** Where the page has a column beside the board. */
const wide = matchMedia("(min-width: 62rem)");

export class Help {
  #board;
  #live;
  #course;
  /** @type {unknown} */
  #noticed;
  /** @type {string | undefined} */
  #shown;
  #ownMoves = 0;

  /** @param {Board} board @param {LiveMatch} live @param {Pick<Visit, "query" | "signal">} visit */
  static async load(board, live, { query, signal }) {
    const { id, game, seat } = live.match;
    const hasLessons = seat !== null && (query.has("guide") || isGuided(id));
    const [guide] = await Promise.all([
      hasLessons && guideOf(gameById(game), board.drawing).catch(report),
      addStyles("/client/help/help.css"),
    ]);
    wide.addEventListener("change", redraw, { signal });
    return new Help(board, live, guide ? new Course(id, guide.lessons) : null);
  }

  /** @param {Board} board @param {LiveMatch} live @param {Course | null} course */
  constructor(board, live, course) {
    this.#board = board;
    this.#live = live;
    this.#course = course;
  }

  /**
   * The bar under the board, with the help that belongs in it. There it stays in view, and the page keeps lit things
   * clear of it.
   * @param {Tag | false | null | undefined} bar
   */
  inBar(bar) {
    const lesson = !wide.matches && this.#lessonView();
    return bar ? { ...bar, children: [lesson, ...bar.children] } : lesson;
  }

  /** For the top of the column beside the board. */
  beside() {
    return wide.matches && this.#lessonView();
  }

  button() {
    return helpButton(this.#live.match, this.#course);
  }

  #lessonView() {
    const course = this.#course;
    if (!course) return null;
    this.#keepUp(course);
    const { optional, next_tick_at } = this.#live.match;
    const wouldCoverRace = !wide.matches && (optional || next_tick_at !== null);
    const lesson = wouldCoverRace ? undefined : course.current;
    const isNew = lesson?.id !== this.#shown;
    this.#shown = lesson?.id;
    queueMicrotask(() => {
      mark(TAUGHT, lesson?.about ? [lesson.about] : []);
      if (isNew && !optional) showMarked(TAUGHT);
    });
    return lesson && lessonView(lesson, course, (change) => () => this.#turn(change));
  }

  /** @param {Course} course */
  #keepUp(course) {
    const { sight } = this.#board;
    // Until the log has come, a lesson about the present could get ahead of one about the past.
    if (sight === this.#noticed || !sight.log.length) return;
    const ownMoves = this.#live.entries.filter((entry) => "yours" in entry).length;
    if (this.#noticed && this.#shown && ownMoves > this.#ownMoves) course.playedOn();
    this.#noticed = sight;
    this.#ownMoves = ownMoves;
    course.notice(sight);
  }

  /** @param {() => void} change */
  #turn(change) {
    change();
    if (!this.#course?.current)
      /** @type {HTMLElement} */ (document.querySelector(".board")).focus({ preventScroll: true });
    redraw();
  }
}
