/** Plays a match in a worker that has only what React Native has. */

import { given, report } from "./native-globals.js";

import { Client, dataOf } from "meadhall-client";

async function play(options) {
  const client = new Client(given.server, options);
  await client.register("Åsa");
  const heard = new Promise((resolve) => {
    const events = client.followEvents(({ type }) => type === "match_ended" && resolve(events.close()));
  });
  const body = { game: "king-and-assassins", seats: ["me", "bot:random"] };
  const live = client.follow(await client.awaitMatch(await dataOf(client.api.POST("/v1/tables", { body }))));
  const { transport } = await live.until(({ connection, match }) => connection === "live" && match.decision);
  const refusal = await live.act({ type: "nonsense" }).catch(({ code }) => code);
  let moves = 0;
  const end = await live.play(async () => (moves++ ? void (await live.resign()) : { type: "end_turn" }));
  await heard;
  const isWhole = live.state.versions.length === end.version;
  return { transport, refusal, isWhole, name: end.names[0], reason: end.result.reason };
}

class Blocked extends WebSocket {
  constructor() {
    super(`${given.server.replace("http", "ws")}/v1/no-socket-here`);
  }
}

const lacking = ["crypto", "TextDecoder", "ReadableStream", "EventSource", "DOMException", "structuredClone"];
Promise.all([play({}), play({ WebSocket: Blocked })]).then(
  (played) => report({ played, left: lacking.filter((name) => name in globalThis) }),
  (error) => report(error.stack),
);
