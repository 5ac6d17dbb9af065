"""Has the rules service follow a change of habits. A match stays on the list until it has, through any crash."""

import time
from collections.abc import Sequence

from meadhall.internal import InternalClient
from meadhall.streams.store import Unavailable
from meadhall_matchmaking.matches.known_matches import KnownMatch, has_ended
from meadhall_matchmaking.slow_play.habits import UNTOLD
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

EVERY_S = 1.0
ROUND_S = 1.5
"""Also the longest that a request goes on with its player's matches, before it leaves the rest to the background."""
_BATCH = 500
_TOLD = (204, 410)
"""404 is for a match that has yet to start, and from a rules service that has yet to be upgraded."""


def tell_some(lobby: Lobby, services: InternalClient) -> None:
    """Chosen at random, so that those which must wait starve no other."""
    tell(lobby, services, [match_id.decode() for match_id in lobby.store.redis.hrandfield(UNTOLD, _BATCH)])


def tell(lobby: Lobby, services: InternalClient, match_ids: Sequence[str]) -> None:
    if not match_ids:
        return
    stop_at, marks = time.monotonic() + ROUND_S, lobby.store.redis.hmget(UNTOLD, match_ids)
    matches = lobby.get_each([lobby_keys.match(match_id) for match_id in match_ids], KnownMatch)
    silent: set[str] = set()
    told: dict[str, str] = {}
    for match_id, mark, known in zip(match_ids, marks, matches, strict=True):
        if mark is not None and time.monotonic() < stop_at and _has_heard(services, known, silent):
            told[match_id] = mark.decode()

    def strike_off(tx: Transaction) -> None:
        for match_id, mark in told.items():
            if tx.ask("HGET", UNTOLD, match_id) == mark:
                tx.write("HDEL", UNTOLD, match_id)

    lobby.transact(strike_off)


def _has_heard(services: InternalClient, known: KnownMatch | None, silent: set[str]) -> bool:
    """`silent` gathers the games that do not answer, whose time-outs would hold up the rest."""
    if known is None or has_ended(known) or (about := known.progress or known.terms) is None:
        return True
    if about.game in silent:
        return False
    try:
        reply = services.rules(about.game, "POST", f"/internal/games/{about.game}/matches/{known.id}/habits")
    except Unavailable:
        # One that has yet to start is looked for in the archive too, whose silence says nothing of the others.
        if known.progress is not None:
            silent.add(about.game)
        return False
    return reply.status_code in _TOLD
