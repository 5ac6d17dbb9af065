/** One stream of server-sent events. It is read with `fetch`, which unlike `EventSource` can send the token. */

import { unreachable } from "../errors.js";
import { parsed, type Server } from "../http/server.js";
import { Alarm, childOf } from "../waiting.js";

const SERVER_HEARTBEAT_MS = 15_000;

/** React Native's `fetch` gives a body only once it is whole. */
export function canStream(): boolean {
  // eslint-disable-next-line no-restricted-globals
  return typeof TextDecoder !== "undefined" && "body" in Response.prototype;
}

/** Calls `hear` with the messages of each piece that arrives, until the stream ends, breaks or falls silent. */
export async function readStream(
  server: Server,
  path: string,
  token: string | null,
  hear: (messages: object[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const reading = childOf(signal);
  const silence = new Alarm(() => reading.abort());
  silence.set(server.settings.linkTimeoutMs);
  try {
    const call = { token, headers: { accept: "text/event-stream" }, signal: reading.signal };
    const { response, error } = (await server.open("GET", path, call).catch(() => null)) ?? {};
    if (error) throw error;
    if (!response?.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) return;
    const reader = response.body.getReader();
    const decoder = new TextDecoder(); // eslint-disable-line no-restricted-globals
    let unfinished = "";
    for (;;) {
      const piece = await reader.read().catch(() => null);
      if (!piece || piece.done || signal.aborted) return;
      silence.set(SERVER_HEARTBEAT_MS + server.settings.linkTimeoutMs);
      const lines = (unfinished + decoder.decode(piece.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      hear(lines.filter((line) => line.startsWith("data:")).map((line) => messageOf(server, line.slice(5))));
    }
  } finally {
    silence.clear();
    reading.abort();
  }
}

function messageOf(server: Server, data: string): object {
  const body = parsed(data);
  if (!body || typeof body !== "object") throw unreachable();
  const { server_time, ...message }: { server_time?: string } = body;
  server.clock.note(server_time);
  return message;
}
