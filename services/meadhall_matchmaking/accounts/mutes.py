"""A muted player may not write in any chat."""

from meadhall.errors import Forbidden
from meadhall.moments import now_ms, rfc3339
from meadhall.text.phrases import say
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby


def muted_until(lobby: Lobby, player: str) -> int | None:
    until = lobby.get(lobby_keys.mute(player), int)
    return until if until is not None and until > now_ms() else None


def require_not_muted(lobby: Lobby, player: str) -> None:
    if (until := muted_until(lobby, player)) is not None:
        raise Forbidden("muted", say("A moderator has muted you for a time."), until=rfc3339(until))
