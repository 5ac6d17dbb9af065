"""Erases deleted players' data and resigns them. A player stays among the leavers until all of that is done."""

import time

import structlog

from meadhall.internal import InternalClient
from meadhall.streams.store import Unavailable, is_unavailable
from meadhall_matchmaking import personal_data, scheduler
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.matches.known_matches import KnownMatch
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

EVERY_S = 1.0
_BATCH = 50
_WARN_EVERY_S = 60
_OUT = (204, 410)
"""410 is for a match that could not be replayed, and was called off."""
log = structlog.get_logger()


class Resigner:
    def __init__(self, lobby: Lobby, services: InternalClient) -> None:
        self._lobby, self._services = lobby, services
        self._unanswered: set[tuple[str, bool]] = set()
        """Not asked again in this round, since time-outs would hold up the rest: by game, and by whether the match
        has started, because one that has not is looked for in the archive too.
        """
        self._warned_at = time.monotonic()

    def resign_some(self) -> None:
        """Chosen at random, so that those who must wait starve nobody."""
        self._unanswered.clear()
        for player in self._lobby.store.redis.hrandfield(lobby_keys.LEAVERS, _BATCH):
            try:
                self.resign(player.decode())
            except Exception as error:
                if is_unavailable(error):
                    raise
                log.exception("a deleted player cannot be resigned", player=player.decode())

    def resign(self, player: str) -> None:
        lobby = self._lobby
        mark = lobby.store.redis.hget(lobby_keys.LEAVERS, player)
        # Once their tickets and tables are gone, no further match can be arranged for them.
        scheduler.do(lobby, player)
        personal_data.erase(lobby, player)
        match_ids = lobby.store.redis.smembers(lobby_keys.running_of(player))
        matches = lobby.get_all([lobby_keys.match(match_id.decode()) for match_id in match_ids], KnownMatch)
        still_in = [known for known in matches if not self._gets_out_of(known, player)]

        def finish(tx: Transaction) -> None:
            if tx.ask("HGET", lobby_keys.LEAVERS, player).encode() == mark:
                tx.write("HDEL", lobby_keys.LEAVERS, player)

        if not still_in:
            lobby.transact(finish)

    def _gets_out_of(self, known: KnownMatch, player: str) -> bool:
        about = known.progress or known.terms
        if about is None or not known_matches.still_seats(known, player):
            return True
        if (kind := (about.game, known.progress is not None)) in self._unanswered:
            return False
        path = f"/internal/games/{about.game}/matches/{known.id}/resign"
        try:
            status = self._services.rules(about.game, "POST", path, json={"player": player}).status_code
        except Unavailable as error:
            self._unanswered.add(kind)
            self._warn(known, str(error))
            return False
        # 404 is for a match that has yet to start, and from a rules service that has yet to be upgraded.
        if status not in _OUT and known.progress is not None:
            self._warn(known, f"the rules service answers {status}")
        return status in _OUT

    def _warn(self, known: KnownMatch, cause: str) -> None:
        if time.monotonic() - self._warned_at > _WARN_EVERY_S:
            self._warned_at = time.monotonic()
            log.warning("a deleted player's resignation waits", match=known.id, cause=cause)
