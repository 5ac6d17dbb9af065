/** The player's own events, across all games: each once and in order. */

import { CONNECTING, Follower, type FollowerState, type FollowOptions, Listeners } from "./follower.js";
import type { Server } from "./http/server.js";
import { Link } from "./link/link.js";
import type { PlayerEvent } from "./types.js";

export interface EventsOptions extends FollowOptions {
  /** The id of the last event that you have, or "0" for all that are kept. By default, those from now on. */
  after?: string | undefined;
  /** Without `after`: gives the events from this moment on, by `Date.now()`. */
  since?: number | undefined;
}

export class PlayerEvents extends Follower<FollowerState> {
  private readonly link: Link<PlayerEvent>;
  private readonly news = new Listeners<PlayerEvent>();
  private resumeAfter: string;
  private newest: string;
  /**
   * By this device's clock, until the first new event. The server's `after=latest` would lose whatever happens before
   * the connection opens, or between two connections, so old events are read too and passed over.
   */
  private since: number | null;
  /** The same moment by the server's clock. It never moves on, or a device whose clock is set back would lose news. */
  private sinceOnServer = Infinity;

  /** Made by `client.followEvents`. */
  constructor(
    private readonly server: Server,
    token: string | null,
    listener: (event: PlayerEvent) => void,
    { after = "latest", since = Date.now(), signal, isInBackground }: EventsOptions,
  ) {
    super(CONNECTING, signal);
    this.since = after === "latest" ? since : null;
    this.resumeAfter = this.newest = after === "latest" ? "0" : after;
    this.news.add(listener);
    this.link = new Link<PlayerEvent>(
      server,
      token,
      {
        path: "/v1/me",
        mayAct: false,
        query: () => ({ after: this.resumeAfter }),
        receive: (events) => events.forEach((event) => this.receive(event)),
        connected: (transport) => {
          if (transport) this.newFrom();
          this.connected(transport);
        },
        isInBackground: () => isInBackground?.() ?? false,
      },
      this.signal,
    );
    this.link.run().catch((error: unknown) => this.fail(error));
  }

  wake(): void {
    this.link.wake();
  }

  private receive(event: PlayerEvent): void {
    this.resumeAfter = event.id;
    if (event.type !== "events_missed") {
      // After `events_missed` the server starts again from the oldest event that it has.
      if (!isLater(event.id, this.newest)) return;
      this.newest = event.id;
      if (Date.parse(event.at) < this.newFrom()) return;
      this.since = null;
    }
    if (!this.isOver) this.news.tell(event);
  }

  /** The server's time from which an event is new. Call it only once the server has answered. */
  private newFrom(): number {
    if (this.since === null) return -Infinity;
    return (this.sinceOnServer = Math.min(this.sinceOnServer, this.since + this.server.clock.offsetMs));
  }
}

/** An id is two numbers with a dash between them. */
function isLater(id: string, other: string): boolean {
  const [time = 0, count = 0] = id.split("-").map(Number);
  const [otherTime = 0, otherCount = 0] = other.split("-").map(Number);
  return time > otherTime || (time === otherTime && count > otherCount);
}
