"""The connection to one Redis or to a Redis Cluster."""

import time
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self
from urllib.parse import urlsplit

import redis
from msgspec.structs import replace
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.retry import Retry

from meadhall.settings import Settings
from meadhall.streams import keys

TIMEOUT_S = 2.0
BLOCK_MS = 1000
"""The longest blocking read: well within the time-out, and short enough for a prompt shutdown."""
_TRUSTED_FOR_S = 0.2
_OPTIONS: dict[str, Any] = {
    "socket_timeout": TIMEOUT_S,
    "socket_connect_timeout": TIMEOUT_S,
    "retry": Retry(NoBackoff(), 0),
    "protocol": 2,
}


class Unavailable(Exception):
    """The work cannot be done just now. Requests get 503; consumers and jobs try again.

    Raised as it is when a store or another service does not answer.
    """


class Contended(Unavailable):
    """Other requests kept coming first."""


UNAVAILABLE = (
    Unavailable,
    redis.ConnectionError,
    redis.TimeoutError,
    redis.ReadOnlyError,
    redis.OutOfMemoryError,
    redis.exceptions.ClusterError,
    redis.exceptions.TryAgainError,
    redis.exceptions.RedisClusterException,
)
_UNAVAILABLE_REPLIES = ("MISCONF", "NOREPLICAS", "BUSY ", "OOM ", "used memory > 'maxmemory'")


def is_unavailable(error: BaseException) -> bool:
    """Whether the error says that a store is down or full, rather than that something is wrong with the work."""
    if isinstance(error, UNAVAILABLE):
        return True
    return isinstance(error, redis.ResponseError) and any(reply in str(error) for reply in _UNAVAILABLE_REPLIES)


class _Pool(redis.BlockingConnectionPool):
    """Does not probe a connection that answered just now: under gevent, the probe costs as much as a command."""

    def release(self, connection: Any) -> None:
        connection.released_at = time.monotonic()
        super().release(connection)  # type: ignore[no-untyped-call]

    def ensure_connection(self, connection: Any) -> None:
        if not connection.is_connected or time.monotonic() - getattr(connection, "released_at", 0) > _TRUSTED_FOR_S:
            super().ensure_connection(connection)


class Store:
    """Never resends a command: after a time-out nobody knows whether it ran, and only its caller can find out."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.is_cluster = settings.redis_cluster

    @classmethod
    def of_broker(cls, settings: Settings) -> Self:
        return cls(replace(settings, redis_url=settings.broker_url or settings.redis_url, redis_cluster=False))

    @cached_property
    def redis(self) -> Any:
        """Replies are bytes, in RESP2 shapes. Connects on first use, so that a service can start before Redis."""
        if self.is_cluster:
            return redis.RedisCluster.from_url(self.settings.redis_url, max_connections=10_000, **_OPTIONS)
        pool = _Pool.from_url(self.settings.redis_url, max_connections=64, timeout=TIMEOUT_S, **_OPTIONS)
        return redis.Redis(connection_pool=pool)

    @cached_property
    def partitions(self) -> int:
        """The most partitions that a game has ever had here: lowering the setting must strand no match."""
        known = int(self.redis.zscore(keys.PARTITIONS, "count") or 0)
        if known < self.settings.partitions:
            self.redis.zadd(keys.PARTITIONS, {"count": self.settings.partitions}, gt=True)
        return max(known, self.settings.partitions)

    def node_of(self, key: str) -> Any:
        """A client of the one Redis that has the key."""
        return self.redis.get_redis_connection(self.redis.get_node_from_key(key)) if self.is_cluster else self.redis

    def masters(self) -> dict[str, Any]:
        """A client of each, by name."""
        if not self.is_cluster:
            return {"redis": self.redis}
        return {node.name: self.redis.get_redis_connection(node) for node in self.redis.get_primaries()}

    def client_at(self, host: str, port: int) -> Any:
        """Of one node, master or replica, with this store's password and TLS. The caller closes it."""
        parts = urlsplit(self.settings.redis_url)
        login, at, _ = parts.netloc.rpartition("@")
        address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        return redis.Redis.from_url(parts._replace(netloc=login + at + address).geturl(), **_OPTIONS)

    def tags(self, games: Iterable[str]) -> list[str]:
        return [keys.partition_tag(game, partition) for game in games for partition in range(self.partitions)]

    def by_slot(self, names: Iterable[str]) -> list[list[str]]:
        """The keys in groups that one command may span."""
        groups: dict[int, list[str]] = {}
        for name in names:
            groups.setdefault(key_slot(name.encode()) if self.is_cluster else 0, []).append(name)
        return list(groups.values())
