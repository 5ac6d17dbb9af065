import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { Client, dataOf, type PlayerEvent, type Transport } from "meadhall-client";

import { END_TURN, ending, eventually, KA, kingsTurn, over, passing, player, refused, upTo } from "./players.js";
import { Proxy, SERVER } from "./proxy.js";

const TRANSPORTS: Transport[] = ["socket", "stream", "poll"];

describe("a match", { concurrency: true }, () => {
  for (const transport of TRANSPORTS) {
    it(`gives each version once and in order over a ${transport} that keeps breaking`, async (test) => {
      const { proxy, rival, follow } = await kingsTurn(test, { transports: [transport] });
      const live = follow();
      const heard: number[] = [];
      live.onVersion(({ version }) => {
        heard.push(version);
        if (version % 12 === 0) proxy.cut();
      });
      const choose = async (match: Parameters<typeof passing>[0]) => {
        await live.until(over(transport));
        return passing(match);
      };

      const [end] = await Promise.all([live.play(choose), rival.play(passing)]);

      assert.deepEqual(end.result?.ranks, [2, 1]);
      assert.deepEqual(heard, upTo(2 + 15 * 2));
      assert.equal(live.state.connection, "closed");
    });

    it(`is told in the client's language over a ${transport}`, async (test) => {
      const { rival, follow } = await kingsTurn(test, { transports: [transport], language: "fr" });
      const live = follow();
      await live.until(over(transport));

      await rival.resign();

      for (const [reader, words] of [
        [live, "Bo abandonne."],
        [rival, "Bo resigns."],
      ] as const) {
        const { versions } = await reader.until(({ connection }) => connection === "closed");
        assert.equal(versions[2]?.events[0]?.text, words);
      }
    });
  }

  it("is played in every game", async (test) => {
    const ada = await player("Ada");
    for (const { id: game, min_players } of await ada.all(dataOf(ada.api.GET("/v1/games")))) {
      const seats = upTo(min_players).map((seat) => (seat === 1 ? "me" : "bot:random"));
      const table = await ada.request("POST", "/v1/tables", { game, seats });
      const live = ada.follow(await ada.awaitMatch(table as Parameters<Client["awaitMatch"]>[0]), {
        signal: ending(test),
      });
      const { match } = await live.until((state) => state.match?.decision && state.transport === "socket");
      assert.ok(match?.actions[0]);
      assert.ok((await live.act(match.actions[0])).version > match.version);
      const left = await live.resign();
      assert.deepEqual([left.game, left.seats[0]?.left], [game, "resignation"]);
    }
  });

  it("is played over the socket, which gets a new ticket each time and never the token", async (test) => {
    const { proxy, ada, follow } = await kingsTurn(test);
    const live = follow();
    await live.until(over("socket"));
    proxy.cut();
    await live.until(({ connection }) => connection === "reconnecting");
    await live.until(over("socket"));

    await assert.rejects(live.act({ type: "step", figure: "king", to: [0, 0] }), refused(422, "action_not_on_offer"));
    const match = await live.act(END_TURN);

    assert.deepEqual([match.version, match.decision], [3, null]);
    assert.equal(proxy.asked("/actions").length, 0);
    assert.equal(proxy.asked("/socket").length, 2);
    assert.ok(proxy.asked("/stream-tickets").length >= 2);
    assert.equal(proxy.asked(ada.token ?? "").length, 0);
  });

  it("plays a move once although its ack is lost", async (test) => {
    const { proxy, rival, follow } = await kingsTurn(test);
    const live = follow();
    await live.until(over("socket"));

    proxy.deafen();
    const acting = live.act(END_TURN);
    await rival.until(({ match }) => match?.decision && match.version === 3);
    await rival.act(END_TURN); // so that Ada could end a second turn
    assert.equal(live.state.isActing, true);
    proxy.cut();

    const match = await acting;
    assert.deepEqual([match.version, match.to_act, live.state.isActing], [4, [0], false]);
  });

  it("holds a move through an outage, and takes that for no fault of the socket's", async (test) => {
    const { proxy, follow } = await kingsTurn(test);
    const live = follow();
    const used = new Set<string | null>();
    live.subscribe(({ transport }) => used.add(transport));
    await live.until(over("socket"));

    proxy.isDown = true;
    proxy.cut();
    const acting = live.act(END_TURN);
    await eventually(() => proxy.asked("/stream-tickets").length >= 4);
    proxy.isDown = false;

    assert.equal((await acting).version, 3);
    live.wake();
    await live.until(({ connection }) => connection === "live");
    assert.deepEqual(used, new Set([null, "socket"]));
  });

  it("finds a dead link by pinging", async (test) => {
    const options = { pingAfterMs: 100, linkTimeoutMs: 2000, transports: ["socket"] } as const;
    const { proxy, rival, follow } = await kingsTurn(test, options);
    const live = follow();
    await live.until(over("socket"));

    proxy.deafen();
    await rival.resign();

    await live.until(({ match }) => match?.result);
  });

  it("falls back to a stream while sockets are refused, and then goes back", async (test) => {
    const { proxy, rival, follow } = await kingsTurn(test, { upgradeAfterMs: 100 });
    proxy.sockets = "refuse";
    const live = follow();
    await live.until(over("stream"));
    await live.act(END_TURN);
    await rival.until(({ match }) => match?.decision && match.version === 3);
    await rival.act(END_TURN);
    assert.equal((await live.until(({ versions }) => versions.length === 4)).transport, "stream");

    proxy.sockets = "pass";
    await live.until(over("socket"));
    await live.act(END_TURN);

    assert.deepEqual(
      live.state.versions.map(({ version }) => version),
      upTo(5),
    );
  });

  it("falls back to polls when sockets are mute and streams are held back", async (test) => {
    const { proxy, rival, follow } = await kingsTurn(test, { linkTimeoutMs: 500 });
    proxy.sockets = "mute";
    proxy.holdsStreamsBack = true;
    const live = follow();
    await live.until(over("poll"));

    await rival.resign();

    assert.equal((await live.until(({ match }) => match?.result)).match?.result?.reason, "resignation");
  });

  it("fails at a lasting refusal", async (test) => {
    const { ada, address } = await kingsTurn(test);
    const failure = (live: { until(holds: () => boolean): Promise<unknown> }) => live.until(() => false);

    await assert.rejects(failure(ada.follow(address, { after: 99 })), refused(409, "version_ahead"));
    await assert.rejects(failure(ada.follow(`/v1/games/${KA}/matches/m-0`)), refused(404, "match_not_found"));
    await assert.rejects(failure(ada.follow(address.match_url, { game: "walhalla" })), refused(404, "wrong_game"));
    await assert.rejects(failure(new Client(SERVER).followEvents(() => {})), refused(401, "token_required"));
  });

  it("fails when its token is revoked", async (test) => {
    const refusedTokens = new Set<string>();
    const { ada, follow } = await kingsTurn(test, { onTokenRefused: (token) => refusedTokens.add(token) });
    const live = follow();
    await live.until(over("socket"));
    const [token] = await ada.all(dataOf(ada.api.GET("/v1/tokens")));

    await ada.request("DELETE", `/v1/tokens/${token?.id}`);

    const { error } = await live.until(({ connection }) => connection === "failed");
    assert.ok(refused(401, "invalid_token")(error));
    await assert.rejects(live.act(END_TURN), refused(401, "invalid_token"));
    assert.deepEqual(refusedTokens, new Set([ada.token]));
  });

  it("gives up a move when it is closed, and shows a seat's view after the end", async (test) => {
    const { proxy, rival, address, follow } = await kingsTurn(test);
    const live = follow();
    await live.until(over("socket"));
    proxy.isDown = true;
    proxy.cut();
    const acting = live.act(END_TURN);
    live.close();
    await assert.rejects(acting, { name: "AbortError" });

    await rival.resign();
    const replay = new Client(SERVER).follow(address, { seat: 1, after: 1 });
    const { match, versions } = await replay.until(({ connection }) => connection === "closed");
    assert.deepEqual([match?.seat, versions.map(({ version }) => version)], [1, [2, 3]]);
  });
});

