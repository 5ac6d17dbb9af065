import { Client, type Game } from "meadhall-client";

const client = new Client(process.env["SERVER"] ?? "");
await client.register("Ada");
const table = await client.createTable({
  game: "sealed-bids",
  seats: ["me", "bot:random"],
  options: { ties_cancel: true },
});
const live = client.follow(await client.awaitMatch(table));
const bids: number[] = [];
const end = await live.play((match) => {
  const card = Math.max(...(match.view.hands[0] ?? []));
  bids.push(card);
  return { type: "bid", card };
});
console.log(JSON.stringify({ bids, status: end.status, prizes: (await client.catalogue(end)).prizes }));

export async function refusedByTheCompiler(): Promise<Game> {
  // @ts-expect-error no game has this action
  await live.act({ type: "nonsense" });
  // @ts-expect-error a card is a number
  await live.act({ type: "bid", card: "ace" });
  // @ts-expect-error a field of Walhalla's view
  void end.view.fjords;
  // @ts-expect-error this server does not have it
  return "through-the-ages";
}
