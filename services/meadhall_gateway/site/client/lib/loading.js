/** Parts of a page that arrive later than the page, or keep changing. */

import { get, isPassing, pause } from "./api.js";
import { h } from "./dom.js";
import { say } from "./language.js";
import { inWords, isAbort } from "./notices.js";
import { redraw } from "./screen.js";

/** @import { Child } from "./dom.js" */

const HIDDEN_EVERY_MS = 10_000;

/** The view of something that is on its way. @template T @param {Promise<T>} promise @param {(value: T) => Child} view @returns {() => Child} */
export function later(promise, view) {
  /** @type {() => Child} */
  let shown = () => h("p.loading", null, say("One moment…"));
  promise
    .then(
      (value) => (shown = () => view(value)),
      (error) => {
        const words = isAbort(error) ? "" : inWords(error);
        shown = () => h("p.trouble", { role: "alert" }, words);
      },
    )
    .then(redraw);
  return () => shown();
}

/**
 * Asks again and again until `take` returns true. Unlike a long poll, it holds none of the browser's few connections.
 * @param {string} path @param {number} everyMs @param {AbortSignal} signal @param {(reply: any) => boolean | void} take
 */
export async function poll(path, everyMs, signal, take) {
  while (!signal.aborted) {
    try {
      const isDone = take(await get(path, { signal, retryForMs: 0 }));
      redraw();
      if (isDone) return;
    } catch (error) {
      if (!signal.aborted && !isPassing(error)) throw error;
    }
    const seen = new AbortController();
    document.addEventListener("visibilitychange", () => seen.abort(), { signal: seen.signal });
    await pause(document.hidden ? Math.max(everyMs, HIDDEN_EVERY_MS) : everyMs, AbortSignal.any([signal, seen.signal]));
    seen.abort();
  }
}
