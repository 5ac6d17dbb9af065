"""Announces all players again, for `meadhall admin rearchive`."""

from functools import partial

from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Store
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

_CHUNK = 200


def announce_identities(store: Store) -> int:
    """Tells the other services of every player again, as after restoring the SQL database. Gives their number."""
    lobby = Lobby(store)
    names = sorted({name.decode() for name in store.redis.scan_iter(keys.identity("*"), count=1000)})
    for start in range(0, len(names), _CHUNK):
        lobby.transact(partial(_announce, names[start : start + _CHUNK]))
    return len(names)


def _announce(names: list[str], tx: Transaction) -> None:
    for identity in tx.lobby.get_all(names, Identity):
        identities.announce(tx, identity)
