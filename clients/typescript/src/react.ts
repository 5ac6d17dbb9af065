/** Hooks for React 18 and later, on the web and in React Native. */

import { useCallback, useEffect, useMemo, useRef, useSyncExternalStore } from "react";

import { type Followable, urlOf } from "./addresses.js";
import type { Client } from "./client.js";
import { ApiError } from "./errors.js";
import { CONNECTING, type Follower, type FollowerState } from "./follower.js";
import { type LiveMatch, type MatchOptions, type MatchState, NO_MATCH_YET } from "./live-match.js";
import type { PlayerEvents } from "./player-events.js";
import type { Game, Match, PlayerEvent, PostedAction } from "./types.js";

export interface UseMatch<G extends Game = Game> extends MatchState<G> {
  /** Answers the decision that was rendered, so a click on an outdated board is refused and never misplayed. */
  act: (action: PostedAction<G>) => Promise<Match<G>>;
  /** For `resign`, `callOff` and `wake`. Null until the component has mounted. */
  live: LiveMatch<G> | null;
}

const NO_MATCH = { ...NO_MATCH_YET, connection: "closed" } as const;
const NO_PLAYER = { ...CONNECTING, connection: "closed" } as const;

/** Follows the match while the component is mounted. With null it follows nothing. */
export function useMatch<G extends Game = Game>(
  client: Client,
  match: Followable<G> | null | undefined,
  { game, after, seat }: Pick<MatchOptions<G>, "game" | "after" | "seat"> = {},
): UseMatch<G> {
  const url = match ? urlOf(match) : null;
  const store = useMemo(
    () =>
      url
        ? storeOf<MatchState<G>, LiveMatch<G>>(NO_MATCH_YET, () => client.follow(url, { game, after, seat }))
        : storeOf<MatchState<G>, LiveMatch<G>>(NO_MATCH, null),
    [client, client.token, url, game, after, seat],
  );
  const state = useSyncExternalStore(store.subscribe, store.read, store.first);
  const decision = (state.match as Match | null)?.decision ?? null;
  const act = useCallback(
    (action: PostedAction<G>) =>
      store.follower?.act(action, decision) ??
      Promise.reject(new ApiError(409, "stale_decision", "No match is being followed.")),
    [store, decision],
  );
  return useMemo(() => ({ ...state, act, live: store.follower }), [state, act, store]);
}

/** Calls the listener with each new event of the player's, while the component is mounted and `client` has a token. */
export function usePlayerEvents(client: Client, listener: (event: PlayerEvent) => void): FollowerState {
  const newest = useRef(listener);
  const mountedAt = useRef(Date.now()).current;
  useEffect(() => {
    newest.current = listener;
  });
  const store = useMemo(() => {
    if (!client.token) return storeOf<FollowerState, PlayerEvents>(NO_PLAYER, null);
    // Whoever has just signed in may open a table before the render that tells us of their token.
    const { token, at = 0 } = client.signedIn ?? {};
    const since = token === client.token && at >= mountedAt ? at : undefined;
    const start = () => client.followEvents((event) => newest.current(event), { since });
    return storeOf<FollowerState, PlayerEvents>(CONNECTING, start);
  }, [client, client.token, mountedAt]);
  return useSyncExternalStore(store.subscribe, store.read, store.first);
}

/** It connects when React subscribes and never while rendering, since React may repeat a render or throw it away. */
function storeOf<State extends FollowerState, Own extends Follower<State>>(first: State, start: (() => Own) | null) {
  const store = {
    follower: null as Own | null,
    first: () => first,
    read: (): State => store.follower?.state ?? first,
    subscribe: (changed: () => void) => {
      const follower = (store.follower = start?.() ?? null);
      const stop = follower?.subscribe(changed);
      return () => {
        stop?.();
        follower?.close();
        store.follower = null;
      };
    },
  };
  return store;
}
