/** The seconds until a moment, over a bar that runs down. It keeps itself going, without drawing the board again. */

import { serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";

const TICK_MS = 100;

/** @param {number} untilMs By the server's clock. @param {number} totalMs The length of the whole bar. */
export function countdown(untilMs, totalMs) {
  /** @param {HTMLElement} element */
  const run = (element) => {
    const tick = () => {
      const leftMs = Math.max(0, Math.min(totalMs, untilMs - serverNow()));
      const face = say("{seconds} s", { seconds: Math.ceil(leftMs / 1000) });
      if (element.textContent !== face) element.textContent = face;
      element.style.setProperty("--left", String(leftMs / totalMs));
      if (leftMs > 0 && element.isConnected) setTimeout(tick, TICK_MS);
    };
    tick();
  };
  return h("span.countdown", { key: `countdown ${untilMs}`, role: "timer", mounted: run });
}
