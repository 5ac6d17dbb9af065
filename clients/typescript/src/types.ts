/** Names for the generated types. They follow the server that `meadhall-types` was run against, if it was. */

import type * as builtIn from "./generated/api.js";

/** The file that `meadhall-types` writes adds `paths` and `components` to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Register {}

export type Paths = Register extends { paths: infer Own extends object } ? Own : builtIn.paths;

/** Every schema of the OpenAPI document, by its name. */
export type Schemas = Register extends { components: { schemas: infer Own } } ? Own : builtIn.components["schemas"];

/** The id of a game, such as "walhalla". */
export type Game = Schemas["Match"]["game"];

/** A game's name, numbers of players and options. */
export type GameDescription = Omit<Schemas["Game"], "id"> & { id: Game };

type Of<G extends Game, Name extends string> = G extends Game ? Schemas[`${G}.${Name}` & keyof Schemas] : never;

/** Without a game, each of these is a union over all games. A match narrows by its `game`. */
export type Match<G extends Game = Game> = Of<G, "Match">;
export type View<G extends Game = Game> = Of<G, "View">;
/** As it is offered, with `label` and `info`. */
export type Action<G extends Game = Game> = Of<G, "Action">;
/** As it is played. An offered one fits. */
export type PostedAction<G extends Game = Game> = Of<G, "PostedAction">;
export type GameEvent<G extends Game = Game> = Of<G, "Event">;
export type Step<G extends Game = Game> = Of<G, "Step">;
export type Catalogue<G extends Game = Game> = Of<G, "Catalogue">;
export type Options<G extends Game = Game> = Of<G, "Options">;
export type MatchVersion<G extends Game = Game> = G extends Game
  ? Omit<Of<G, "MatchVersion">, "match" | "server_time">
  : never;

export type PlayerEvent = Schemas["PlayerEvent"];
/** A player's time away, and what is left of their allowance. */
export type Away = Schemas["Away"];

type Json<Holder> = NonNullable<Holder> extends { content: { "application/json": infer Body } } ? Body : never;
type Posted<Path extends keyof Paths> = Paths[Path] extends { post: { requestBody?: infer Body } } ? Json<Body> : never;
type Created<Path extends keyof Paths> = Paths[Path] extends { post: { responses: { 201: infer Reply } } }
  ? Json<Reply>
  : never;

/** A player, with their new token. */
export type SignedIn = Created<"/v1/players">;
export type Credentials = Posted<"/v1/tokens">;
export type Registration = Posted<"/v1/players">;

export type Table<G extends Game = Game> = Of<G, "Table">;
export type NewTable<G extends Game = Game> = Of<G, "NewTable">;
export type Ticket<G extends Game = Game> = Of<G, "Ticket">;
export type NewTicket<G extends Game = Game> = Of<G, "NewTicket">;

export interface MatchAddress<G extends Game = Game> {
  game: G;
  match_url: string;
}
