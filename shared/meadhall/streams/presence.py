"""Which roles have a living process, such as `matchmaking`, `rules:<game>` or `worker:<queue>`."""

from collections.abc import Sequence

from meadhall.moments import now_ms
from meadhall.streams import keys
from meadhall.streams.background import Background
from meadhall.streams.store import Store

EVERY_S = 2.0
GONE_AFTER_MS = 7000


def announce(store: Store, background: Background, roles: Sequence[str]) -> None:
    if roles:  # a rules service may have no game yet
        background.repeat("presence", lambda: store.redis.zadd(keys.PRESENCE, dict.fromkeys(roles, now_ms())), EVERY_S)


def present(store: Store) -> set[str]:
    return {role.decode() for role in store.redis.zrangebyscore(keys.PRESENCE, now_ms() - GONE_AFTER_MS, "+inf")}
