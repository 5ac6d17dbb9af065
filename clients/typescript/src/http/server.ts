/** Requests to one server. Every request of the API is safe to repeat, so a lost one is simply sent again. */

import { abortError, ApiError, refusal, unreachable } from "../errors.js";
import type { CallOptions, Settings } from "../options.js";
import { Alarm, backOffMs, childOf, pause } from "../waiting.js";
import { ServerClock } from "./clock.js";
import { idempotencyKey } from "./idempotency.js";
import { waitMsOf } from "./paths.js";

export interface Call extends CallOptions {
  token: string | null;
  /** By names in lower case. */
  headers?: Record<string, string>;
  body?: string | undefined;
}

/** `text` is null if the body is not JSON. It is then still unread, since it may be a long download. */
export interface Reply {
  response: Response;
  text: string | null;
  error: ApiError | null;
}

export class Server {
  readonly clock = new ServerClock();
  readonly url: string;

  constructor(
    url: string,
    readonly settings: Settings,
  ) {
    if (!/^https?:\/\/[^/]/.test(url)) throw new TypeError(`The server's address must begin with http(s)://: ${url}`);
    this.url = url.replace(/\/+$/, "");
  }

  /** The reply's JSON, or null if it is empty. A refusal is thrown. */
  async json<Body>(method: string, path: string, call: Call): Promise<Body> {
    const { response, text, error } = await this.send(method, path, call);
    if (error) throw error;
    const body = parsed(text ?? (await response.text()));
    if (body === undefined) throw new ApiError(response.status, "not_json", `${this.url}${path} gave no JSON.`);
    return body as Body;
  }

  /** Repeats the request while that may help, and gives the last reply. It throws only if there was none. */
  async send(method: string, path: string, call: Call): Promise<Reply> {
    // Joined to the address, anything else could name another host, which would then get the token.
    if (!path.startsWith("/")) throw new TypeError(`Expected a path that begins with a slash: ${path}`);
    const key = method === "POST" && idempotencyKey(path);
    const headers = {
      ...(call.body !== undefined && { "content-type": "application/json" }),
      ...(key && { "idempotency-key": key }),
      ...call.headers,
    };
    let giveUpAt: number | undefined;
    for (let failures = 1; ; failures++) {
      const reply = await this.attempt(method, path, { ...call, headers });
      if (reply && !reply.error?.isPassing) return reply;
      giveUpAt ??= Date.now() + (call.retryForMs ?? this.settings.retryForMs);
      const pauseMs = backOffMs(failures, reply?.error?.retryAfterS);
      if (Date.now() + pauseMs > giveUpAt) {
        if (reply) return reply;
        throw unreachable();
      }
      await pause(pauseMs, call.signal);
    }
  }

  /** Sends the request once, with no time limit, and reads the body only if it is JSON or a refusal. */
  async open(method: string, path: string, { token, headers, body, signal }: Call): Promise<Reply> {
    const askedAt = Date.now();
    const { fetch: send = fetch, language } = this.settings;
    const response = await send(this.url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(language && { "accept-language": language }),
        ...headers,
      },
      ...(body !== undefined && { body }),
      ...(signal && { signal }),
    });
    const mayBeCached = /max-age=[1-9]/.test(response.headers.get("cache-control") ?? "");
    if (!mayBeCached) this.clock.note(response.headers.get("x-server-time"), askedAt);
    const isJson = /[/+]json\b/.test(response.headers.get("content-type") ?? "");
    const text = isJson || response.status === 204 || response.status >= 400 ? await response.text() : null;
    if (response.status < 400) return { response, text, error: null };
    const error = refusal(response.status, parsed(text ?? ""), response.headers.get("retry-after"));
    if (token && error.code === "invalid_token") this.settings.onTokenRefused?.(token);
    return { response, text, error };
  }

  /** Null if the request or its reply was lost. */
  private async attempt(method: string, path: string, call: Call): Promise<Reply | null> {
    if (call.signal?.aborted) throw abortError(call.signal);
    const attempt = childOf(call.signal);
    const timeout = new Alarm(() => attempt.abort());
    timeout.set(this.settings.requestTimeoutMs + waitMsOf(path));
    let reply: Reply | null = null;
    try {
      reply = await this.open(method, path, { ...call, signal: attempt.signal });
    } catch {
      if (call.signal?.aborted) throw abortError(call.signal);
    } finally {
      timeout.clear();
      if (reply?.text !== null) attempt.abort();
    }
    return reply;
  }
}

/** Undefined if the text is not JSON. */
export function parsed(text: string): unknown {
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    return undefined;
  }
}
