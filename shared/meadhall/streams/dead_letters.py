"""Entries that a group could not handle, kept where an operator sees them."""

from dataclasses import dataclass

from meadhall.streams import keys, messages
from meadhall.streams.store import Store

MOST_PARKED = 10_000
_ONLY_FOR = b"only_for"


@dataclass(frozen=True)
class DeadLetter:
    id: str
    stream: str
    group: str
    error: str
    message: bytes


def park(store: Store, stream: str, group: str, message: bytes, error: str) -> None:
    fields = {"stream": stream, "group": group, "error": error[:2000], "message": message}
    store.redis.xadd(keys.PARKED, fields, maxlen=MOST_PARKED, approximate=False)


def parked(store: Store, most: int = 1000, first: str = "-") -> list[DeadLetter]:
    return [
        DeadLetter(
            entry_id.decode(),
            fields[b"stream"].decode(),
            fields[b"group"].decode(),
            fields[b"error"].decode(),
            fields[b"message"],
        )
        for entry_id, fields in store.redis.xrange(keys.PARKED, first, count=most)
    ]


def retry(store: Store, entry: DeadLetter) -> None:
    """Sends the message again, to the one group that parked it."""
    store.redis.xadd(entry.stream, {messages.FIELD: entry.message, _ONLY_FOR: entry.group})
    discard(store, entry)


def discard(store: Store, entry: DeadLetter) -> None:
    store.redis.xdel(keys.PARKED, entry.id)


def is_meant_for(fields: dict[bytes, bytes] | None, group: str) -> bool:
    return fields is not None and fields.get(_ONLY_FOR, group.encode()) == group.encode()
