"""Who is connected, as one viewer may know it. A player who hides, or is blocked, looks like one who is not there."""

from collections.abc import Iterable

from meadhall_matchmaking.accounts import blocks, identities
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction


def connected_among(lobby: Lobby, viewer: str | None, players: Iterable[str], match: str | None = None) -> set[str]:
    """To that match, or else to anything."""
    if not (there := [player for player in players if lobby.online.state(player, match)]):
        return set()
    hidden = lobby.store.redis.smismember(lobby_keys.HIDDEN, there)
    shown = {player for player, is_hidden in zip(there, hidden, strict=True) if not is_hidden}
    return shown - blocks.apart_from(lobby, viewer, shown)


def is_hidden(lobby: Lobby, player: str) -> bool:
    return bool(lobby.store.redis.sismember(lobby_keys.HIDDEN, player))


def set_hidden(tx: Transaction, player: str, hidden: bool) -> None:
    identities.active_identity(tx, player)
    tx.write("SADD" if hidden else "SREM", lobby_keys.HIDDEN, player)


def subject_of(match_id: str) -> str:
    # Not the bare id, which wakes every listener of the match.
    return f"presence:{match_id}"
