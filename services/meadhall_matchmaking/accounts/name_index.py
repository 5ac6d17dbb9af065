"""All living players in the order of their names, so that a search reads only what it finds."""

import re

from meadhall.players.directory import Identity
from meadhall.players.look_alikes import without_marks
from meadhall.streams import keys
from meadhall_matchmaking.storage import lobby_keys
from meadhall_matchmaking.storage.lobby import Lobby, Transaction

_LONGEST_KEY = 80
"""One letter can decompose into eighteen."""
_WITH_TAG = re.compile(r"“?(.+?)”? ?#([a-z2-7]{1,16})")


def entry_of(identity: Identity) -> str:
    return f"{_searchable(identity.name)}\0{identity.id}"


def player_in(entry: str) -> str:
    return entry.rpartition("\0")[2]


def update(tx: Transaction, before: Identity | None, after: Identity) -> None:
    if before is not None and (before.name, before.deleted) == (after.name, after.deleted):
        return
    if before is not None:
        tx.write("ZREM", lobby_keys.NAMES, entry_of(before))
    add(tx, after)


def add(tx: Transaction, identity: Identity) -> None:
    if not identity.deleted:
        tx.write("ZADD", lobby_keys.NAMES, 0, entry_of(identity))


def starting_with(lobby: Lobby, typed: str, after: str | None, most: int) -> list[str]:
    """Entries. A whole name with its tag, such as `Ada #k3f7`, finds that one player."""
    if not (start := _searchable(typed)):
        return []
    if (tagged := _WITH_TAG.fullmatch(start)) and _range(lobby, by_tag := f"{tagged[1]}\0p-{tagged[2]}", None, 1):
        start = by_tag
    return _range(lobby, start, after, most)


def lacking(lobby: Lobby, identities: list[Identity]) -> list[str]:
    """The players whom an earlier release has registered or renamed."""
    living = [identity for identity in identities if not identity.deleted]
    listed = lobby.store.redis.zmscore(lobby_keys.NAMES, list(map(entry_of, living))) if living else []
    return [identity.id for identity, score in zip(living, listed, strict=True) if score is None]


def adopt(tx: Transaction, players: list[str]) -> None:
    for identity in filter(None, tx.get_each([keys.identity(player) for player in players], Identity)):
        add(tx, identity)


def drop_stale(tx: Transaction, entries: list[str]) -> None:
    """Those of players whom an earlier release has renamed or deleted since."""
    identities = tx.get_each([keys.identity(player_in(entry)) for entry in entries], Identity)
    for entry, identity in zip(entries, identities, strict=True):
        if identity is None or identity.deleted or entry_of(identity) != entry:
            tx.write("ZREM", lobby_keys.NAMES, entry)


def _range(lobby: Lobby, start: str, after: str | None, most: int) -> list[str]:
    first = b"(" + after.encode() if after and after >= start else b"[" + start.encode()
    found = lobby.store.redis.zrangebylex(lobby_keys.NAMES, first, b"(" + start.encode() + b"\xff", 0, most)
    return [entry.decode() for entry in found]


def _searchable(name: str) -> str:
    return without_marks(without_marks(name).casefold())[:_LONGEST_KEY]
