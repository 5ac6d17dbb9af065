/** A match as it goes on: each version once and in order, the match as it stands, and the player's moves. */

import { ApiError, isPassing, unreachable } from "./errors.js";
import { CONNECTING, Follower, type FollowerState, type FollowOptions, Listeners } from "./follower.js";
import { withQuery } from "./http/paths.js";
import type { Server } from "./http/server.js";
import { Link } from "./link/link.js";
import type { Game, Match, MatchVersion, PostedAction } from "./types.js";
import { backOffMs, childOf, onAbort, pause } from "./waiting.js";

/** The match moved on before the move arrived, as in a race, at a timeout, or by a move from another device. */
const TOO_LATE = ["stale_decision", "decision_answered", "match_finished", "seat_has_left"];

export interface MatchState<G extends Game = Game> extends FollowerState {
  /** The newest that is known. Null until it has been fetched. */
  readonly match: Match<G> | null;
  /** All that were heard, oldest first. `match` may be ahead of them for a moment. */
  readonly versions: readonly MatchVersion<G>[];
  /** Whether a move is on its way. */
  readonly isActing: boolean;
}

export interface MatchOptions<G extends Game = Game> extends FollowOptions {
  /** Types a bare `match_url`. A match of another game then fails with `wrong_game`. */
  game?: G | undefined;
  /** The last version that you have. By default all come, from the first. */
  after?: number | undefined;
  /** Looks at a finished match through this seat's eyes. */
  seat?: number | undefined;
}

export const NO_MATCH_YET = { ...CONNECTING, match: null, versions: [], isActing: false } as const;

type Message = { version: number; match?: Match };

export class LiveMatch<G extends Game = Game> extends Follower<MatchState<G>> {
  private readonly link: Link<Message>;
  private readonly news = new Listeners<void>();
  /** Outlasts the match's end, since the last move's answer may come after the last version. */
  private readonly commands = new AbortController();
  private heardUpTo: number;
  private unanswered = 0;

  /** Made by `client.follow`. */
  constructor(
    private readonly server: Server,
    private readonly token: string | null,
    /** The `match_url`. */
    readonly url: string,
    private readonly options: MatchOptions<G>,
    known: Match<G> | null,
  ) {
    super({ ...NO_MATCH_YET, match: known }, options.signal);
    this.heardUpTo = options.after ?? 0;
    this.link = new Link<Message>(
      server,
      token,
      {
        path: url,
        mayAct: true,
        query: () => ({ after: this.heardUpTo, seat: options.seat }),
        receive: (messages) => this.receive(messages),
        complete: (messages, signal) => this.withMatch(messages, signal),
        connected: (transport) => this.connected(transport),
        isInBackground: () => options.isInBackground?.() ?? false,
      },
      this.signal,
    );
    this.run().catch((error: unknown) => this.fail(error));
  }

  /** The newest that is known. Null until it has been fetched. */
  get match(): Match<G> | null {
    return this.state.match;
  }

  /** Narrows a match of any game to one game. */
  is<One extends G>(game: One): this is LiveMatch<One> {
    return isOfGame(this.url, game);
  }

  /** Calls the listener with each version, once and in order, beginning with those already heard. */
  onVersion(listener: (version: MatchVersion<G>) => void): () => void {
    let told = 0;
    const tell = () => {
      for (let next; (next = this.state.versions[told]);) {
        told += 1;
        listener(next as MatchVersion<G>);
      }
    };
    tell();
    return this.news.add(tell);
  }

  /**
   * Resolves once the move is on disk. It is sent until the server answers, and is played once however often it
   * arrives, since `decision` names the question that it answers. A refusal is thrown.
   */
  async act(action: PostedAction<G>, decision = this.current?.decision): Promise<Match<G>> {
    if (this.state.error) throw this.state.error;
    if (!decision && this.current?.result) throw new ApiError(409, "match_finished", "The match has ended.");
    if (!decision) throw new ApiError(409, "stale_decision", "You are not being asked to act.");
    this.unanswered += 1;
    this.change({ isActing: true });
    try {
      const move = { decision, action };
      if (!(await this.actBySocket(move))) await this.command("actions", move);
      return this.match as Match<G>;
    } finally {
      this.unanswered -= 1;
      this.change({ isActing: this.unanswered > 0 });
    }
  }

  resign(): Promise<Match<G>> {
    return this.command("resign");
  }

  /** Ends a live match in which a rival has never acted. */
  callOff(): Promise<Match<G>> {
    return this.command("call-off");
  }

