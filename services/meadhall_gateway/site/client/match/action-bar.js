/** At the foot of the window: what to do now, and a button for each action that is not made on the board itself. */

import { undoOf } from "../board/actions.js";
import { morePointer } from "../board/in-view.js";
import { notePlay } from "../board/slips.js";
import { h } from "../lib/dom.js";
import { say, sayCount, sayIn } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { awayLines } from "../slow-play/away.js";
import { clockView } from "./players.js";
import { reasonLine, whyButton } from "./why.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Action, Match } from "../lib/types.js" */
/** @import { LiveMatch } from "./live-match.js" */

const MOST_WITHOUT_SEARCH = 12;
const CLOCK_MATTERS_S = 3600;

let search = { decision: "", words: "" };
/** The matches in which Undo has been offered. @type {WeakSet<LiveMatch>} */
const withUndo = new WeakSet();
/** The version at which the dimmed Undo was last touched. @type {WeakMap<LiveMatch, number>} */
const undoTriedAt = new WeakMap();

/** @param {Board} board @param {LiveMatch} live @param {{tools?: Child}} [more] `tools` are small buttons of the page's. */
export function actionBar(board, live, { tools } = {}) {
  const { match } = board.sight;
  return h(
    "section.action-bar",
    { "aria-label": say("Your actions"), class: [match.decision && "asked", match.optional && "racing"] },
    h("p.reason", { role: "status" }, reasonLine(board) ?? whyNoUndo(board, live)),
    h(
      "div.question",
      null,
      h(
        "p.prompt",
        { role: "status" },
        trouble(live),
        sending(live) || prompt(board),
        awayLines(live.match, board.sight.names),
      ),
      pressingClock(live.match),
      morePointer(),
    ),
    h(
      "div.answers",
      null,
      h("div.actions", null, actionButtons(board)),
      h("div.tools", null, match.decision && whyButton(board), tools, undoButton(board, live)),
    ),
  );
}

/** @param {Board} board */
function actionButtons(board) {
  const { decision } = board.sight.match;
  const { others, prospects, touched } = board.picker;
  const offered = [...prospects.complete, ...others];
  const words = search.decision === decision ? search.words : "";
  /** @param {Action} action */
  const button = (action) =>
    h(
      "button",
      {
        key: action.label,
        class: touched.length > 0 && prospects.complete.includes(action) && "primary",
        "data-action": action.type,
        "data-sent": board.isSent(action),
        onclick: () => board.play(action),
      },
      action.label,
    );
  return [
    offered.length > MOST_WITHOUT_SEARCH && searchBox(decision ?? "", words, offered.length),
    offered.filter(({ label }) => label.toLowerCase().includes(words.toLowerCase())).map(button),
    touched.length > 0 && h("button.quiet", { onclick: () => board.putDown() }, sayIn("selection", "Deselect")),
  ];
}

/** Once it has been offered it keeps its corner, so that one click too many does nothing. @param {Board} board @param {LiveMatch} live */
function undoButton(board, live) {
  const undo = undoOf(board.sight.match);
  if (undo) withUndo.add(live);
  const wonder = () => {
    notePlay();
    undoTriedAt.set(live, board.sight.match.version);
    board.wonder([], false);
    redraw();
  };
  return (
    withUndo.has(live) &&
    h(
      "button.quiet.undo",
      {
        title: undo?.label,
        "aria-disabled": !undo,
        "data-sent": undo && board.isSent(undo),
        onclick: () => (undo ? board.play(undo) : wonder()),
      },
      say("Undo"),
    )
  );
}

/** @param {Board} board @param {LiveMatch} live */
const whyNoUndo = ({ sight: { match } }, live) =>
  undoTriedAt.get(live) === match.version
    ? say("Nothing can be taken back now. A move that shows something hidden or asks a rival is final.")
    : null;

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

/** @param {LiveMatch} live */
function trouble({ isConnected, outbox }) {
  if (!isConnected) return h("strong.lost", null, say("The connection is lost. Trying again…"));
  return outbox.wait === "unanswered" && h("strong.lost", null, say("The server does not answer. Still trying…"));
}

/** A quick answer comes before anybody could read this. @param {LiveMatch} live */
function sending({ isConnected, outbox }) {
  const [first, ...waiting] = outbox.actions.map(({ label }) => label);
  if (!first || (isConnected && outbox.wait === "brief" && !waiting.length)) return null;
  return [
    h("span.sending", null, say("Sending: {move}", { move: first })),
    waiting.length > 0 &&
      h(
        "small.queued",
        null,
        say("Then: {moves}", { moves: waiting }),
        h("button.quiet", { onclick: () => outbox.dropWaiting() }, say("Do not send")),
      ),
  ];
}

/** @param {Board} board */
function prompt(board) {
  const { match, names, log } = board.sight;
  if (match.decision) {
    const hint = board.ask((drawing) => drawing.prompt?.(board.scene));
    const plainHint = board.picker.lit.size ? say("Touch something that is lit.") : say("Choose an action.");
    return [!match.optional && [h("strong", null, say("Your turn.")), " "], hint ?? plainHint];
  }
  const awaited = match.to_act.map((seat) => names[seat]);
  return [
    awaited.length ? say("Waiting for {who}…", { who: awaited }) : say("Play goes on…"),
    h("small.latest.abridged", { "aria-hidden": true }, log.at(-1)?.text),
  ];
}
