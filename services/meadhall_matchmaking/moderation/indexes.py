"""Reads the indexes of reports and audit entries. Each is a sorted set of `listing.entry`, in the order of time."""

from meadhall_matchmaking.storage.lobby import Lobby

BATCH = 100


def page(
    lobby: Lobby, index: str, cursor: str | None, limit: int, *, newest_first: bool
) -> tuple[list[str], str | None]:
    """Ids, and the cursor of the next page if there is one."""
    redis, after = lobby.store.redis, cursor and f"({cursor}"
    if newest_first:
        members = redis.zrevrangebylex(index, after or "+", "-", 0, limit + 1)
    else:
        members = redis.zrangebylex(index, after or "-", "+", 0, limit + 1)
    return _ids(members[:limit]), members[limit - 1].decode() if len(members) > limit else None


def all_in(lobby: Lobby, index: str) -> list[str]:
    return _ids(lobby.store.redis.zrange(index, 0, -1))


def oldest(lobby: Lobby, index: str, count: int) -> list[str]:
    """At most a batch."""
    return _ids(lobby.store.redis.zrange(index, 0, min(count, BATCH) - 1)) if count > 0 else []


def count_before(lobby: Lobby, index: str, moment: int) -> int:
    return int(lobby.store.redis.zlexcount(index, "-", f"({max(0, moment):013}"))


def _ids(members: list[bytes]) -> list[str]:
    return [member.decode().partition(".")[2] for member in members]
