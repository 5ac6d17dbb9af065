/** The panel that shows one lesson. */

import { h } from "../lib/dom.js";
import { say, sayIn } from "../lib/language.js";

/** @import { Lesson } from "../kit.js" */
/** @import { Course } from "./course.js" */

/** @param {Lesson} lesson @param {Course} course @param {(change: () => void) => () => void} turning */
export function lessonView(lesson, course, turning) {
  return h(
    "section.lesson",
    { key: "lesson", "aria-label": say("Lesson"), "data-lesson": lesson.id },
    h("div.lesson-words", { role: "status", tabindex: 0 }, h("h2", null, lesson.title), " ", h("p", null, lesson.text)),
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
