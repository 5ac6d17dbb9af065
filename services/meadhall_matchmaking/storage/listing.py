"""Public lists, newest first. An index is a sorted set of `<moment>.<id>`, and such a member is also a cursor."""

from collections.abc import Callable
from typing import TypeVar

from meadhall_matchmaking.storage.lobby import Lobby

T = TypeVar("T")
CURSOR = r"^[0-9]{13}\.[a-z0-9-]{1,30}\Z"
_CHUNK = 200
_MOST_CHUNKS = 10


def entry(moment: int, item_id: str) -> str:
    return f"{moment:013}.{item_id}"


def page(
    lobby: Lobby, index: str, load: Callable[[list[str]], dict[str, T]], cursor: str | None, limit: int
) -> tuple[list[T], str | None]:
    """`load` gives those of the ids that pass its filters. The search is bounded, so a page may come short."""
    items: list[T] = []
    for _ in range(_MOST_CHUNKS):
        start = f"({cursor}" if cursor else "+"
        members = [member.decode() for member in lobby.store.redis.zrevrangebylex(index, start, "-", 0, _CHUNK)]
        ids = [member.partition(".")[2] for member in members]
        found = load(ids)
        for member, item_id in zip(members, ids, strict=True):
            if item_id in found:
                if len(items) == limit:
                    return items, cursor
                items.append(found[item_id])
            cursor = member
        if len(members) < _CHUNK:
            return items, None
    return items, cursor
