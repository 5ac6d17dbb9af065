"""How much time the players of a partition have lost to outages, by this process's heartbeats."""

import time
from collections.abc import Sequence

from meadhall.runtime import Runtime
from meadhall.streams import heartbeat, keys
from meadhall.streams.heartbeat import Heartbeat
from meadhall_rules.clocks.proxy_watch import ProxyWatch
from meadhall_rules.clocks.replica_watch import ReplicaWatch

_NONE_YET = Heartbeat()


class Outages:
    def __init__(self, runtime: Runtime, proxy: ProxyWatch) -> None:
        self._store, self._proxy = runtime.store, proxy
        self.replicas = ReplicaWatch(runtime.store, list(runtime.games.by_id))
        self._by_tag: dict[str, Heartbeat] = {}
        self._replicated_until: dict[str, float] = {}

    def beat(self, tag: str) -> Heartbeat:
        is_reachable = (
            self._proxy.is_up and not self.replicas.one_hangs(keys.game_of(tag)) and self._are_moves_acknowledged(tag)
        )
        self._by_tag[tag] = heartbeat.beat(self._store, tag, self.last_known(tag), is_reachable=is_reachable)
        return self._by_tag[tag]

    def try_a_write(self, tags: Sequence[str]) -> None:
        """Of partitions on one master. While its writes are not replicated, moves are refused."""
        self._store.await_replicas(tags[0], self._store.master.generation)
        self._replicated_until |= dict.fromkeys(tags, time.monotonic() + heartbeat.GAP_MS / 1000)

    def _are_moves_acknowledged(self, tag: str) -> bool:
        return not self._store.settings.wait_for_replicas or time.monotonic() < self._replicated_until.get(tag, 0)

    def last_known(self, tag: str) -> Heartbeat:
        return self._by_tag.get(tag, _NONE_YET)

    def are_clocks_frozen(self, tag: str) -> bool:
        return self.last_known(tag).frozen_at is not None

    def lost_between(self, tag: str, start: int, now: int) -> int:
        """Beats first if the last beat is old, since an outage may have ended just now."""
        known = self.last_known(tag)
        if now - known.beat_at > heartbeat.GAP_MS:
            known = self.beat(tag)
        return known.lost_between(start, now)
