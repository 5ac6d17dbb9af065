/** Asks before a move that the game warns of. */

import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";

/** The focus starts on the way back, so that one Enter too many does no harm. @param {string} label @param {string} warning */
export async function isMeant(label, warning) {
  const answer = await ask(say("Are you sure?"), () => [
    h("p.warning", null, warning),
    h(
      "div.row",
      null,
      h("button.danger", { name: "meant", value: "yes" }, label),
      h("button", { autofocus: true }, say("Not now")),
    ),
  ]);
  return Boolean(answer?.meant);
}
