"""Keeps all of a process's connections on the one Redis that is master, wherever Sentinels or an endpoint lead."""

import socket
import threading
import time
import weakref
from contextlib import suppress
from typing import Any

import redis
import structlog

from meadhall.settings import BadSetting
from meadhall.streams.connection.sentinels import Report, Sentinels
from meadhall.streams.connection.urls import Address, Target

ASK_AGAIN_S = 0.1
_DEMOTED = ("UNBLOCKED", "MASTERDOWN")
log = structlog.get_logger()


class UnexpectedCluster(BadSetting, redis.ConnectionError):
    pass


class Master:
    def __init__(self, target: Target, setting: str) -> None:
        self.sentinels = Sentinels(target) if target.sentinels else None
        self.generation = 0
        """Rises whenever the master may have become another, whose data may lack the last writes."""
        self.newest: Report | None = None
        self._target, self.setting = target, setting
        self._history: str | None = None
        self._sockets: weakref.WeakSet[socket.socket] = weakref.WeakSet()
        self._asking, self._asked_at = threading.Lock(), 0.0
        self._changing = threading.RLock()

    def pool_options(self) -> dict[str, Any]:
        base = self._target.options["connection_class"]
        following = type(base.__name__, (_Following, base), {"master": self})
        return self._target.options | {"connection_class": following}

    def address(self) -> Address:
        """By the Sentinels; while none answers, where it last was."""
        assert self.sentinels is not None
        with self._asking:
            if time.monotonic() - self._asked_at > ASK_AGAIN_S:
                self.ask_sentinels()
                self._asked_at = time.monotonic()
        if self.newest is None:
            raise redis.ConnectionError(f"no Sentinel of {self.setting} names a master: {self.sentinels.last_error}")
        return self.newest.master

    def ask_sentinels(self) -> list[Report]:
        """Follows them, if they name another master."""
        reports, known = self.sentinels.reports() if self.sentinels else [], self.newest
        if reports and (known is None or reports[0].epoch >= known.epoch or self._is_majority(reports)):
            self.newest = reports[0]
            if known is not None and known.master != reports[0].master:
                log.warning("the master has moved", setting=self.setting, to="{}:{}".format(*reports[0].master))
                self.start_over()
        return reports

    def start_over(self) -> None:
        """Breaks every connection, so that each finds the master anew. Nothing else wakes one that only listens."""
        with self._changing:
            self.generation += 1
            self._history = None
            for one in list(self._sockets):
                with suppress(OSError):
                    socket.socket.shutdown(one, socket.SHUT_RDWR)  # a TLS socket's own would first drop the encryption
            self._sockets.clear()

    def admit(self, connection: Any, info: dict[str, str]) -> None:
        """Refuses a connection to anything but the master."""
        if info.get("cluster_enabled") == "1":
            mend = "set MEADHALL_REDIS_CLUSTER=on" if "REDIS" in self.setting else "Celery needs a Redis that is not"
            raise UnexpectedCluster(f"{self.setting} leads to a Redis Cluster: {mend}.")
        if info.get("role", "master") != "master":
            raise redis.ConnectionError(f"{self.setting} leads to a replica")
        if self.newest is not None and self.newest.master != (connection.host, connection.port):
            raise redis.ConnectionError("the master has just moved")
        with self._changing:
            if self._history not in (None, history := _history_in(info)):
                self.start_over()
            self._history = history
            self._sockets.add(connection._sock)

    def _is_majority(self, reports: list[Report]) -> bool:
        """A majority stands even with a lower epoch: the Sentinels may have been set up anew."""
        return self.sentinels is not None and len(reports) >= self.sentinels.majority


def _history_in(info: dict[str, str]) -> str | None:
    """Changes with a restart and with a promotion. The replication id would also change with the first replica."""
    return f"{info['run_id']} {info.get('master_replid2')}" if "run_id" in info else info.get("master_replid")


class _Following(redis.connection.AbstractConnection):
    master: Master

    def _connect(self) -> Any:
        if self.master.sentinels is not None:
            self.host, self.port = self.master.address()
        return super()._connect()  # type: ignore[no-untyped-call, safe-super]

    def on_connect_check_health(self, check_health: bool = True) -> None:
        try:
            super().on_connect_check_health(check_health)
        except redis.AuthenticationError as error:
            raise redis.AuthenticationError(f"Redis refuses the password of {self.master.setting}: {error}") from None
        except redis.ResponseError as error:
            if "cluster mode" not in str(error):  # which refuses to select a database
                raise
        self.send_command("INFO", "server", "replication", "cluster", check_health=False)  # type: ignore[no-untyped-call]
        try:
            lines = self.read_response().decode().splitlines()
        except redis.ResponseError:
            lines = []  # not allowed to ask: a refused write will tell
        self.master.admit(self, dict(line.split(":", 1) for line in lines if ":" in line))

    def read_response(self, *args: Any, **options: Any) -> Any:
        try:
            return super().read_response(*args, **options)
        except redis.ResponseError as error:
            if not (isinstance(error, redis.ReadOnlyError) or str(error).startswith(_DEMOTED)):
                raise
            self.master.start_over()
            self.disconnect()  # type: ignore[no-untyped-call]
            raise redis.ConnectionError(f"the master has become a replica ({error})") from error
