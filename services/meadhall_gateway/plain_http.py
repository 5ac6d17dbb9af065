"""Serves the plain requests of a connection, for much less than gunicorn's general loop costs.

A plain request is valid HTTP/1.1 whose head came in one piece, with a short body of a stated length. gunicorn's own C
parser reads it. At the first other request, gunicorn gets the connection and all its unanswered bytes, so every
refusal, chunked upload and `Expect` is still gunicorn's.
"""

import io
import re
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from email.utils import formatdate
from functools import lru_cache
from itertools import chain
from typing import Any, Protocol
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

from gunicorn_h1c import IncompleteError, ParseError, parse_to_wsgi_environ

READ_BYTES = 8192
LONGEST_PLAIN_BODY = 64 * 1024
LONGEST_REQUEST_LINE = 4094

_PLAIN_LINE = re.compile(rb"(?:POST|GET|HEAD|PUT|PATCH|DELETE|OPTIONS) /(?!/)[!-\"$-~]* HTTP/1\.1\r\n")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_WITHOUT_BODY = ("204", "304")


class Worker(Protocol):
    alive: bool
    base_environ: WSGIEnvironment
    in_flight: int
    wsgi: Any
    idle: "IdleConnections"


class IdleConnections:
    """Those that owe us a request, oldest first. One sweep is far cheaper than a timer for every read."""

    def __init__(self) -> None:
        self.since: dict[socket.socket, float] = {}

    def hang_up_on(self, *, idle_for_s: float) -> None:
        limit = time.monotonic() - idle_for_s
        for connection, since in self.since.items():
            if since > limit:
                return
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class Rewound:
    """A socket that first gives again what was already read from it."""

    def __init__(self, connection: socket.socket, unread: bytes) -> None:
        self._connection, self._unread = connection, unread

    def recv(self, size: int, flags: int = 0) -> bytes:
        if flags or not self._unread:
            return self._connection.recv(size, flags)
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)


class PlainConnection:
    __slots__ = ("_ends", "_socket", "_worker", "is_mid_reply", "unread")

    def __init__(self, worker: Worker, connection: socket.socket, server: Any, peer: Any) -> None:
        self._worker, self._socket, self._ends = worker, connection, (server, peer)
        self.unread = b""
        self.is_mid_reply = False

    def serve(self) -> None:
        """Until the connection is over, or `unread` starts with a request that is not plain."""
        stays_open = True
        while stays_open and (self.unread or self._read_up_to(1)):
            self._worker.in_flight += 1
            try:
                if (environ := self._next_request()) is None:
                    return
                stays_open = self._answer(environ)
            finally:
                self._worker.in_flight -= 1
            del environ
        self.unread = b""

    def _read_up_to(self, length: int) -> bool:
        idle_since = self._worker.idle.since
        idle_since[self._socket] = time.monotonic()
        try:
            while len(self.unread) < length:
                if not (data := self._socket.recv(READ_BYTES)):
                    return False
                self.unread += data
        except OSError:  # a reset, or gevent's way of ending the wait when we hang up on an idle caller
            self.unread = b""
            return False
        finally:
            del idle_since[self._socket]
        return True

    def _next_request(self) -> WSGIEnvironment | None:
        if not _PLAIN_LINE.match(self.unread):
            return None
        try:
            environ: WSGIEnvironment = parse_to_wsgi_environ(self.unread, *self._ends, "http", LONGEST_REQUEST_LINE)
        except (ParseError, IncompleteError):
            return None
        start, length = environ.pop("_consumed"), int(environ.get("CONTENT_LENGTH", 0))
        if length > LONGEST_PLAIN_BODY or "HTTP_TRANSFER_ENCODING" in environ or "HTTP_EXPECT" in environ:
            return None
        end = start + length
        if len(self.unread) < end and not self._read_up_to(end):
            return None
        environ |= self._worker.base_environ
        environ["gunicorn.socket"] = self._socket
        environ["wsgi.input"], self.unread = io.BytesIO(self.unread[start:end]), self.unread[end:]
        if "%" in environ["PATH_INFO"]:
            environ["PATH_INFO"] = unquote(environ["PATH_INFO"], "latin-1")
        return environ

    def _answer(self, environ: WSGIEnvironment) -> bool:
        """Whether the connection stays open."""
        started: list[Any] = []
        body = self._worker.wsgi(environ, lambda *reply: started.extend(reply))
        try:
            stays_open = self._worker.alive and "close" not in environ.get("HTTP_CONNECTION", "").lower()
            head = _head(started[0], started[1], stays_open)
            if environ["REQUEST_METHOD"] == "HEAD" or started[0].startswith(_WITHOUT_BODY):
                self._send(head + b"\r\n")
            elif b"\r\ncontent-length:" in head.lower():
                self._send_whole(head + b"\r\n", body)
            else:
                self._send_chunks(head + b"Transfer-Encoding: chunked\r\n\r\n", body)
            self.is_mid_reply = False
        finally:
            if hasattr(body, "close"):
                body.close()
        return stays_open and self._worker.alive

    # The head goes with the first part of the body: a send is the dearest thing that a move does.
    def _send_whole(self, head: bytes, body: Iterable[bytes]) -> None:
        for part in body:
            self._send(head + part)
            head = b""
        if head:
            self._send(head)

    def _send_chunks(self, head: bytes, body: Iterable[bytes]) -> None:
        for part in body:
            if part:
                self._send(b"%b%X\r\n%b\r\n" % (head, len(part), part))
                head = part = b""  # an idle listener holds nothing
        self._send(head + b"0\r\n\r\n")
        self._socket.settimeout(None)  # an event stream sets one

    def _send(self, data: bytes) -> None:
        self.is_mid_reply = True
        # gevent's `sendall` first asks the kernel for the size of its buffer.
        if (sent := self._socket.send(data)) < len(data):
            self._socket.sendall(memoryview(data)[sent:])


def _head(status: str, headers: list[tuple[str, str]], stays_open: bool) -> bytes:
    if _CONTROL_CHARACTER.search("".join(chain.from_iterable(headers))):
        raise ValueError("a header of the reply holds a control character")
    head = "\r\n".join((f"HTTP/1.1 {status}", *map(": ".join, headers), "" if stays_open else "Connection: close\r\n"))
    return (head if "\r\nDate: " in head else head + _date_line(int(time.time()))).encode("latin-1")


@lru_cache(maxsize=1)
def _date_line(second: int) -> str:
    return f"Date: {formatdate(second, usegmt=True)}\r\n"
