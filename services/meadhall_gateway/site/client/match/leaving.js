/** Resigning, or calling off a match to which a rival never came. */

import { serverNow } from "../lib/api.js";
import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";

const WORTH_CALLING_OFF_MS = 60_000;

/** @param {import("./live-match.js").LiveMatch} live */
export function resignButton(live) {
  const { seat, seats, result } = live.match;
  return (
    seat !== null && !result && !seats[seat].left && h("button.quiet", { onclick: () => resign(live) }, say("Resign"))
  );
}

/** @param {import("./live-match.js").LiveMatch} live */
async function resign(live) {
  const { at, seat, to_act: awaited } = live.match;
  const isKeptWaiting = awaited.some((other) => other !== seat) && serverNow() - Date.parse(at) > WORTH_CALLING_OFF_MS;
  const answer = await ask(say("Resign this match?"), () => [
    h("p", null, say("You will rank below all who stay.")),
    isKeptWaiting &&
      h(
        "p",
        null,
        say("If a rival never came to a live match, you can call it off instead, and it counts for nothing."),
      ),
    choices([
      h("button.danger", null, say("Resign")),
      isKeptWaiting && h("button", { name: "callOff", value: "yes" }, say("Call it off")),
    ]),
  ]);
  if (answer) await live.leave(Boolean(answer.callOff));
}
