/** Every operation of the API through openapi-fetch, on top of our own retries. */

import createClient, { type Client } from "openapi-fetch";

import { refusal } from "../errors.js";
import type { Paths } from "../types.js";
import type { Server } from "./server.js";

export type Operations = Client<Paths, "application/json" | "application/problem+json">;

/** What a call of `client.api` gives. */
export interface Outcome {
  data?: unknown;
  error?: unknown;
  response: Response;
}

type DataOf<Call> = Call extends { data: infer Data } ? Data : never;

/** @internal */
export function operations(server: Server, token: () => string | null): Operations {
  async function send(request: Request): Promise<Response> {
    const headers: Record<string, string> = {};
    request.headers.forEach((value, name) => (headers[name] = value));
    // `Request` may have respelled the host, so the path is what follows the host and the server's own prefix.
    const path = withoutHost(request.url).slice(withoutHost(server.url).length);
    const call = { token: token(), headers, signal: request.signal, body: (await request.text()) || undefined };
    const { response, text } = await server.send(request.method, path, call);
    if (text === null) return response;
    const { status, statusText } = response;
    return new Response(text || null, { status, statusText, headers: response.headers });
  }
  return createClient({ baseUrl: server.url, fetch: send });
}

const withoutHost = (url: string) => url.replace(/^https?:\/\/[^/]*/, "");

/** The data of a call of `client.api`. A refusal is thrown as an `ApiError`. */
export async function dataOf<Call extends Outcome>(call: Promise<Call>): Promise<DataOf<Call>> {
  const { data, error, response } = await call;
  if (!response.ok) throw refusal(response.status, error, response.headers.get("retry-after"));
  return data as DataOf<Call>;
}
