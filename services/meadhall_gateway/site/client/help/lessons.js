/** The lessons of a guided match on its page: which one is due, and its panel. */

import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { say, sayIn } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { Course } from "./course.js";
import { OTHER_SIDE, seatAfter } from "./guide.js";
import { startGuidedMatch } from "./guided.js";

/** @import { Board } from "../board/board.js" */
/** @import { Guide, Lesson } from "../kit.js" */
/** @import { LiveMatch } from "../match/live-match.js" */

export class Lessons {
  #board;
  #live;
  #guide;
  /** @type {unknown} */
  #noticed;
  #ownMoves = 0;

  /** @param {Board} board @param {LiveMatch} live @param {Guide} guide */
  constructor(board, live, guide) {
    this.#board = board;
    this.#live = live;
    this.#guide = guide;
    this.course = new Course(live.match.id, guide.lessons);
  }

  /** @param {boolean} wasShown Whether the current lesson has been on screen since the last call. */
  keepUp(wasShown) {
    const { sight } = this.#board;
    // Until the log has come, a lesson about the present could get ahead of one about the past.
    if (sight === this.#noticed || !sight.log.length) return;
    const ownMoves = this.#live.entries.filter((entry) => "yours" in entry).length;
    if (this.#noticed && wasShown && ownMoves > this.#ownMoves) this.course.playedOn();
    this.#noticed = sight;
    this.#ownMoves = ownMoves;
    this.course.notice(sight);
  }

  /** @param {Lesson} lesson */
  view({ id, title, text }) {
    const { course } = this;
    const { game, seat } = this.#live.match;
    const learnOtherSide = doing(() => startGuidedMatch(game, seatAfter(this.#guide, seat)));
    /** @param {() => void} change */
    const turning = (change) => () => {
      change();
      // The panel is about to go, and the focus would go with it.
      if (!course.current) /** @type {HTMLElement} */ (document.querySelector(".board")).focus({ preventScroll: true });
      redraw();
    };
    return h(
      "section.lesson",
      { key: "lesson", "aria-label": say("Lesson"), "data-lesson": id },
      h(
        "div",
        { role: "status" },
        h("div.lesson-words", { key: id, tabindex: 0 }, h("h2", null, title), h("p", null, text)),
      ),
      id === OTHER_SIDE && h("button", { onclick: learnOtherSide }, say("Learn the other side")),
      h(
        "div.lesson-buttons",
        null,
        h("button.quiet", { onclick: turning(() => course.stop()) }, say("Stop the lessons")),
        h(
          "button.quiet",
          { "aria-disabled": !course.hasEarlier, onclick: turning(() => course.back()) },
          sayIn("lesson", "Back"),
        ),
        h(
          "button.lesson-next",
          { onclick: turning(() => course.next()) },
          course.hasLater ? sayIn("lesson", "Next") : say("Got it"),
        ),
      ),
    );
  }
}
