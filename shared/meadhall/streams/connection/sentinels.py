"""What the Sentinels say of one master. redis-py's own client believes the first that answers, which may be behind."""

import time
from typing import Any, NamedTuple

import redis

from meadhall.streams.connection.urls import Address, Target

TIMEOUT_S = 0.5
SKIP_FOR_S = 5.0
"""One that did not answer is left alone for so long, unless the others are no majority."""


class Report(NamedTuple):
    epoch: int
    master: Address
    is_failing_over: bool


class Sentinels:
    def __init__(self, target: Target) -> None:
        self.addresses, self._name = target.sentinels, target.master_name
        self.majority = len(self.addresses) // 2 + 1
        self.last_error = ""
        self.replicas = 0
        """How many the master has, living or not, as last heard."""
        self._listed: dict[Address, int] = {}
        options = target.options | {"socket_timeout": TIMEOUT_S, "socket_connect_timeout": TIMEOUT_S, "db": 0}
        self._options = options | {"username": None, "password": target.sentinel_password}
        self._clients = {address: self._client(address) for address in self.addresses}
        self._skip_until = dict.fromkeys(self.addresses, 0.0)

    def reports(self, *, of_all: bool = False) -> list[Report]:
        """From those that answer, the best informed first."""
        found: list[Report] = []
        for address in sorted(self.addresses, key=self._skip_until.__getitem__):
            if of_all or len(found) < self.majority or self._skip_until[address] <= time.monotonic():
                try:
                    found.append(self._report(address))
                    self._skip_until[address] = 0.0
                except redis.RedisError as error:
                    self._skip_until[address], self.last_error = time.monotonic() + SKIP_FOR_S, str(error)
        return sorted(found, reverse=True)

    def _report(self, address: Address) -> Report:
        try:
            state = self._clients[address].sentinel_master(self._name)
        except redis.AuthenticationError as error:
            if "without any password configured" not in str(error):
                raise
            self._clients[address] = self._client(address, password=None)
            state = self._clients[address].sentinel_master(self._name)
        if self._listed.get(address) != state["num-slaves"]:
            # A Sentinel also lists whoever has fetched a snapshot, without a port.
            self.replicas = sum(bool(one["port"]) for one in self._clients[address].sentinel_slaves(self._name))
            self._listed[address] = state["num-slaves"]
        is_failing_over = "failover_in_progress" in state["flags"]
        return Report(state["config-epoch"], (state["ip"], state["port"]), is_failing_over)

    def _client(self, address: Address, **changes: Any) -> Any:
        options: dict[str, Any] = self._options | {"host": address[0], "port": address[1]} | changes
        return redis.Redis(connection_pool=redis.ConnectionPool(**options))
