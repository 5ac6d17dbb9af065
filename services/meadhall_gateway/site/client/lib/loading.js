/** Parts of a page that arrive later than the page, or keep changing. */

import { get, isPassing, pause, withQuery } from "./api.js";
import { h } from "./dom.js";
import { say } from "./language.js";
import { inWords, isAbort } from "./notices.js";
import { redraw } from "./screen.js";

/** @import { Child } from "./dom.js" */

const HIDDEN_EVERY_MS = 10_000;
const WAIT_S = 55;
const BETWEEN_WAITS_MS = 300;
const AFTER_FAILURE_MS = 3000;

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

/**
 * For fetching something again. Calls that come during a fetch share the next one. A failure is passed over: the
 * connection is then lost too, and fetches again when it is back.
 * @param {() => Promise<unknown>} fetchAgain
 */
export function inTurn(fetchAgain) {
  let isStale = false;
  /** @type {Promise<void> | null} */
  let fetching = null;
  async function catchUp() {
    while (isStale) {
      isStale = false;
      await fetchAgain().catch(() => {});
    }
    fetching = null;
  }
  return () => {
    isStale = true;
    return (fetching ??= catchUp());
  };
}

/**
 * A long poll, again and again, which gives its connection up while the tab is hidden. It throws a lasting refusal.
 * @param {() => string} path @param {AbortSignal} signal @param {(reply: any) => void} take
 */
export async function longPoll(path, signal, take) {
  while (!signal.aborted) {
    const turned = new AbortController();
    const either = AbortSignal.any([signal, turned.signal]);
    document.addEventListener("visibilitychange", () => turned.abort(), { signal: either });
    try {
      if (!document.hidden) take(await get(withQuery(path(), { wait: WAIT_S }), { signal: either, retryForMs: 0 }));
      redraw();
      await pause(document.hidden ? HIDDEN_EVERY_MS : BETWEEN_WAITS_MS, either);
    } catch (error) {
      if (!either.aborted && !isPassing(error)) throw error;
      await pause(AFTER_FAILURE_MS, either);
    }
    turned.abort();
  }
}
