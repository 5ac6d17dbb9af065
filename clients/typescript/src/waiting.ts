/** Pauses and signals, without the newer methods of `AbortSignal`, which React Native lacks. */

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** Calls `react` once, and at once if the signal has aborted already. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal | null | undefined, react: () => void): () => void {
  if (signal?.aborted) react();
  else signal?.addEventListener("abort", react, { once: true });
  return () => signal?.removeEventListener("abort", react);
}

/** A controller that also aborts with its parent. Abort it when its work is done, so that the parent lets go of it. */
export function childOf(parent: AbortSignal | null | undefined): AbortController {
  const child = new AbortController();
  const release = onAbort(parent, () => child.abort(parent?.reason));
  onAbort(child.signal, release);
  return child;
}

/** Ends early, without an error, if the signal aborts. */
export function pause(ms: number, signal?: AbortSignal | null): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      release();
      resolve();
    }, ms);
    const release = onAbort(signal, () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** The pause after that many failures in a row. Chance spreads out the clients that lost one server together. */
export function backOffMs(failures: number, retryAfterS = 0): number {
  const longest = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1));
  return retryAfterS * 1000 + longest * (0.5 + Math.random() / 2);
}

/** A timer that is set again and again. */
export class Alarm {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly ring: () => void) {}

  get isSet(): boolean {
    return this.timer !== undefined;
  }

  set(ms: number): void {
    this.clear();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.ring();
    }, ms);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
