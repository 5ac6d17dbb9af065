/** One WebSocket, from its handshake to its end. */

import { refusal, unreachable } from "../errors.js";
import { parsed, type Server } from "../http/server.js";
import type { SocketLike } from "../options.js";
import { Alarm, onAbort } from "../waiting.js";

interface Frame {
  ack?: string | null;
  problem?: { status: number };
  server_time?: string;
}

interface Question {
  askedAt: number;
  resolve(): void;
  reject(error: unknown): void;
}

export class Socket {
  /** Resolves when it has ended, for whatever reason. It rejects with whatever `hear` throws. */
  readonly ended: Promise<void>;
  private end: (error?: unknown) => void = () => {};
  private hasEnded = false;
  private isOpen = false;
  private asked = 0;
  private readonly unanswered = new Map<string, Question>();
  private readonly quiet = new Alarm(() => this.ping());
  private readonly dead = new Alarm(() => this.end());

  /** `hear` gets the messages of each frame: one, or none if the frame is a bare answer. */
  constructor(
    private readonly socket: SocketLike,
    private readonly server: Server,
    private readonly hear: (messages: object[]) => void,
    private readonly isInBackground: () => boolean,
    signal: AbortSignal,
  ) {
    this.ended = new Promise((resolve, reject) => {
      this.end = (error) => {
        this.letGo();
        if (error) reject(error);
        else resolve();
      };
    });
    // Some proxies let the handshake through and nothing after it, so only a frame proves that the socket works.
    socket.onopen = () => {
      this.isOpen = true;
      this.ping();
    };
    socket.onmessage = ({ data }: { data: unknown }) => this.receive(data);
    socket.onclose = socket.onerror = () => this.end();
    this.dead.set(server.settings.linkTimeoutMs);
    const release = onAbort(signal, () => this.end());
    this.ended.then(release, release);
  }

  /** Resolves at the frame's ack. It rejects with the server's refusal, or as unreachable if the socket ends first. */
  ask(frame: { type: string }): Promise<void> {
    if (this.hasEnded || !this.isOpen) return Promise.reject(unreachable());
    const id = String(++this.asked);
    return new Promise((resolve, reject) => {
      this.socket.send(JSON.stringify({ ...frame, id }));
      this.unanswered.set(id, { askedAt: Date.now(), resolve, reject });
      if (!this.dead.isSet) this.dead.set(this.server.settings.linkTimeoutMs);
    });
  }

  ping(): void {
    const frame = { type: "ping", ...(this.isInBackground() && { background: true }) };
    this.ask(frame).catch(() => {}); // silence ends the socket, and the answer says nothing
  }

  private receive(data: unknown): void {
    if (this.hasEnded) return;
    const body = typeof data === "string" && parsed(data);
    if (!body || typeof body !== "object") return this.end();
    const { ack, problem, server_time, ...message }: Frame = body;
    const question = this.unanswered.get(ack ?? "");
    this.unanswered.delete(ack ?? "");
    this.server.clock.note(server_time, question?.askedAt);
    this.quiet.set(this.server.settings.pingAfterMs);
    if (this.unanswered.size) this.dead.set(this.server.settings.linkTimeoutMs);
    else this.dead.clear();
    try {
      this.hear("version" in message || "type" in message ? [message] : []);
    } catch (error) {
      question?.reject(error);
      return this.end(error);
    }
    if (problem) question?.reject(refusal(problem.status, problem));
    else question?.resolve();
  }

  private letGo(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.quiet.clear();
    this.dead.clear();
    const isSilent = this.unanswered.size > 0;
    for (const question of this.unanswered.values()) question.reject(unreachable());
    // A polite close waits for the peer, and a dead one would keep Node's process alive for half a minute.
    if (isSilent && this.socket.terminate) this.socket.terminate();
    else this.socket.close();
  }
}
