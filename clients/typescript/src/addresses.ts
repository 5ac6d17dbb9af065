import type { Game, MatchAddress } from "./types.js";

/** A `match_url`, anything that has one, or the match itself. */
export type Followable<G extends Game = Game> =
  string | MatchAddress<G> | { match_url: string } | { game: G; id: string; version: number; latest_version: number };

export function urlOf(match: Followable): string {
  if (typeof match === "string") return match;
  return "match_url" in match ? match.match_url : `/v1/games/${match.game}/matches/${match.id}`;
}
