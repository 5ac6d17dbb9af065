/** The bar's answers to "why not?": for a dimmed thing that was touched, and for all that is ruled out. */

import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";

/** @import { Board } from "../board/board.js" */
/** @import { Reasons } from "../board/reasons.js" */

/** @param {Board} board */
export function reasonLine({ wondered, reason, reasons, picker }) {
  if (!wondered) return null;
  if (reason || wondered.isReadable) return reason;
  return (
    unsettled(reasons) ?? (picker.lit.size ? say("That cannot be chosen now. Touch something that is lit.") : null)
  );
}

/** @param {Board} board */
export function whyButton({ reasons }) {
  const open = () => {
    reasons.fetch();
    ask(say("Why can't I…?"), () => [
      h("div.column.reasons", { tabindex: -1, autofocus: true, "aria-live": "polite" }, allReasons(reasons)),
      choices(),
    ]);
  };
  return h("button.quiet.why", { onclick: open }, say("Why can't I…?"));
}

/** @param {Reasons} reasons */
function allReasons(reasons) {
  const { placeless, placed } = reasons.listed;
  if (!placeless.length && !placed.length) {
    reasons.fetchWhenIdle();
    return h("p", null, unsettled(reasons) ?? say("All that you can do now is lit, or has a button."));
  }
  return [
    placeless.length > 0 && list(placeless),
    placed.length > 0 &&
      h(
        "details",
        { open: !placeless.length },
        h("summary", null, say("Dimmed things on the board, which also say why when touched")),
        list(placed),
      ),
  ];
}

/** @param {string[]} texts */
const list = (texts) =>
  h(
    "ul",
    null,
    texts.map((text) => h("li", null, text)),
  );

/** @param {Reasons} reasons */
function unsettled({ state }) {
  if (state === "failed") return say("The server cannot be reached.");
  return state === "known" ? null : say("One moment…");
}
