"""An append-only file has every write since it was last rewritten, and a snapshot all that there was."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from redis import ResponseError

from meadhall.streams.connection.replicas import replicas_in
from meadhall.streams.store import Store, Unavailable, is_unavailable
from meadhall_stats.erasure.waiting import wait_until


class Refused(Exception):
    """This Redis does not let us rewrite its files, and asking again will not help."""


class _Rewrite(NamedTuple):
    command: str
    status: str


_LOG = _Rewrite("BGREWRITEAOF", "aof_last_bgrewrite_status")
_SNAPSHOT = _Rewrite("BGSAVE", "rdb_last_bgsave_status")
_BUSY = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")


def rewrites(store: Store, name: str, master: Any) -> Iterator[tuple[str, Callable[[], None]]]:
    """For one master and each of its replicas, a name and the work that rewrites its files."""
    state = master.info("replication")
    replicas = replicas_in(state)
    # After a failover the same name means another server, which may have been away at the last erasure.
    was_replica = state.get("second_repl_offset", -1) >= 0
    place = f"{name} {state['master_replid']}" if was_replica else name
    yield place, partial(_rewrite, master, has_snapshot=bool(replicas) or was_replica)
    for replica in replicas:
        host, port = str(replica["ip"]), replica["port"]
        yield f"{host}:{port}", partial(_rewrite_replica, store, host, port, state["master_repl_offset"])


def _rewrite_replica(store: Store, host: str, port: int, offset: int) -> None:
    with closing(store.client_at(host, port)) as replica:

        def has_caught_up() -> bool:
            state = replica.info("replication")
            return bool(state.get("master_link_status") != "down" and state["master_repl_offset"] >= offset)

        wait_until(has_caught_up, "the replica is behind its master")
        _rewrite(replica, has_snapshot=True)


def _rewrite(node: Any, *, has_snapshot: bool) -> None:
    """A replica keeps the snapshot of its first copy as `dump.rdb`, even with snapshots off and after it takes over."""
    state = node.info("persistence")
    if state.get("aof_enabled"):
        _run(node, _LOG)
    if has_snapshot or state.get("rdb_saves"):
        _run(node, _SNAPSHOT)


def _run(node: Any, rewrite: _Rewrite) -> None:
    def is_idle() -> bool:
        return not any(map(node.info("persistence").get, _BUSY))

    server = node.info("server")["run_id"]
    # One that is under way may have begun before the deletion.
    wait_until(lambda: is_idle() and _start(node, rewrite), "Redis is always busy with another rewrite")
    wait_until(is_idle, f"{rewrite.command} does not end")
    if node.info("persistence")[rewrite.status] != "ok" or node.info("server")["run_id"] != server:
        raise Unavailable(f"{rewrite.command} failed; see Redis's log")


def _start(node: Any, rewrite: _Rewrite) -> bool:
    try:
        node.execute_command(rewrite.command)
    except ResponseError as error:
        text = str(error)
        if "in progress" in text or "child process" in text:
            return False
        # Redis could not fork, which it says with no text at all for a snapshot.
        if is_unavailable(error) or "Can't execute" in text or text in ("", "ERR"):
            raise Unavailable(f"{rewrite.command} could not start: {text}") from error
        raise Refused(f"{rewrite.command}: {text}") from error
    return True
