"""Redis's own snapshot, asked for as a replica would, so that it needs neither Redis's disk nor ours."""

import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BufferedReader
from typing import Any

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from meadhall.destinations.disk import CHUNK_BYTES
from meadhall.streams.store import UNAVAILABLE, Store, is_unavailable
from meadhall_gateway.backups.backup_files import BackupFiles
from meadhall_gateway.backups.faults import BackupFault, explained
from meadhall_gateway.backups.manifest import Snapshot

Master = tuple[list[tuple[int, int]], Any]
"""Its slots, if it is of a cluster, and a client of it."""
_SILENCE_S = 60
_PASSING = ("LOADING", "NOMASTERLINK", "BUSY", "ERR BGSAVE failed", "ERR Replication can't continue")
_ERRORS = (OSError, redis.RedisError, *UNAVAILABLE)
_FAILED = "Cannot take a snapshot of Redis"


def masters_of(store: Store) -> list[Master]:
    """In the order of their slots."""
    with explained(_FAILED, *_ERRORS):
        clients = list(store.masters().values())
        if not store.is_cluster:
            clients[0].ping()
            return [([], clients[0])]
        masters = sorted(((_slots(client), client) for client in clients), key=lambda master: master[0])
    if sum(last + 1 - first for slots, _ in masters for first, last in slots) != REDIS_CLUSTER_HASH_SLOTS:
        raise BackupFault(f"{_FAILED}: not every slot of the cluster has one master.")
    return masters


def save(masters: list[Master], backup_files: BackupFiles) -> list[Snapshot]:
    def save_one(number: int) -> Snapshot:
        slots, client = masters[number]
        return Snapshot(backup_files.put(f"redis-{number + 1}.rdb", _snapshot(client)), slots)

    if len(masters) == 1:
        return [save_one(0)]
    # All at once, so that the masters are saved at nearly the same moment.
    with ThreadPoolExecutor(len(masters)) as pool:
        return list(pool.map(save_one, range(len(masters))))


def is_running(store: Store) -> bool:
    try:
        return any(client.ping() for client in store.masters().values())
    except _ERRORS as error:
        return isinstance(error, redis.AuthenticationError | redis.BusyLoadingError) or not is_unavailable(error)


def _slots(client: Any) -> list[tuple[int, int]]:
    (myself,) = (node for node in client.cluster("nodes").values() if "myself" in node["flags"])
    if myself["migrations"]:
        raise BackupFault(f"{_FAILED}: slots are moving between its masters.")
    return sorted((int(ends[0]), int(ends[-1])) for ends in myself["slots"])


def _snapshot(client: Any) -> Iterator[bytes]:
    with explained(_FAILED, *_ERRORS):
        connection = client.connection_pool.get_connection()
        try:
            # The reply is not of the protocol that the client can parse.
            link: socket.socket = connection._sock
            link.settimeout(_SILENCE_S)
            with link.makefile("rb") as replies:
                _ask(link, replies, "REPLCONF", "capa", "eof", "rdb-only", "1")
                header = _ask(link, replies, "SYNC")
                if header.startswith(b"$EOF:"):
                    yield from _until(replies, header.removeprefix(b"$EOF:"))
                else:
                    yield from _exactly(replies, int(header[1:]))
        finally:
            connection.disconnect()
            client.connection_pool.release(connection)


def _ask(link: socket.socket, replies: BufferedReader, *words: str) -> bytes:
    link.sendall((f"*{len(words)}\r\n" + "".join(f"${len(word)}\r\n{word}\r\n" for word in words)).encode())
    while (line := replies.readline()) == b"\n":  # a sign of life, while it prepares the snapshot
        pass
    if not line:
        raise ConnectionError("it closed the connection")
    if line.startswith(b"-"):
        reason = line[1:].decode(errors="replace").strip()
        if reason.startswith(_PASSING):
            raise ConnectionError(reason)
        raise BackupFault(
            f"Redis refuses to give a snapshot ({reason}). If its provider makes its backups, "
            "set MEADHALL_BACKUP_REDIS=off to back up SQL alone."
        )
    return line.rstrip()


def _until(replies: BufferedReader, mark: bytes) -> Iterator[bytes]:
    held = b""
    while held != mark:
        held += _some(replies, CHUNK_BYTES)
        yield held[: -len(mark)]
        held = held[-len(mark) :]


def _exactly(replies: BufferedReader, left: int) -> Iterator[bytes]:
    while left:
        yield (chunk := _some(replies, min(left, CHUNK_BYTES)))
        left -= len(chunk)


def _some(replies: BufferedReader, most: int) -> bytes:
    if not (chunk := replies.read1(most)):
        raise ConnectionError("it closed the connection before the end")
    return chunk
