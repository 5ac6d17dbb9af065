"""The players who can be reached by push or e-mail, each scored by when their events next need looking at."""

from meadhall.moments import now_ms
from meadhall.streams.keys import LOBBY
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

KEY = f"{LOBBY}:reachable"
SETTLE_MS = 1500
"""Events that come together are told together."""
_LEASE_MS = 20_000
_NEVER = 9_999_999_999_999


def add(tx: Transaction, player: str) -> None:
    tx.write("ZADD", KEY, "NX", _NEVER, player)


def remove(tx: Transaction, player: str) -> None:
    tx.write("ZREM", KEY, player)


def note_news(tx: Transaction, player: str) -> None:
    """All that a move pays for notices. It changes nothing for a player who cannot be reached, or is already due."""
    tx.write("ZADD", KEY, "XX", "LT", tx.now + SETTLE_MS, player)


def due(lobby: Lobby) -> list[str]:
    return [player.decode() for player in lobby.store.redis.zrangebyscore(KEY, "-inf", now_ms())]


def lease(lobby: Lobby, players: list[str]) -> int:
    """Call it before reading their events. It keeps other processes off, and lets `release` see that more have come."""
    until = now_ms() + _LEASE_MS
    lobby.store.redis.zadd(KEY, dict.fromkeys(players, until), xx=True)
    return until


def release(tx: Transaction, player: str, leased_until: int, again_at: int | None) -> None:
    is_undisturbed = tx.ask("ZSCORE", KEY, player) == str(leased_until)
    tx.write("ZADD", KEY, "XX", *(() if is_undisturbed else ("LT",)), again_at or _NEVER, player)
