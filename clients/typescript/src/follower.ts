/** What following a match and following a player's events share: a state, its listeners, and an end. */

import { abortError } from "./errors.js";
import type { Transport } from "./options.js";
import { childOf, onAbort } from "./waiting.js";

/** `closed` is after `close()` or the match's end, and `failed` after a lasting refusal. Both are final. */
export type Connection = "connecting" | "live" | "reconnecting" | "closed" | "failed";

export interface FollowerState {
  readonly connection: Connection;
  /** Null unless it is `live`. */
  readonly transport: Transport | null;
  /** Why it has `failed`: an `ApiError`, if the server refused. */
  readonly error: Error | null;
}

export interface FollowOptions {
  /** Aborting it is the same as `close()`. */
  signal?: AbortSignal | undefined;
  /**
   * While this gives true and no socket works, it asks every ten seconds and holds no connection, of which HTTP/1.1
   * allows a browser six. Call `wake()` when the answer changes.
   */
  isInBackground?: (() => boolean) | undefined;
}

export const CONNECTING: FollowerState = { connection: "connecting", transport: null, error: null };

export class Listeners<Value> {
  private readonly all = new Set<{ listener: (value: Value) => void }>();

  add(listener: (value: Value) => void): () => void {
    const entry = { listener };
    this.all.add(entry);
    return () => void this.all.delete(entry);
  }

  tell(value: Value): void {
    for (const entry of Array.from(this.all)) {
      try {
        if (this.all.has(entry)) entry.listener(value);
      } catch (error) {
        // As with an event listener, the fault is reported as uncaught and the others are still told.
        setTimeout(() => {
          throw error;
        });
      }
    }
  }
}

export abstract class Follower<State extends FollowerState> {
  private readonly life: AbortController;
  private readonly changes = new Listeners<void>();

  protected constructor(
    private snapshot: State,
    signal: AbortSignal | undefined,
  ) {
    this.life = childOf(signal);
    onAbort(this.life.signal, () => this.isOver || this.change({ connection: "closed", transport: null }));
  }

  /** A new object after each change, and never altered. */
  get state(): State {
    return this.snapshot;
  }

  /** Calls the listener after each change of `state`. Returns the way to stop that. */
  subscribe(listener: (state: State) => void): () => void {
    return this.changes.add(() => listener(this.snapshot));
  }

  /** Waits for a state that passes the test. It throws if the follower fails or is closed first. */
  until(holds: (state: State) => unknown): Promise<State> {
    return new Promise((resolve, reject) => {
      const look = () => {
        try {
          if (holds(this.snapshot)) resolve(this.snapshot);
          else if (this.isOver) reject(this.whyOver);
          else return;
        } catch (error) {
          reject(error);
        }
        stop();
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  /** Tests the connection now, or reconnects without the pause: for when the app or the network comes back. */
  abstract wake(): void;

  close(): void {
    this.life.abort();
  }

  protected get signal(): AbortSignal {
    return this.life.signal;
  }

  protected get isOver(): boolean {
    return this.snapshot.connection === "closed" || this.snapshot.connection === "failed";
  }

  protected get whyOver(): unknown {
    return this.snapshot.error ?? abortError(this.signal);
  }

  protected change(changes: Partial<State> | Partial<FollowerState>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    this.changes.tell();
  }

  protected connected(transport: Transport | null): void {
    const connection = transport ? "live" : "reconnecting";
    const isNews = connection !== this.snapshot.connection || transport !== this.snapshot.transport;
    if (isNews && !this.isOver) this.change({ connection, transport });
  }

  protected fail(error: unknown): void {
    if (this.isOver) return;
    this.change({
      connection: "failed",
      transport: null,
      error: error instanceof Error ? error : new Error(String(error)),
    });
    this.close();
  }
}
