"""How an installation is doing, read from its stores. The tables, the JSON and the metrics all show these."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meadhall.hosting import hosted_ids
from meadhall.internal import InternalClient
from meadhall.moments import now_ms
from meadhall.streams import heartbeat, jobs, keys, lag, presence
from meadhall.streams.connection.replicas import replicas_in
from meadhall.streams.store import Store, Unavailable, is_unavailable

QUEUES = ("timers", "bots", "tallies", "webhooks", "reviews")


class GroupLag(Struct, frozen=True):
    group: str
    stream: str
    """All streams of a kind are counted together."""
    entries: int
    oldest_s: float


class JobLag(Struct, frozen=True):
    kind: str
    scheduled: int
    overdue: int
    oldest_s: float
    handed_out: int
    """Begun or not: one that lies in the broker is overdue as well."""


class Lag(Struct, frozen=True):
    groups: list[GroupLag]
    jobs: list[JobLag]
    parked: int


class RedisNode(Struct, frozen=True):
    node: str
    used_bytes: int
    max_bytes: int
    """0 without a limit."""
    log_bytes: int
    is_durable: bool
    """The append-only file is on, and its last write and rewrite succeeded."""
    replicas: int
    address: str = ""


class SentinelCount(Struct, frozen=True):
    up: int
    configured: int


class Status(Struct, frozen=True):
    stores: dict[str, bool]
    """Whether each answers. What follows is empty while Redis does not."""
    roles: dict[str, bool] = {}
    clocks_frozen: bool | None = None
    redis_nodes: list[RedisNode] = []
    lag: Lag | None = None
    sentinels: SentinelCount | None = None
    faults: dict[str, str] = {}
    """Why a store does not answer; under `writes`, why Redis would refuse a move."""

    @property
    def is_whole(self) -> bool:
        return all(self.stores.values()) and all(self.roles.values()) and not self.faults


def match_tags(store: Store) -> list[str]:
    return store.tags(hosted_ids(store.settings))


class Reader:
    def __init__(self, store: Store) -> None:
        settings = store.settings
        self._store, self._services = store, InternalClient(settings)
        self._broker = Store.of_broker(settings)

    def status(self) -> Status:
        store = self._store
        asks = {"broker": self._broker.redis.ping, "archive": self._ask_archive, "writes": store.require_writable}
        faults = {name: fault for name, ask in asks.items() if (fault := _fault_of(ask))}
        others = {name: name not in faults for name in ("broker", "archive")}
        try:
            present = presence.present(store)
            return Status(
                stores={"redis": True} | others,
                roles={role: role in present for role in _roles(store)},
                clocks_frozen=any(heartbeat.is_frozen(store, tag) for tag in match_tags(store)),
                redis_nodes=_redis_nodes(store),
                lag=read_lag(store),
                sentinels=_sentinels(store),
                faults=faults,
            )
        except Exception as error:
            if not is_unavailable(error):
                raise
            faults.pop("writes", None)
            return Status({"redis": False} | others, sentinels=_sentinels(store), faults={"redis": str(error)} | faults)

    def _ask_archive(self) -> None:
        if self._services.stats("HEAD", f"/internal/archive/{keys.new_match_id(1)}/record").status_code != 404:
            raise Unavailable("the archive does not know that it lacks a match")


def read_lag(store: Store) -> Lag:
    tags, now = match_tags(store), now_ms()
    streams = {
        "arranged": [keys.arranged(game) for game in hosted_ids(store.settings)],
        "feed": [keys.feed(tag) for tag in tags],
        "ratings": [keys.RATINGS],
        "tallied": [keys.tallied(tag) for tag in tags],
        "lobby": [keys.LOBBY_EVENTS, keys.LOBBY_SEATS],
        "chat": [keys.CHAT_POSTS],
    }
    groups = []
    for kind, names in streams.items():
        for group in keys.groups_of(names[0]):
            found = [lag.unhandled(store, name, group) for name in names]
            since = min((one.since for one in found if one.entries), default=now)
            groups.append(GroupLag(group, kind, sum(one.entries for one in found), max(0, now - since) / 1000))
    kinds = dict.fromkeys(jobs.MATCH_KINDS, tags) | {jobs.WEBHOOK: [keys.LOBBY], jobs.NOTICE: [keys.LOBBY]}
    job_lags = [_job_lag(store, kind, of_kind, now) for kind, of_kind in kinds.items()]
    return Lag(groups, job_lags, store.redis.xlen(keys.PARKED))


def _job_lag(store: Store, kind: str, tags: list[str], now: int) -> JobLag:
    scheduled, overdue, _, since = zip(*(lag.job_counts(store, tag, kind, now) for tag in tags), strict=True)
    handed_out = sum(store.redis.zcard(jobs.handed_key(tag, kind)) for tag in tags)
    return JobLag(kind, sum(scheduled), sum(overdue), (now - min(since)) / 1000, handed_out)


def _sentinels(store: Store) -> SentinelCount | None:
    if (sentinels := store.master.sentinels) is None:
        return None
    return SentinelCount(len(sentinels.reports(of_all=True)), len(sentinels.addresses))


def _roles(store: Store) -> list[str]:
    rules = [f"rules:{game}" for game in hosted_ids(store.settings)]
    return ["matchmaking", *rules, "stats", *(f"worker:{queue}" for queue in QUEUES)]


def _redis_nodes(store: Store) -> list[RedisNode]:
    nodes = [_redis_node(name, node.info()) for name, node in sorted(store.masters().items())]
    if (report := store.master.newest) is not None:
        return [replace(node, address="{}:{}".format(*report.master)) for node in nodes]
    return nodes


def _redis_node(name: str, info: dict[str, Any]) -> RedisNode:
    outcomes = {info["aof_last_write_status"], info["aof_last_bgrewrite_status"]}
    return RedisNode(
        node=name,
        used_bytes=info["used_memory"],
        max_bytes=info["maxmemory"],
        log_bytes=info.get("aof_current_size", 0),
        is_durable=bool(info["aof_enabled"]) and outcomes == {"ok"},
        replicas=len(replicas_in(info)),
    )


def _fault_of(ask: Callable[[], object]) -> str:
    try:
        ask()
    except Exception as error:
        if not is_unavailable(error):
            raise
        return str(error) or type(error).__name__
    return ""
