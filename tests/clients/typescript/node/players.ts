import assert from "node:assert/strict";
import type { TestContext } from "node:test";

import { ApiError, Client, type ClientOptions, type FollowerState, type Match } from "meadhall-client";

import { Proxy, SERVER } from "./proxy.js";

export const KA = "king-and-assassins";
export const END_TURN = { type: "end_turn" } as const;

export async function player(name: string, url = SERVER, options: ClientOptions = {}): Promise<Client> {
  const client = new Client(url, options);
  await client.register(name);
  return client;
}

/** Ada, behind a proxy, is the king. Bo has hidden the assassins, so it is her turn, in version 2. */
export async function kingsTurn(test: TestContext, options: ClientOptions = {}) {
  const proxy = await Proxy.start(test);
  const [ada, bo] = await Promise.all([player("Ada", proxy.url, options), player("Bo")]);
  const table = await ada.createTable({ game: KA, seats: ["me", "open"] });
  await bo.joinTable(table.id);
  const address = await ada.awaitMatch(table);
  const rival = bo.follow(address, { signal: ending(test) });
  await rival.until(({ match }) => match);
  await rival.act({ type: "choose_assassins", citizens: ["citizen-1", "citizen-2", "citizen-3"] });
  return { proxy, ada, bo, rival, address, follow: () => ada.follow(address, { signal: ending(test) }) };
}

export function ending(test: TestContext): AbortSignal {
  const controller = new AbortController();
  test.after(() => controller.abort());
  return controller.signal;
}

export const over = (transport: string) => (state: FollowerState) => state.transport === transport;

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export const refused = (status: number, code: string) => (error: unknown) => {
  assert.ok(error instanceof ApiError, String(error));
  assert.deepEqual([error.status, error.code], [status, code]);
  return true;
};

/** If nobody moves, the assassins win when the fifteen cards have run out. */
export const passing = (match: Match<typeof KA>) => match.actions.find(({ type }) => type === "end_turn");

export async function eventually(holds: () => unknown): Promise<void> {
  const deadline = performance.now() + 60_000;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${String(holds)}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
