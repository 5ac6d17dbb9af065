"""What Redis still has in memory of deleted accounts, and would write into any new file."""

from typing import Any

import msgspec

from meadhall import formats
from meadhall.notices import outbox
from meadhall.players.directory import read_identity
from meadhall.streams import keys, messages
from meadhall.streams.store import Store
from meadhall.webhooks import Delivery, delivery_key
from meadhall_stats.erasure.waiting import wait_until

_PADDING = " " * 16_384
"""Well over `stream-node-max-bytes`, which is 4,096 unless changed."""
_NO_NEWS = messages.encode(messages.MatchStartFailed(match=""))
"""Readers of the lobby's events, also those of earlier releases, can decode this and ignore it."""


def purge(store: Store) -> None:
    _outlast_events(store)
    _drop_deliveries(store)
    _drop_notices(store)


def _outlast_events(store: Store) -> None:
    """Waits until the lobby's events so far have been trimmed, and really freed.

    Redis packs entries into nodes, and a trimmed entry stays in its node until the last one there is trimmed. An entry
    too big to join a node ends it.
    """
    end = store.redis.xadd(keys.LOBBY_EVENTS, {messages.FIELD: _NO_NEWS, "padding": _PADDING})
    wait_until(
        lambda: not store.redis.xrange(keys.LOBBY_EVENTS, "-", b"(" + end, count=1),
        "a consumer group has yet to handle the lobby's events",
    )


def _drop_deliveries(store: Store) -> None:
    """A webhook that keeps failing holds its player's username or login for days, or another's name and words."""
    for key in store.node_of(keys.LOBBY_EVENTS).scan_iter(delivery_key("*"), count=1000):
        if (stored := store.redis.get(key)) is not None:
            whom: dict[str, Any] = msgspec.json.decode(formats.read(stored, Delivery).body)["data"]
            named = [whom["player"]] if whom.get("username") or whom.get("subject") else []
            named += [whom["by"]] if whom.get("name") and whom.get("by") else []
            if _any_deleted(store, named):
                store.redis.delete(key)


def _drop_notices(store: Store) -> None:
    """So does a notice to somebody else that cannot be sent."""
    for key in store.node_of(keys.LOBBY_EVENTS).scan_iter(outbox.key_of("*"), count=1000):
        for field, stored in store.redis.hgetall(key).items():
            if (named := formats.read(stored, outbox.Notice).names) and _any_deleted(store, [named]):
                store.redis.hdel(key, field)


def _any_deleted(store: Store, players: list[str]) -> bool:
    return any((identity := read_identity(store, player)) and identity.deleted for player in players)
