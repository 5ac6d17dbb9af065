"""A caller's socket, as gunicorn reads and writes it."""

import time
from collections.abc import Callable
from typing import Any

from gevent import Timeout
from gevent.socket import socket


class Connection(socket):
    """Raises `TimeoutError` if a whole body takes longer than the time limit, or the caller reads nothing for as long.

    It sends a reply's head together with the start of its body, since a send is the dearest thing that a move does.
    """

    __slots__ = ("_body_due", "_head", "_is_head_next", "successor")

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self._head, self._is_head_next = b"", False
        self._body_due: float | None = None
        self.successor: Callable[[socket], None] | None = None

    def hand_over(self, serve: Callable[[socket], None]) -> None:
        """For a route that switches protocols: `serve` gets the connection once the reply has gone, and closes it."""
        self.successor = serve

    def close(self) -> None:
        if self.successor is None:
            super().close()

    def begin_request(self, time_limit_s: float) -> None:
        """Once its head has been read."""
        self._is_head_next, self._body_due = True, time.monotonic() + time_limit_s
        self.settimeout(time_limit_s)

    def flush(self) -> None:
        self._is_head_next = False
        if self._head:  # the reply has no body
            self.sendall(b"")

    def end_request(self) -> None:
        self._body_due = None
        self.flush()
        self.settimeout(None)  # gunicorn itself limits the wait for the next head

    def recv(self, size: int, flags: int = 0) -> bytes:
        if self._body_due is None or flags:  # a peek reads nothing of the body
            return super().recv(size, flags)
        with Timeout(max(0.0, self._body_due - time.monotonic()), TimeoutError):
            return super().recv(size)

    def sendall(self, data: Any, flags: int = 0) -> None:
        if self._is_head_next:
            self._head, self._is_head_next = data, False
            return
        rest, self._head = memoryview(self._head + data if self._head else data), b""
        while rest:  # not gevent's own, whose time limit is for the whole, and would cut a slow reader off
            rest = rest[self.send(rest, flags) :]
