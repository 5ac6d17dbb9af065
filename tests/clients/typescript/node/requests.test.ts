import assert from "node:assert/strict";
import type { ServerResponse } from "node:http";
import { describe, it } from "node:test";

import { Client, dataOf } from "meadhall-client";

import { ending, eventually, KA, player, refused } from "./players.js";
import { Proxy, SERVER } from "./proxy.js";

const HOUR_MS = 3_600_000;

function answer(reply: ServerResponse, status: number, headers: Record<string, string>, body: object = {}) {
  return reply.writeHead(status, { "Content-Type": "application/json", ...headers }).end(JSON.stringify(body));
}

describe("a request", { concurrency: true }, () => {
  it("whose reply is lost makes one thing", async (test) => {
    const proxy = await Proxy.start(test);
    proxy.losesReplyTo = ({ method }) => method === "POST" && proxy.seen.length % 2 === 1;

    const ada = await player("Ada", proxy.url);
    const body = { game: KA, seats: ["me", "open"] } satisfies Parameters<Client["createTable"]>[0];
    const table = await dataOf(ada.api.POST("/v1/tables", { body }));

    const keys = proxy.seen.map(({ headers }) => headers["idempotency-key"]);
    assert.deepEqual([keys.length, new Set(keys).size], [4, 2]);
    const tables = await ada.all(dataOf(ada.api.GET("/v1/me/tables")));
    assert.deepEqual(
      tables.map(({ id }) => id),
      [table.id],
    );
  });

  for (const status of [429, 503]) {
    it(`is sent again after a ${status}, and no sooner than Retry-After`, async (test) => {
      const proxy = await Proxy.start(test);
      const times: number[] = [];
      proxy.intercept = (_, reply) => times.push(Date.now()) === 1 && answer(reply, status, { "Retry-After": "1" });

      await dataOf(new Client(proxy.url).api.GET("/v1/games"));

      assert.equal(times.length, 2);
      assert.ok((times[1] ?? 0) - (times[0] ?? 0) >= 1000);
    });
  }

  it("is refused at once if the wait would be too long", async (test) => {
    const proxy = await Proxy.start(test);
    proxy.intercept = (_, reply) => answer(reply, 429, { "Retry-After": "300" }, { code: "too_many_sign_ins" });

    const signingIn = new Client(proxy.url).signIn({ username: "ada", password: "a long winter" });

    await assert.rejects(signingIn, { status: 429, code: "too_many_sign_ins", retryAfterS: 300, isPassing: true });
    assert.equal(proxy.seen.length, 1);
  });

  it("that hangs is sent again, and one that is never answered throws", async (test) => {
    const proxy = await Proxy.start(test);
    proxy.intercept = () => true;
    const client = new Client(proxy.url, { requestTimeoutMs: 50, retryForMs: 0 });
    await assert.rejects(client.api.GET("/v1/games"), refused(0, "unreachable"));

    const leaving = new AbortController();
    const asking = client.request("GET", "/v1/tables", undefined, { retryForMs: Infinity, signal: leaving.signal });
    await eventually(() => proxy.asked("/v1/tables").length >= 2);
    leaving.abort();
    await assert.rejects(asking, { name: "AbortError" });
  });

  it("that is refused gives the problem, and is not repeated", async (test) => {
    const proxy = await Proxy.start(test);
    const client = new Client(proxy.url);

    assert.equal((await client.api.GET("/v1/me")).error?.code, "token_required");
    await assert.rejects(dataOf(client.api.GET("/v1/me")), refused(401, "token_required"));
    await assert.rejects(client.register(" "), refused(422, "invalid_request"));
    assert.equal(proxy.seen.length, 3);
    await assert.rejects(client.request("GET", "v1/me"), TypeError);
    assert.throws(() => new Client("localhost:8000"), TypeError);
  });

  it("sets the clock, unless the reply may come from a cache", async (test) => {
    const proxy = await Proxy.start(test);
    const client = new Client(proxy.url);
    for (const [hours, caching, expected] of [
      [2, "no-store", 2],
      [-5, "public, max-age=31536000", 2],
      [-3, "no-store", -3],
    ] as const) {
      const time = () => new Date(Date.now() + hours * HOUR_MS).toISOString();
      proxy.intercept = (_, reply) => answer(reply, 200, { "X-Server-Time": time(), "Cache-Control": caching });
      await client.api.GET("/v1/games");
      assert.equal(Math.round((client.now() - Date.now()) / HOUR_MS), expected);
    }
  });

  it("may give pages, a file or nothing", async () => {
    const ada = await player("Ada");
    for (let count = 0; count < 3; count++) await ada.createTable({ game: KA, seats: ["me", "bot:random"] });
    const firstPage = () => dataOf(ada.api.GET("/v1/me/matches", { params: { query: { limit: 1 } } }));
    await eventually(async () => (await ada.all(firstPage())).length === 3);

    const query = { format: "csv", game: KA } as const;
    assert.match(await dataOf(ada.api.GET("/v1/stats/matches", { params: { query }, parseAs: "text" })), /^\w+,\w+/);
    assert.equal((await ada.api.DELETE("/v1/me")).response.status, 204);
  });
});

describe("the way to a match", { concurrency: true }, () => {
  it("leads through the queue", async (test) => {
    const terms = { game: KA, players: 2, clock: { per_decision_s: 4321 } } as const;
    const [ada, bo] = await Promise.all([player("Ada"), player("Bo")]);

    const waiting = ada.awaitMatch(await ada.queue(terms));
    const found = await bo.awaitMatch(await bo.queue(terms));

    assert.deepEqual(await waiting, found);
    const { match } = await ada.follow(found, { signal: ending(test) }).until((state) => state.match);
    assert.ok(match?.rated);
    assert.ok((await ada.catalogue(match)).maps);
  });

  it("leads through a code, on a second device", async () => {
    const [ada, bo] = await Promise.all([player("Ada"), player("Bo")]);
    const login = { username: `bo-${Date.now()}`, password: "a long winter" };
    await dataOf(bo.api.PUT("/v1/me/password", { body: login }));
    const phone = new Client(SERVER);
    await phone.signIn(login);
    const table = await ada.createTable({ game: KA, seats: ["me", "open"], private: true });

    const joined = await phone.joinTable({ invitation_code: table.invitation_code ?? "" });

    assert.equal(joined.seats[1]?.name, "Bo");
    assert.deepEqual(await phone.awaitMatch(joined), await ada.awaitMatch(table));
  });

  it("ends when the table is cancelled", async () => {
    const ada = await player("Ada");
    const table = await ada.createTable({ game: KA, seats: ["me", "open"] });
    await Promise.all([
      assert.rejects(ada.awaitMatch(table), refused(409, "table_cancelled")),
      ada.request("DELETE", `/v1/tables/${table.id}`),
    ]);
  });
});
