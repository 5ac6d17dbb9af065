/** Keeps one feed coming, over the best transport that works, until it is done or refused for good. */

import { isPassing } from "../errors.js";
import { type Query, withQuery } from "../http/paths.js";
import type { Server } from "../http/server.js";
import type { Transport } from "../options.js";
import { backOffMs, childOf, pause } from "../waiting.js";
import { Socket } from "./socket.js";
import { canStream, readStream } from "./stream.js";

const POLL_WAIT_S = 25;
const BACKGROUND_POLL_MS = 10_000;
const STEADY_AFTER_MS = 5000;
const MOST_UPGRADE_WAITS = 10;

export interface Feed<Message> {
  /** What `/socket` and `/events` are added to. */
  readonly path: string;
  readonly mayAct: boolean;
  /** Says where to resume. */
  query(): Query;
  receive(messages: Message[]): void;
  /** Adds what a polled list lacks. */
  complete?(messages: Message[], signal: AbortSignal): Promise<Message[]>;
  /** Null when the link is lost. */
  connected(transport: Transport | null): void;
  isInBackground(): boolean;
}

type Hear = (messages: object[]) => void;

export class Link<Message> {
  /** The socket, while one works. */
  socket: Socket | null = null;
  private readonly ladder: Transport[];
  private rung = 0;
  /** How often in a row this transport has failed although the server answered. */
  private strikes = 0;
  private round = new AbortController();
  private isShakingHands = false;
  private isUpgrading = false;

  constructor(
    private readonly server: Server,
    private readonly token: string | null,
    private readonly feed: Feed<Message>,
    private readonly signal: AbortSignal,
  ) {
    const exists = { socket: Boolean(server.settings.WebSocket), stream: canStream(), poll: true };
    this.ladder = server.settings.transports.filter((transport) => exists[transport]);
  }

  /** Until the signal aborts. It throws a lasting refusal. */
  async run(): Promise<void> {
    for (let failures = 0; !this.signal.aborted;) {
      const { signal } = (this.round = childOf(this.signal));
      const startedAt = Date.now();
      let retryAfterS = 0;
      try {
        await this.connect(signal);
      } catch (error) {
        if (isPassing(error)) retryAfterS = error.retryAfterS;
        else if (!signal.aborted) throw error;
      }
      if (!signal.aborted) {
        this.feed.connected(null);
        failures = Date.now() - startedAt > STEADY_AFTER_MS ? 1 : failures + 1;
        await pause(backOffMs(failures, retryAfterS), signal);
      }
      this.round.abort();
    }
  }

  /** Tests a socket now. Anything else starts afresh, without its pause. */
  wake(): void {
    if (this.socket) this.socket.ping();
    else if (!this.isShakingHands) this.round.abort();
  }

  /** Returns or throws when the connection is lost. */
  private async connect(signal: AbortSignal): Promise<void> {
    const transport = this.ladder[this.rung] ?? "poll";
    if (this.rung > 0 && !this.isUpgrading) void this.upgrade();
    if (transport === "poll" || (transport === "stream" && this.feed.isInBackground())) return this.keepPolling(signal);

    const startedAt = Date.now();
    let hasWorked = false;
    const hear: Hear = (messages) => {
      if (!hasWorked) this.feed.connected(transport);
      hasWorked = true;
      this.strikes = 0;
      if (messages.length) this.feed.receive(messages as Message[]);
    };
    if (transport === "socket") await this.useSocket(hear, signal);
    else await this.useStream(hear, signal);
    if (hasWorked || signal.aborted) return;

    // A browser is not told why a handshake failed. A plain request shows whether the server is away, refuses us, or
    // is fine, in which case the transport is at fault. One quick failure may be a server that was just starting.
    this.strikes += Date.now() - startedAt < this.server.settings.linkTimeoutMs ? 1 : 2;
    try {
      await this.poll(0, signal);
    } catch (error) {
      this.strikes = 0;
      throw error;
    }
    if (this.strikes >= 2 && this.rung < this.ladder.length - 1) {
      this.strikes = 0;
      this.rung += 1;
      this.round.abort();
    }
  }

  private async useSocket(hear: Hear, signal: AbortSignal): Promise<void> {
    this.isShakingHands = true;
    try {
      const socket = await this.openSocket((messages) => {
        this.socket = socket;
        hear(messages);
      }, signal);
      await socket?.ended;
    } finally {
      this.socket = null;
      this.isShakingHands = false;
    }
  }

  private async openSocket(hear: Hear, signal: AbortSignal): Promise<Socket | null> {
    const { server, token } = this;
    const call = { token, body: JSON.stringify({ read_only: !this.feed.mayAct }), signal, retryForMs: 0 };
    const ticket = token && (await server.json<{ ticket: string }>("POST", "/v1/stream-tickets", call)).ticket;
    const url = withQuery(`${server.url.replace(/^http/, "ws")}${this.feed.path}/socket`, {
      ...this.feed.query(),
      ticket,
      lang: server.settings.language, // a socket's handshake takes no headers
    });
    try {
      const { WebSocket } = server.settings;
      return WebSocket ? new Socket(new WebSocket(url), server, hear, () => this.feed.isInBackground(), signal) : null;
    } catch {
      return null; // some browsers throw at once when a page's policy forbids sockets
    }
  }

  private useStream(hear: Hear, signal: AbortSignal): Promise<void> {
    return readStream(this.server, withQuery(`${this.feed.path}/events`, this.feed.query()), this.token, hear, signal);
  }

  private async keepPolling(signal: AbortSignal): Promise<void> {
    for (let waitS = 0; !signal.aborted;) {
      const startedAt = Date.now();
      const count = await this.poll(waitS, signal);
      this.feed.connected("poll");
      if (this.feed.isInBackground()) {
        waitS = 0;
        await pause(BACKGROUND_POLL_MS, signal);
      } else {
        // A server that is shutting down answers a long poll at once.
        if (waitS && !count && Date.now() - startedAt < STEADY_AFTER_MS) await pause(backOffMs(2), signal);
        waitS = POLL_WAIT_S;
      }
    }
  }

  /** Gives the number of messages. */
  private async poll(waitS: number, signal: AbortSignal): Promise<number> {
    const path = withQuery(`${this.feed.path}/events`, { ...this.feed.query(), wait: waitS || null });
    const { items } = await this.server.json<{ items: Message[] }>("GET", path, {
      token: this.token,
      signal,
      retryForMs: 0,
    });
    const messages = (await this.feed.complete?.(items, signal)) ?? items;
    if (messages.length && !signal.aborted) this.feed.receive(messages);
    return messages.length;
  }

  /** Tries the best transport now and then, beside the one in use, and moves over once it works. */
  private async upgrade(): Promise<void> {
    const { upgradeAfterMs } = this.server.settings;
    this.isUpgrading = true;
    for (let waits = 1; this.rung > 0 && !this.signal.aborted; waits = Math.min(MOST_UPGRADE_WAITS, waits * 2)) {
      await pause(upgradeAfterMs * waits, this.signal);
      const trial = childOf(this.signal);
      const hear = () => {
        this.rung = this.strikes = 0;
        trial.abort();
        this.round.abort();
      };
      try {
        if (this.ladder[0] === "socket") await (await this.openSocket(hear, trial.signal))?.ended;
        else await this.useStream(hear, trial.signal);
      } catch {
        // The transport in use meets any lasting refusal too.
      }
      trial.abort();
    }
    this.isUpgrading = false;
  }
}
