"""The connection to one Redis, to the master that Sentinels name, or to a Redis Cluster."""

import time
from collections.abc import Iterable
from functools import cached_property, partial
from typing import Any, Self

import redis
from msgspec.structs import replace
from redis.crc import key_slot

from meadhall.settings import BadSetting, Settings
from meadhall.streams import keys
from meadhall.streams.connection import urls
from meadhall.streams.connection.master import Master
from meadhall.streams.connection.replicas import NotReplicated, SharedWait, wait_for_replicas

TIMEOUT_S = urls.TIMEOUT_S
BLOCK_MS = 1000
"""The longest blocking read: well within the time-out, and short enough for a prompt shutdown."""
_TRUSTED_FOR_S = 0.2


class Unavailable(Exception):
    """The work cannot be done just now. Requests get 503; consumers and jobs try again.

    Raised as it is when a store or another service does not answer.
    """


class Contended(Unavailable):
    """Other requests kept coming first."""


class NewerFormat(Unavailable):
    """A process of a later release wrote the record or the message, and must be the one to use it."""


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

    def __init__(self, settings: Settings, setting: str = "MEADHALL_REDIS_URL") -> None:
        self.settings, self._setting = settings, setting
        self.is_cluster = settings.redis_cluster
        self.knows_the_time = False
        self._replica_waits: dict[str, SharedWait] = {}

    @classmethod
    def of_broker(cls, settings: Settings) -> Self:
        alone = replace(settings, redis_url=settings.broker_url or settings.redis_url, redis_cluster=False)
        return cls(alone, "MEADHALL_BROKER_URL") if settings.broker_url else cls(alone)

    @cached_property
    def target(self) -> urls.Target:
        """Raises `BadSetting`."""
        target = urls.parse(self.settings.redis_url, self._setting)
        if target.sentinels and self.is_cluster:
            raise BadSetting(f"{self._setting} names Sentinels, which do not go with MEADHALL_REDIS_CLUSTER.")
        return target

    @cached_property
    def master(self) -> Master:
        """Unused on a cluster, whose client follows the masters by itself."""
        return Master(self.target, self._setting)

    @cached_property
    def redis(self) -> Any:
        """Replies are bytes, in RESP2 shapes. Connects on first use, so that a service can start before Redis."""
        if self.is_cluster:
            return redis.RedisCluster.from_url(self.settings.redis_url, max_connections=10_000, **urls.OPTIONS)
        pool = _Pool(max_connections=64, timeout=TIMEOUT_S, **self.master.pool_options())  # type: ignore[no-untyped-call]
        return redis.Redis(connection_pool=pool)

    def await_replicas(self, tag: str, since_generation: int) -> None:
        """Returns once all that was read or written under the hash tag would outlive the master, if the operator
        asked for replicas. Take `master.generation` before those reads and writes.
        """
        if not self.settings.wait_for_replicas:
            return
        marker = f"{tag if self.is_cluster else keys.LOBBY}:replicated"
        self._replica_waits.setdefault(marker, SharedWait(partial(self._wait_for_replicas, marker))).join()
        if self.master.generation != since_generation:
            raise NotReplicated("the master changed meanwhile")

    def require_writable(self) -> None:
        """Raises what a write to the lobby would, as when Redis is full or its replicas are away."""
        self.redis.eval("#!lua\nreturn 1", 1, keys.LOBBY)  # Redis refuses a script that could write
        self.await_replicas(keys.LOBBY, self.master.generation)

    def _wait_for_replicas(self, marker: str) -> None:
        master = None if self.is_cluster else self.master
        wait_for_replicas(self.node_of(marker), marker, self.settings.wait_for_replicas, master)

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
        options: dict[str, Any] = self.target.options | {"host": host, "port": port}
        return redis.Redis.from_pool(redis.ConnectionPool(**options))

    def tags(self, games: Iterable[str]) -> list[str]:
        return [keys.partition_tag(game, partition) for game in games for partition in range(self.partitions)]

    def by_slot(self, names: Iterable[str]) -> list[list[str]]:
        """The keys in groups that one command may span."""
        groups: dict[int, list[str]] = {}
        for name in names:
            groups.setdefault(key_slot(name.encode()) if self.is_cluster else 0, []).append(name)
        return list(groups.values())
