/** Who sits where, whose turn it is, and the clocks. */

import { serverNow } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { seatClass, seatMark } from "../lib/seats.js";
import { clockFace } from "../lib/words.js";
import { awayNote, awayUntil } from "../slow-play/away.js";

/** @import { Board } from "../board/board.js" */
/** @import { Match } from "../lib/types.js" */
/** @import { Company } from "../people/company.js" */

const HURRY_S = 15;
const SHORT_S = 3 * 3600;
const TICK_MS = 250;

let isUnfolded = false;

/**
 * With more than two seats a phone shows them folded, with only the clocks that are running short.
 * @param {Board} board @param {Match} [present] Has the true clocks, while the board may lag behind. A replay has none.
 * @param {Company} [company]
 */
export function playersView(board, present, company) {
  const { seats } = board.sight.match;
  const onclick = () => {
    isUnfolded = !isUnfolded;
    redraw();
  };
  return h(
    "div.seating",
    { class: [seats.length > 2 && !isUnfolded && "folded", seats.length > 4 && "crowded"] },
    h(
      "ol.players",
      { "aria-label": say("Players") },
      seats.map((_, seat) => playerView(board, seat, present, company)),
    ),
    seats.length > 2 &&
      h(
        "button.quiet.unfold",
        { "aria-label": say("Players in full"), "aria-expanded": isUnfolded, onclick },
        h("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: "M3 5.5l5 5 5-5" })),
      ),
  );
}

/** @param {Board} board @param {number} seat @param {Match} [present] @param {Company} [company] */
function playerView(board, seat, present, company) {
  const { match, names } = board.sight;
  const { player, left } = match.seats[seat];
  const acts = match.to_act.includes(seat);
  const isYou = present && seat === match.seat;
  const clock = present && !present.result && present.clocks[seat];
  const name = h("bdi", null, names[seat]);
  const note = board.ask((drawing) => drawing.seatNote?.(board.sight, seat));
  return h(
    "li.player",
    { class: [seatClass(seat), acts && "acts", isYou && "you", clock && clock.time_left_s <= SHORT_S && "short"] },
    seatMark(seat),
    h(
      "div.who",
      null,
      h(
        "strong.abridged",
        null,
        !present?.result && company?.dot(seat),
        player ? h("a", { href: `#/players/${player}?match=${match.id}` }, name) : name,
      ),
      h(
        "small.abridged",
        null,
        isYou && h("span", null, say("You")),
        left && h("span", null, left === "timeout" ? say("Out of time") : say("Resigned")),
        awayNote(clock),
        h("span", null, note),
      ),
      acts && h("span.unseen", null, say("to act")),
      clock && clockView(present, seat),
    ),
  );
}

/** @param {Match} match @param {number} seat */
export function clockView(match, seat) {
  const clock = match.clocks[seat];
  if (!clock) return null;
  const deadline = match.clocks_frozen || awayUntil(clock) ? null : clock.deadline;
  const left = deadline ? secondsUntil(deadline) : clock.time_left_s;
  return h("span.clock", { key: deadline, role: "timer", "data-deadline": deadline }, clockFace(left));
}

/** @param {string} deadline */
const secondsUntil = (deadline) => (Date.parse(deadline) - serverNow()) / 1000;

/** @param {Element} clock @param {number} seconds */
function setFace(clock, seconds) {
  render(clock, clockFace(seconds));
  clock.classList.toggle("hurry", seconds < HURRY_S && clock.hasAttribute("data-deadline"));
}

/** Keeps the running clocks going without drawing the whole board again. @param {AbortSignal} signal */
export function runClocks(signal) {
  const timer = setInterval(() => {
    for (const clock of document.querySelectorAll(".clock[data-deadline]")) {
      setFace(clock, secondsUntil(clock.getAttribute("data-deadline") ?? ""));
    }
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
