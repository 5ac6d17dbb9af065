"""Whether another rules process hangs. Its listeners then wait in vain, so their clocks must stop.

One that has died needs no such care: its connections close, and its listeners resume elsewhere at once. The two are
told apart by a subscription of each process's own, which Redis ends when the process dies. When a whole host vanishes,
Redis keeps that subscription for minutes; but unlike the host of a hung process, it accepts no connection.
"""

import ipaddress
import socket
import time
from collections.abc import Sequence
from typing import Any

import psutil
import structlog

from meadhall.streams import keys
from meadhall.streams.heartbeat import GAP_MS
from meadhall.streams.lua import LuaScript
from meadhall.streams.store import Store

VANISHED_AFTER_S = 20.0
"""By then the proxy has given up on that host, and its listeners have resumed elsewhere."""
PROBE_EVERY_S = 5.0
PROBE_TIMEOUT_S = 0.4

# A score in the future was written before Redis's clock stepped back.
_ROLL_CALL = LuaScript(
    f"""
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. now, '+inf')) do
  redis.call('ZADD', KEYS[1], now, name)
end
redis.call('ZADD', KEYS[1], now, ARGV[1])
return redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now - {GAP_MS})
"""
)
_ADDRESSES = f"{keys.RULES_PROCESSES}:addresses"
log = structlog.get_logger()


class ReplicaWatch:
    def __init__(self, store: Store, games: Sequence[str]) -> None:
        self._store = store
        self._name = " ".join([keys.new_id("rules"), *games])
        self._listening: tuple[Any, ...] = ()
        self._subscription: Any = None
        self._hung_games: set[str] = set()
        self._probe_at: dict[bytes, float] = {}
        self._trusted_until = 0.0

    def one_hangs(self, game: str) -> bool:
        return game in self._hung_games and time.monotonic() < self._trusted_until

    def look(self) -> None:
        try:
            silent = _ROLL_CALL(self._store, [keys.RULES_PROCESSES], [self._name])
            node = self._store.node_of(keys.RULES_PROCESSES)
            if self._subscription is None:
                self._subscription = node.pubsub()
                self._subscription.subscribe(self._name)
            self._subscription.get_message()  # raises if the connection was lost
            self._publish_address(node)
            hung = [name for name, count in (node.pubsub_numsub(*silent) if silent else ()) if count]
            self._probe_at = {name: self._probe_at.get(name, time.monotonic() + VANISHED_AFTER_S) for name in hung}
            if vanished := self._one_that_vanished(node):
                hung.remove(vanished)
            if gone := set(silent) - set(hung):
                node.pipeline(transaction=False).zrem(keys.RULES_PROCESSES, *gone).hdel(_ADDRESSES, *gone).execute()
        except Exception:
            self.leave()
            raise
        hung_games = {game for name in hung for game in name.decode().split()[1:]}
        if newly := hung_games - self._hung_games:
            log.warning("another rules process hangs, so the clocks of its games stop", games=sorted(newly))
        self._hung_games, self._trusted_until = hung_games, time.monotonic() + GAP_MS / 1000

    def leave(self) -> None:
        subscription, self._subscription = self._subscription, None
        if subscription is not None:
            subscription.close()

    def _publish_address(self, node: Any) -> None:
        """At each look, since the others forget a process that they took for gone. Only the first is a write."""
        self._listening = self._listening or next(
            (one.laddr for one in psutil.Process().net_connections() if one.status == psutil.CONN_LISTEN), ()
        )
        if not self._listening:
            return
        host, port = self._listening
        if ipaddress.ip_address(host).is_unspecified:
            towards_redis = self._subscription.connection._sock.getsockname()
            host = towards_redis[0] if isinstance(towards_redis, tuple) else "localhost"
        node.hsetnx(_ADDRESSES, self._name, f"{host} {port}")

    def _one_that_vanished(self, node: Any) -> bytes | None:
        """One probe at a time, or this process would itself fall silent."""
        name = next((name for name, due in self._probe_at.items() if due <= time.monotonic()), None)
        if name is None:
            return None
        self._probe_at[name] = time.monotonic() + PROBE_EVERY_S
        addresses = node.hgetall(_ADDRESSES)
        address = addresses.pop(name, None)
        # If another process has that address now, it is the one that would accept.
        if address is None or (address not in addresses.values() and _accepts(address)):
            return None
        log.warning("another rules process has vanished, so the clocks of its games go on", address=address.decode())
        return name


def _accepts(address: bytes) -> bool:
    host, port = address.decode().split()
    try:
        socket.create_connection((host, int(port)), PROBE_TIMEOUT_S).close()
    except OSError:
        return False
    return True
