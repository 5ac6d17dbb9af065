"""Finds the players who have news and are not looking. It runs in the web processes, which alone know who is."""

import random
from functools import partial

import structlog

from meadhall.moments import now_ms
from meadhall.players import online
from meadhall.streams.background import Background
from meadhall.streams.store import Contended, is_unavailable
from meadhall_matchmaking.notices import password_reset, telling
from meadhall_matchmaking.storage import reachable
from meadhall_matchmaking.storage.lobby import Lobby

EVERY_S = 1.0
_LEASED_AT_A_TIME = 200
_DOUBT_MS = int(1000 * (online.LINGER_S + 2 * online.CHANGES_EVERY_S))
"""A player still counts as looking for so long after they have gone."""
_RELOAD_MS = 5000
"""And for so long after that they may only be loading the page again, on a slow link."""
log = structlog.get_logger()


def start(lobby: Lobby, background: Background) -> None:
    if lobby.notices.is_on:
        background.repeat("tell those who are away", Dispatcher(lobby).tell_due, EVERY_S)
    if lobby.notices.has_email:
        background.repeat("answer requests for a reset", partial(password_reset.answer_requests, lobby), EVERY_S)


class Dispatcher:
    """A player who is looking simply stays due, which costs no write however long they play."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._looked_at: dict[str, int] = {}
        """Of those who are due. A process that has just started lacks it, and tells them a little too much."""

    def tell_due(self) -> None:
        lobby = self._lobby
        if not lobby.online.is_complete:
            return
        due, now = reachable.due(lobby), now_ms()
        looking = dict.fromkeys(filter(self._is_looking, due), now)
        self._looked_at = {player: self._looked_at.get(player, 0) for player in due} | looking
        away = [player for player in due if self._looked_at[player] < now - _RELOAD_MS]
        random.shuffle(away)  # so that replicas seldom take the same
        for first in range(0, len(away), _LEASED_AT_A_TIME):
            players = away[first : first + _LEASED_AT_A_TIME]
            leased_until = reachable.lease(lobby, players)
            for player in players:
                self._attempt(player, leased_until)

    def _is_looking(self, player: str) -> bool:
        return self._lobby.online.state(player) == online.State.LOOKING

    def _attempt(self, player: str, leased_until: int) -> None:
        """After a failure, the player is due again when the lease ends."""
        seen_until = self._looked_at[player] - _DOUBT_MS
        try:
            self._lobby.transact(lambda tx: telling.tell(tx, player, leased_until, seen_until))
        except Exception as error:
            if not (isinstance(error, Contended) or is_unavailable(error)):
                log.exception("a player cannot be told", player=player)
