export type Transport = "socket" | "stream" | "poll";

/** As much of a WebSocket as the client uses. Its handlers are `unknown`, since each platform types them otherwise. */
export interface SocketLike {
  onopen: unknown;
  onmessage: unknown;
  onerror: unknown;
  onclose: unknown;
  send(text: string): void;
  close(): void;
  /** Node's `ws` can let go without waiting for the peer. */
  terminate?(): void;
}

export interface ClientOptions {
  /** Of a player who has registered before. */
  token?: string | null | undefined;
  /** Of labels, events' texts and refusals, such as "fr". Without it a browser asks for its own, and Node gets English. */
  language?: string | undefined;
  /** Called when the server no longer knows a token, as after signing out on another device. */
  onTokenRefused?: (token: string) => void;
  /** For how long a request is repeated before it throws. Moves, and whatever is followed, never give up. */
  retryForMs?: number;
  /** How long a request may take, beyond its `wait`, before it counts as lost. */
  requestTimeoutMs?: number;
  /** How long a socket or a stream may take to open, and a socket to answer, before it counts as dead. */
  linkTimeoutMs?: number;
  /** After how long a silence a socket is pinged. */
  pingAfterMs?: number;
  /** How long after falling back the best transport is first tried again. The wait doubles, up to ten times this. */
  upgradeAfterMs?: number;
  /** The ways to follow, best first. Those that the platform lacks are passed over. */
  transports?: readonly Transport[];
  /** In place of the platform's own. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** In place of the platform's own. */
  WebSocket?: new (url: string) => SocketLike;
}

export function settingsFrom(options: ClientOptions) {
  return {
    language: options.language,
    onTokenRefused: options.onTokenRefused,
    retryForMs: options.retryForMs ?? 60_000,
    requestTimeoutMs: options.requestTimeoutMs ?? 30_000,
    linkTimeoutMs: options.linkTimeoutMs ?? 10_000,
    pingAfterMs: options.pingAfterMs ?? 20_000,
    upgradeAfterMs: options.upgradeAfterMs ?? 30_000,
    transports: options.transports ?? ["socket", "stream", "poll"],
    fetch: options.fetch,
    WebSocket: options.WebSocket ?? (typeof WebSocket === "undefined" ? undefined : WebSocket),
  };
}

export type Settings = ReturnType<typeof settingsFrom>;

export interface CallOptions {
  /** Aborting it makes the call throw. */
  signal?: AbortSignal | undefined;
  /** In place of the client's. 0 sends the request once. */
  retryForMs?: number | undefined;
}
