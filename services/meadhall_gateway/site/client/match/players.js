/** Who sits where, whose turn it is, and the clocks. */

import { serverNow } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { seatClass, seatMark } from "../lib/seats.js";
import { clockFace } from "../lib/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Match } from "../lib/types.js" */

const HURRY_S = 15;
const TICK_MS = 250;

/** @param {Board} board @param {Match} [present] Has the true clocks, while the board may lag behind. A replay has none. */
export function playersView(board, present) {
  const { match, names } = board.sight;
  return h(
    "ol.players",
    { "aria-label": say("Players") },
    match.seats.map(({ player, left }, seat) => {
      const acts = match.to_act.includes(seat);
      const name = h("bdi", null, names[seat]);
      return h(
        "li.player",
        { class: [seatClass(seat), acts && "acts"] },
        seatMark(seat),
        h(
          "div.who",
          null,
          h("strong", null, player ? h("a", { href: `#/players/${player}` }, name) : name),
          h(
            "small",
            null,
            present && seat === match.seat && h("span", null, say("You")),
            left && h("span", null, left === "timeout" ? say("Out of time") : say("Resigned")),
            h(
              "span",
              null,
              board.ask((drawing) => drawing.seatNote?.(board.sight, seat)),
            ),
          ),
          acts && h("span.unseen", null, say("to act")),
          present && !present.result && clockView(present, seat),
        ),
      );
    }),
  );
}

/** @param {Match} match @param {number} seat */
export function clockView(match, seat) {
  const clock = match.clocks[seat];
  if (!clock) return null;
  const deadline = match.clocks_frozen ? null : clock.deadline;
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
