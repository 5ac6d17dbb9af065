"""Notices that a waiting caller has gone."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import gevent
from gevent.event import Event

READABLE = 1
SEND_TIMEOUT_S = 10.0
SEND_BUFFER_BYTES = 64 * 1024
UNANSWERED_MS = 30_000


def expect_reading(connection: socket.socket) -> None:
    """A listener that stops reading fills a small buffer, and one that has vanished leaves our packets unanswered."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT") and connection.family != socket.AF_UNIX:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNANSWERED_MS)


@contextmanager
def watching(connection: socket.socket | None, wake_up: Event) -> Iterator[Callable[[], bool]]:
    """Sets `wake_up` when the caller closes the connection. Gives a function that says whether they have.

    A write would tell only a heartbeat or two later.
    """
    if connection is None:
        yield lambda: False
        return
    watcher = gevent.get_hub().loop.io(connection.fileno(), READABLE)
    is_readable = False

    def on_readable() -> None:
        nonlocal is_readable
        is_readable = True
        watcher.stop()
        wake_up.set()

    def has_hung_up() -> bool:
        if not is_readable:
            return False
        try:
            return not connection.recv(1, socket.MSG_PEEK)  # readable, so this does not wait; data is a next request
        except OSError:
            return True

    watcher.start(on_readable)
    try:
        yield has_hung_up
    finally:
        watcher.close()
