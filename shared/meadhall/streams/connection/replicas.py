"""Waiting until what a master was told would outlive it."""

import threading
from collections.abc import Callable
from typing import Any

from redis import ConnectionError as RedisConnectionError

from meadhall.streams.connection.master import Master

RECEIPT_MS = 400
TIMEOUT_MS = 1500


class NotReplicated(RedisConnectionError):
    pass


class SharedWait:
    """Those who come while it runs share its next run, which began after they came."""

    def __init__(self, wait: Callable[[], None]) -> None:
        self._wait, self._lock = wait, threading.Lock()
        self._begun = self._succeeded = 0
        self._failure = ""

    def join(self) -> None:
        needed = self._begun + 1
        with self._lock:
            if self._begun < needed:
                self._begun += 1
                try:
                    self._wait()
                except Exception as error:
                    self._failure = str(error)
                    raise
                self._succeeded = self._begun
            elif self._succeeded < needed:
                raise NotReplicated(self._failure)


def replicas_in(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Of a master's `INFO replication`. A backup that is being taken is listed too, without a port."""
    return [one for key, one in info.items() if key.startswith("slave") and isinstance(one, dict) and one["port"]]


def wait_for_replicas(node: Any, marker: str, wanted: int, master: Master | None) -> None:
    """Until `wanted` replicas have on their disks all that the node has now, and no other is being promoted."""
    reached = _on_disks(node, marker, wanted)
    if reached < wanted:
        raise NotReplicated(f"only {reached} of {wanted} replicas have the write")
    if master is None or master.sentinels is None:
        return
    # During a failover, the old master and a replica that still follows it can agree on a write, and both lose it.
    reports = master.ask_sentinels()
    if any(report.is_failing_over for report in reports):
        raise NotReplicated("a failover is under way")
    if len(reports) < master.sentinels.majority:
        # The others may be promoting one. If every replica has the write, it does not matter which.
        everyone = max(wanted, master.sentinels.replicas)
        if reached < everyone and _on_disks(node, marker, everyone) < everyone:
            raise NotReplicated("most Sentinels do not answer, and nor does a replica")


def _on_disks(node: Any, marker: str, wanted: int) -> int:
    # WAITAOF covers the writes of its own connection, and with them all that came before.
    pipeline = node.pipeline(transaction=False).set(marker, 1)
    # A replica answers the first question before its fsync, and would next speak up to a second later.
    pipeline.execute_command("WAIT", wanted, RECEIPT_MS)
    *_, (_, reached) = pipeline.execute_command("WAITAOF", 0, wanted, TIMEOUT_MS).execute()
    return int(reached)
