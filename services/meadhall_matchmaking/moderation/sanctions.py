"""Muting, renaming and banning. An act that would change nothing is a repeat, and is neither told nor logged."""

from functools import partial

from meadhall.moments import now_ms, rfc3339
from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall.streams.store import Store
from meadhall_matchmaking.accounts import identities
from meadhall_matchmaking.moderation import audit, indexes, moderation_keys
from meadhall_matchmaking.moderation.audit import Warrant
from meadhall_matchmaking.notifications import inbox
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

LONGEST_DAYS = 3650
"""Of a mute, or of a ban that ends."""


def mute(tx: Transaction, identity: Identity, by: Warrant, until: int) -> None:
    if tx.get(key := lobby_keys.mute(identity.id), int) != until:
        tx.put(key, until, keep_s=max(0, until - tx.now) // 1000 + 2)
        inbox.tell(tx, identity.id, "muted", until=rfc3339(until))
        audit.record(tx, by, "mute", identity.id, audit.until(until))


def unmute(tx: Transaction, identity: Identity, by: Warrant) -> None:
    if (tx.get(key := lobby_keys.mute(identity.id), int) or 0) > tx.now:
        tx.delete(key)
        audit.record(tx, by, "unmute", identity.id)


def rename(tx: Transaction, identity: Identity, by: Warrant, name: str) -> None:
    if identity.name != name:
        identities.revise(tx, identity, name=name)
        inbox.tell(tx, identity.id, "renamed")
        audit.record(tx, by, "rename", identity.id)


def ban(tx: Transaction, identity: Identity, by: Warrant, until: int | None = None) -> None:
    """It replaces an earlier ban, and ends the player's tickets and open tables."""
    if (identity.banned, identity.banned_until) != (True, until):
        identities.revise(tx, identity, banned=True, banned_until=until)
        _end_ban_at(tx, identity.id, until)
        tx.schedule(identity.id, tx.now)
        inbox.tell(tx, identity.id, "banned", until=until and rfc3339(until))
        audit.record(tx, by, "ban", identity.id, audit.until(until))


def unban(tx: Transaction, identity: Identity, by: Warrant) -> None:
    if identity.banned:
        identities.revise(tx, identity, banned=False, banned_until=None)
        _end_ban_at(tx, identity.id, None)
        audit.record(tx, by, "unban", identity.id)


def set_banned(
    store: Store, player: str, banned: bool, until: int | None = None, reason: str | None = None
) -> Identity | None:
    """For the command line. Gives the player as they were, or None if there is none."""

    def work(tx: Transaction) -> Identity | None:
        if (identity := tx.get(keys.identity(player), Identity)) is not None:
            (partial(ban, until=until) if banned else unban)(tx, identity, Warrant(reason=reason))
        return identity

    return Lobby(store).transact(work)


def end_due_bans(lobby: Lobby) -> None:
    for player in lobby.store.redis.zrangebyscore(moderation_keys.BAN_ENDS, "-inf", now_ms(), 0, indexes.BATCH):
        lobby.transact(partial(_end_if_due, player=player.decode()))


def _end_if_due(tx: Transaction, player: str) -> None:
    """The identity decides: the ban may have been lifted or replaced since."""
    identity = tx.get(keys.identity(player), Identity)
    until = identity.banned_until if identity and identity.banned else None
    if identity is not None and until is not None and until <= tx.now:
        unban(tx, identity, Warrant(audit.SERVER))
    else:
        _end_ban_at(tx, player, until)


def _end_ban_at(tx: Transaction, player: str, until: int | None) -> None:
    if until is None:
        tx.write("ZREM", moderation_keys.BAN_ENDS, player)
    else:
        tx.write("ZADD", moderation_keys.BAN_ENDS, until, player)
