/** This is only compiled. Each `@ts-expect-error` fails the build if its line is accepted. */

import { type Client, dataOf, type Game, type Match, type PlayerEvent } from "meadhall-client";
import { useMatch } from "meadhall-client/react";

export async function oneGame(client: Client) {
  const table = await client.createTable({ game: "king-and-assassins", seats: ["me", "bot:easy"] });
  const live = client.follow(await client.awaitMatch(table));
  const match = await live.act({ type: "step", figure: "king", to: [1, 2] });
  // @ts-expect-error no game has this action
  await live.act({ type: "nonsense" });
  // @ts-expect-error an action of Walhalla's
  await live.act({ type: "decline" });
  // @ts-expect-error a field is missing
  await live.act({ type: "step", figure: "king" });
  // @ts-expect-error a field of Walhalla's view
  void match.view.fjords;
  // @ts-expect-error no such game
  await client.createTable({ game: "chess", seats: ["me"] });
  // @ts-expect-error an option of Walhalla's
  await client.createTable({ game: "king-and-assassins", seats: ["me"], options: { strips: "random" } });
  // @ts-expect-error a misspelt term
  await client.queue({ game: "walhalla", players: 3, bots_after: 5 });
  live.onVersion(({ events }) => {
    // @ts-expect-error no event of this game
    events.filter((event) => event.type === "nonsense");
    events.map((event): string => (event.type === "figure_moved" ? event.figure : event.text));
  });
  return match.view.figures.map((figure): string => figure.id);
}

export async function anyGame(client: Client, game: Game, event: PlayerEvent, match: Match) {
  await client.createTable({ game, seats: ["me", "open"] });
  for (const { id } of await client.games()) await client.createTable({ game: id, seats: ["me", "open"] });
  // @ts-expect-error not every event has a match
  client.follow(event);
  const live = client.follow(event.type === "your_turn" ? event : match);
  await live.play(({ actions }) => actions[0]);
  // @ts-expect-error no game has this action
  await live.act({ type: "nonsense" });
  // @ts-expect-error it is not narrowed
  void match.view.fjords;
  if (match.game === "walhalla") void [match.view.fjords, client.follow(match).match?.view.fjords];
  if (live.is("walhalla")) {
    void live.match?.view.fjords;
    await live.act({ type: "decline" });
    // @ts-expect-error an action of King & Assassins
    await live.act({ type: "step", figure: "king", to: [1, 2] });
  }
}

export async function operations(client: Client) {
  const name: string = (await dataOf(client.api.GET("/v1/me"))).name;
  // @ts-expect-error no such route
  await client.api.GET("/v1/nowhere");
  // @ts-expect-error a name is text
  await client.api.PATCH("/v1/me", { body: { name: 7 } });
  // @ts-expect-error no such field
  void (await dataOf(client.api.GET("/v1/me"))).nonsense;
  for (const listed of await client.all(dataOf(client.api.GET("/v1/me/matches")))) client.follow(listed);
  return name;
}

export function useWalhalla(client: Client, url: string) {
  const { match, act } = useMatch(client, url, { game: "walhalla" });
  // @ts-expect-error an action of King & Assassins
  void act({ type: "step", figure: "king", to: [1, 2] });
  // @ts-expect-error a field of King & Assassins' view
  void match?.view.figures;
  return match?.view.fjords;
}