describe("a player's events", { concurrency: true }, () => {
  for (const transport of TRANSPORTS) {
    it(`come once each over a ${transport}, from the moment of asking`, async (test) => {
      const proxy = await Proxy.start(test);
      const ada = await player("Ada");
      const start = async () => ada.awaitMatch(await ada.createTable({ game: KA, seats: ["me", "bot:random"] }));
      const found = (events: PlayerEvent[]) =>
        events.flatMap((event) => (event.type === "match_found" ? [event.match_url] : []));
      const kept = async () => found(await ada.all(dataOf(ada.api.GET("/v1/me/events"))));
      await start();
      await eventually(async () => (await kept()).length === 1);
      await new Promise((resolve) => setTimeout(resolve, 5)); // times are in whole milliseconds

      proxy.isDown = true;
      const heard: PlayerEvent[] = [];
      const far = new Client(proxy.url, { token: ada.token, transports: [transport] });
      const events = far.followEvents((event) => heard.push(event), { signal: ending(test) });
      const wanted = [];
      for (const count of [1, 2]) {
        wanted.push((await start()).match_url);
        await eventually(async () => (await kept()).length === count + 1);
        proxy.isDown = false;
        events.wake();
        await eventually(() => found(heard).length >= count);
        proxy.isDown = true;
        proxy.cut();
      }

      assert.deepEqual(found(heard), wanted);
    });
  }
});

describe("a device whose clock is set", () => {
  for (const hours of [-1, 1]) {
    it(`by ${hours} hour still hears the news`, async (test) => {
      const ada = await player("Ada");
      const heard: PlayerEvent[] = [];
      const events = ada.followEvents((event) => heard.push(event), { signal: ending(test) });
      await events.until(({ connection }) => connection === "live");
      const { now } = Date;
      test.mock.method(Date, "now", () => now() + hours * 3_600_000);
      await ada.request("GET", "/v1/me"); // its answer shows the client that the clock has moved

      await ada.createTable({ game: KA, seats: ["me", "bot:random"] });

      await eventually(() => heard.some(({ type }) => type === "match_found"));
    });
  }
});
