import { type Followable, urlOf } from "./addresses.js";
import { ApiError } from "./errors.js";
import { type Operations, operations } from "./http/operations.js";
import { withQuery } from "./http/paths.js";
import { Server } from "./http/server.js";
import { LiveMatch, type MatchOptions } from "./live-match.js";
import { type CallOptions, type ClientOptions, settingsFrom } from "./options.js";
import { type EventsOptions, PlayerEvents } from "./player-events.js";
import type {
  Away,
  Catalogue,
  Credentials,
  Game,
  GameDescription,
  Match,
  MatchAddress,
  NewTable,
  NewTicket,
  PlayerEvent,
  Registration,
  SignedIn,
  Table,
  Ticket,
} from "./types.js";
import { pause } from "./waiting.js";

/** Under the 30 s after which a live ticket lapses, and after which many proxies cut a silent request. */
const WAIT_S = 25;
const LEAST_ROUND_MS = 500;

interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** One player, or a spectator, at one server. */
export class Client {
  /** Set by `register` and `signIn`. Keep it: it is all that a guest has. What is followed keeps its first token. */
  token: string | null;
  /** Every operation of the API, as an openapi-fetch client: `client.api.GET("/v1/me")`. */
  readonly api: Operations;
  /** @internal The last `register` or `signIn`, and when it began by this device's clock. */
  signedIn: { token: string; at: number } | null = null;
  private readonly server: Server;

  /** `url` is such as "https://games.example.com". */
  constructor(url: string, options: ClientOptions = {}) {
    this.token = options.token ?? null;
    this.server = new Server(url, settingsFrom(options));
    this.api = operations(this.server, () => this.token);
  }

  /** The server's time in milliseconds. Count down to a `deadline` with this, and not with the device's clock. */
  now(): number {
    return this.server.clock.now();
  }

  /** Becomes a new guest. */
  register(name: string, more: Omit<Registration, "name"> = {}, options?: CallOptions): Promise<SignedIn> {
    return this.become(this.call("POST", "/v1/players", { name, ...more }, options));
  }

  signIn(credentials: Credentials, options?: CallOptions): Promise<SignedIn> {
    return this.become(this.call("POST", "/v1/tokens", credentials, options));
  }

  /** The games that the server has. */
  async games(options?: CallOptions): Promise<GameDescription[]> {
    return this.all(this.call<Page<GameDescription>>("GET", "/v1/games", undefined, options), options);
  }

  createTable<G extends Game>(terms: { game: G } & NewTable<G>, options?: CallOptions): Promise<Table<G>> {
    return this.call("POST", "/v1/tables", terms, options);
  }

  /** By its id, or a private one by its code. */
  joinTable(table: string | { invitation_code: string }, options?: CallOptions): Promise<Table> {
    if (typeof table !== "string") return this.call("POST", "/v1/tables/join", table, options);
    return this.call("POST", `/v1/tables/${encodeURIComponent(table)}/join`, undefined, options);
  }

  /** Enters the queue. */
  queue<G extends Game>(terms: { game: G } & NewTicket<G>, options?: CallOptions): Promise<Ticket<G>> {
    return this.call("POST", "/v1/queue", terms, options);
  }

  /** Waits, through any outage, until the match can be played. Throws `table_cancelled` or `ticket_cancelled`. */
  async awaitMatch<Place extends Table | Ticket>(
    place: Place,
    options?: CallOptions,
  ): Promise<MatchAddress<Place["game"]>> {
    const [kind, path] = "seats" in place ? ["table", "/v1/tables"] : ["ticket", "/v1/queue"];
    const asking = withQuery(`${path}/${place.id}`, { wait: WAIT_S });
    for (let now: Table | Ticket = place, askedAt = 0; ;) {
      if (now.match_url) return { game: place.game, match_url: now.match_url };
      if (now.status === "cancelled") {
        throw new ApiError(409, `${kind}_cancelled`, `The ${kind} was cancelled: ${now.reason}.`);
      }
      // A server that is shutting down answers at once.
      if (Date.now() - askedAt < LEAST_ROUND_MS) await pause(LEAST_ROUND_MS, options?.signal);
      askedAt = Date.now();
      now = await this.call("GET", asking, undefined, { retryForMs: Infinity, ...options });
    }
  }

  /** Stops the player's clocks in slow matches until then. Called again, it changes the return. */
  goAway(until: Date | string, options?: CallOptions): Promise<Away> {
    return this.call("PUT", "/v1/me/away", { until }, options);
  }

  comeBack(options?: CallOptions): Promise<Away> {
    return this.call("DELETE", "/v1/me/away", undefined, options);
  }

  /** Has the server play the only possible action in slow matches, which tells rivals that there was no other. */
  async setAutoPlay(on: boolean, options?: CallOptions): Promise<void> {
    await this.call(on ? "PUT" : "DELETE", "/v1/me/auto-play", undefined, options);
  }

  /** Follows a match until it ends or is closed, to play or to watch. */
  follow<G extends Game = Game>(match: Followable<G>, options: MatchOptions<G> = {}): LiveMatch<G> {
    const isCurrent = typeof match !== "string" && "latest_version" in match && match.version === match.latest_version;
    const known = isCurrent && options.seat === undefined ? (match as Match<G>) : null;
    return new LiveMatch(this.server, this.token, urlOf(match), options, known);
  }

  /** Follows the player's own events until it is closed. */
  followEvents(listener: (event: PlayerEvent) => void, options: EventsOptions = {}): PlayerEvents {
    return new PlayerEvents(this.server, this.token, listener, options);
  }

  /** The cards, maps and counts that a match is played with, or without `components` those of a new match. */
  async catalogue<G extends Game>(of: { game: G; components?: string }, options?: CallOptions): Promise<Catalogue<G>> {
    const path = withQuery(`/v1/games/${of.game}/components`, { hash: of.components });
    return (await this.call<{ catalogue: Catalogue<G> }>("GET", path, undefined, options)).catalogue;
  }

  /** The items of all pages of a list: `client.all(dataOf(client.api.GET("/v1/me/matches")))`. */
  async all<Item>(first: Page<Item> | Promise<Page<Item>>, options?: CallOptions): Promise<Item[]> {
    let page = await first;
    const items = [...page.items];
    while (page.next) {
      page = await this.call("GET", page.next, undefined, options);
      items.push(...page.items);
    }
    return items;
  }

  /** Calls a path that the server gave, or a route that the types do not know. A refusal is thrown. */
  request(method: string, path: string, body?: unknown, options?: CallOptions): Promise<unknown> {
    return this.call(method.toUpperCase(), path, body, options);
  }

  private call<Reply>(method: string, path: string, body: unknown, options?: CallOptions): Promise<Reply> {
    return this.server.json(method, path, { ...options, token: this.token, body: JSON.stringify(body) });
  }

  private async become(signingIn: Promise<SignedIn>): Promise<SignedIn> {
    const at = Date.now();
    const player = await signingIn;
    this.signedIn = { token: player.token, at };
    this.token = player.token;
    return player;
  }
}
