/** The dialog that says how a game is played, on which terms this match is, and what its lessons have said. */

import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gameById, howToPlay } from "../lib/games.js";
import { say } from "../lib/language.js";
import { termsView } from "../lobby/lists.js";

/** @import { Course } from "../help/course.js" */

/** @param {import("../lib/types.js").Match} match @param {Course | null} [course] Of a guided match. */
export function helpButton(match, course) {
  const game = gameById(match.game);
  const body = () => [
    h(
      "div.column",
      { tabindex: -1, autofocus: true },
      termsView(match),
      course && lessonsSoFar(course),
      howToPlay(game),
    ),
    h(
      "small",
      null,
      say(
        "By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down. Shift with the arrow keys also reaches dimmed things, and Enter on one says why.",
      ),
    ),
    choices(course?.isStopped && h("button", null, say("Go on with the lessons"))),
  ];
  const open = async () => (await ask(game.name, body)) && course?.resume();
  return h("button.quiet", { onclick: open }, say("How to play"));
}

/** @param {Course} course */
const lessonsSoFar = (course) => [
  h("h3", null, say("The lessons so far")),
  course.lessons.map(({ title, text }) => h("section.lessons-so-far", null, h("h4", null, title), h("p", null, text))),
  h("h3", null, say("The game in brief")),
];
