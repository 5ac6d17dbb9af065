/** Under the board: what to do now, and a button for each action that is not made on the board itself. */

import { h } from "../lib/dom.js";
import { say, sayCount, sayIn } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { clockView } from "./players.js";

/** @import { Board } from "../board/board.js" */
/** @import { Action, Match } from "../lib/types.js" */

const MOST_WITHOUT_SEARCH = 12;
const CLOCK_MATTERS_S = 3600;

let search = { decision: "", words: "" };

/** @param {Board} board @param {import("./live-match.js").LiveMatch} live */
export function actionBar(board, live) {
  const { match } = live;
  const { others, prospects, touched } = board.picker;
  const undo = match.actions.find((action) => action.type === "undo");
  const offered = [...prospects.complete, ...others];
  const words = search.decision === match.decision ? search.words : "";
  /** @param {Action} action */
  const button = (action) =>
    h(
      "button",
      {
        key: action.label,
        class: touched.length > 0 && prospects.complete.includes(action) && "primary",
        "data-action": action.type,
        // The second half of a double click would answer the next question.
        onclick: (/** @type {MouseEvent} */ click) => click.detail !== 2 && board.play(action),
      },
      action.label,
    );
  return h(
    "section.action-bar",
    { "aria-label": say("Your actions"), class: match.decision && "asked" },
    h("p.prompt", { role: "status" }, prompt(board, live)),
    pressingClock(match),
    h(
      "div.actions",
      null,
      offered.length > MOST_WITHOUT_SEARCH && searchBox(match.decision ?? "", words, offered.length),
      offered.filter(({ label }) => label.toLowerCase().includes(words.toLowerCase())).map(button),
      touched.length > 0 && h("button.quiet", { onclick: () => board.putDown() }, sayIn("selection", "Cancel")),
      undo && h("button.quiet", { title: undo.label, onclick: () => board.play(undo) }, say("Undo")),
    ),
  );
}

/** On a phone the players have often scrolled out of sight, and the bar never does. @param {Match} match */
function pressingClock(match) {
  const clock = match.seat === null ? null : match.clocks[match.seat];
  return clock?.deadline && clock.time_left_s <= CLOCK_MATTERS_S && clockView(match, Number(match.seat));
}

/** @param {string} decision @param {string} words @param {number} count */
function searchBox(decision, words, count) {
  return h("input", {
    type: "search",
    "aria-label": say("Search the actions"),
    placeholder: sayCount("Search {count} action", "Search {count} actions", { count }),
    value: words,
    oninput: (/** @type {any} */ event) => {
      search = { decision, words: event.target.value };
      redraw();
    },
  });
}

/** @param {Board} board @param {import("./live-match.js").LiveMatch} live */
function prompt(board, { match, isConnected }) {
  if (!isConnected) return h("strong.lost", null, say("The connection is lost. Trying again…"));
  if (match.decision) {
    const hint = board.ask((drawing) => drawing.prompt?.(board.scene));
    const plainHint = board.picker.prospects.next.size ? say("Touch something that is lit.") : say("Choose an action.");
    return [!match.optional && [h("strong", null, say("Your turn.")), " "], hint ?? plainHint];
  }
  const awaited = match.to_act.map((seat) => board.sight.names[seat]);
  return [
    awaited.length ? say("Waiting for {who}…", { who: awaited }) : say("Play goes on…"),
    h("small.latest.abridged", { "aria-hidden": true }, board.sight.log.at(-1)?.text),
  ];
}