  /**
   * Plays to the end, and gives the finished match once every version has been heard. `choose` is called whenever you
   * may act. If it gives nothing, it is called again at the next version.
   */
  async play(
    choose: (match: Match<G>) => PostedAction<G> | null | undefined | Promise<PostedAction<G> | null | undefined>,
  ): Promise<Match<G>> {
    for (let seen = 0; ;) {
      await this.until(() => this.hasHeardAll || (this.current?.decision && this.current.version > seen));
      const match = this.current as Match;
      if (this.hasHeardAll) return match as Match<G>;
      seen = match.version;
      const action = await choose(match as Match<G>);
      try {
        if (action) await this.act(action, match.decision);
      } catch (error) {
        const code = error instanceof ApiError ? error.code : "";
        if (!TOO_LATE.includes(code) && !(match.optional && code === "action_not_on_offer")) throw error;
      }
    }
  }

  wake(): void {
    this.link.wake();
  }

  /** Stops following. A move that is on its way throws, and may or may not have been played. */
  override close(): void {
    this.commands.abort();
    super.close();
  }

  /** The match without its game's types, which the compiler cannot see through while `G` is open. */
  private get current(): Match | null {
    return this.state.match as Match | null;
  }

  private get hasHeardAll(): boolean {
    return this.current?.status === "finished" && this.heardUpTo === this.current.version;
  }

  private async run(): Promise<void> {
    await null; // so that the caller can subscribe before anything happens
    const { game } = this.options;
    if (game && !isOfGame(this.url, game)) throw new ApiError(404, "wrong_game", `${this.url} is no match of ${game}.`);
    for (let failures = 1; !this.current; failures++) {
      try {
        this.take([], await this.fetch(this.signal));
      } catch (error) {
        if (!isPassing(error)) throw error;
        this.connected(null);
        await pause(backOffMs(failures, error.retryAfterS), this.signal);
      }
    }
    this.take([], undefined);
    await this.link.run();
  }

  private fetch(signal: AbortSignal): Promise<Match> {
    const path = withQuery(this.url, { seat: this.options.seat });
    return this.server.json("GET", path, { token: this.token, signal, retryForMs: 0 });
  }

  private async withMatch(messages: Message[], signal: AbortSignal): Promise<Message[]> {
    const last = messages[messages.length - 1];
    if (!last || last.version <= (this.current?.version ?? 0)) return messages;
    return [...messages.slice(0, -1), { ...last, match: await this.fetch(signal) }];
  }

  private receive(messages: Message[]): void {
    const fresh: Message[] = [];
    let newest: Match | undefined;
    for (const { match, ...message } of messages) {
      const expected = this.heardUpTo + fresh.length + 1;
      if (message.version > expected) throw unreachable(); // one was lost on the way, so resume from before it
      if (message.version === expected) fresh.push(message);
      newest = match ?? newest;
    }
    this.take(fresh, newest);
  }

  /** The feed and the replies race, and the later match wins. */
  private take(fresh: Message[], match: Match | undefined): void {
    if (this.isOver) return;
    const isNewer = match && match.version > (this.current?.version ?? 0);
    this.heardUpTo += fresh.length;
    if (isNewer || fresh.length) {
      const versions = fresh.length ? [...this.state.versions, ...fresh] : this.state.versions;
      this.change({ versions, ...(isNewer && { match }) } as Partial<MatchState<G>>);
    }
    fresh.forEach(() => this.news.tell()); // once for each, so that a listener which throws misses no other
    if (this.hasHeardAll) super.close();
  }

  /** False if the move has yet to be sent by HTTP, because no socket works or this one gave no lasting answer. */
  private async actBySocket(move: object): Promise<boolean> {
    if (!this.link.socket) return false;
    try {
      await this.link.socket.ask({ type: "act", ...move });
      return true;
    } catch (error) {
      if (!isPassing(error)) throw error;
      if (error.status) await pause(backOffMs(1, error.retryAfterS), this.signal);
      return false;
    }
  }

  private async command(name: string, body?: object): Promise<Match<G>> {
    const sending = childOf(this.options.signal);
    const release = onAbort(this.commands.signal, () => sending.abort());
    const call = { token: this.token, body: JSON.stringify(body), signal: sending.signal, retryForMs: Infinity };
    try {
      const match = await this.server.json<Match>("POST", `${this.url}/${name}`, call);
      this.take([], match);
      return (this.match ?? match) as Match<G>;
    } catch (error) {
      throw this.state.error ?? error;
    } finally {
      release();
      sending.abort();
    }
  }
}

const isOfGame = (url: string, game: string) => url.startsWith(`/v1/games/${game}/`);
