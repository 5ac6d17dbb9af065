"""gunicorn's gevent worker, with a time limit on every reply, and draining at once.

Its own drain waits out every idle keep-alive connection. The methods overridden here are not a documented interface,
so `pyproject.toml` bounds gunicorn's version.
"""

import socket
import time
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from meadhall.pacing import yield_to_others
from meadhall_gateway.web.connection import Connection

POLL_S = 0.1


class _Remembered:
    """gunicorn reads 26 settings for each request, and each the long way. They never change in a worker."""

    def __init__(self, settings: Any) -> None:
        self._settings = settings

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._settings, name)
        return value


def _discard_unread(body: Any) -> None:
    """The body of a request that was refused early. gunicorn would read it too, but without the body's time limit."""
    try:
        while body.read(64 * 1024):
            pass
    except (OSError, ParseException):
        raise StopIteration from None


class DrainingWorker(GeventWorker):  # type: ignore[misc]
    in_flight = 0

    def init_process(self) -> None:
        # While it loads, a replica refuses connections, so that the proxy goes to another instead of waiting here.
        # On Linux this keeps the port. A socket that `serve` has handed over is the only one, and should queue them.
        if not self.cfg.bind[0].startswith("fd://"):
            for listener in self.sockets:
                with suppress(OSError):
                    listener.shutdown(socket.SHUT_RD)
        super().init_process()

    def run(self) -> None:
        self.cfg: Any = _Remembered(self.cfg)
        servers = []
        for listener in self.sockets:
            listener.listen(self.cfg.backlog)
            listener.setblocking(True)
            servers.append(StreamServer(listener, partial(self.handle, listener), spawn=Pool(self.worker_connections)))
            servers[-1].start()
        while self.alive:
            self.notify()
            gevent.sleep(POLL_S)
        for server in servers:
            server.close()
        self.app.drain()
        until = time.monotonic() + self.cfg.graceful_timeout
        while self.in_flight and time.monotonic() < until:
            gevent.sleep(POLL_S / 10)

    def handle(self, listener: socket.socket, client: socket.socket, address: Any) -> None:
        connection = Connection(client.family, client.type, client.proto, client.detach())
        super().handle(listener, connection, address)
        serve, connection.successor = connection.successor, None
        if serve is not None:
            self.in_flight += 1
            try:
                serve(connection)
            finally:
                self.in_flight -= 1

    def handle_request(self, listener_name: Any, request: Any, client: Connection, address: Any) -> None:
        self.in_flight += 1
        try:
            yield_to_others()
            client.begin_request(self.app.client_timeout_s)
            try:
                super().handle_request(listener_name, request, client, address)
                client.flush()
                _discard_unread(request.body)
            finally:
                client.end_request()
        except TimeoutError:
            raise StopIteration from None  # the caller has stalled; this is how gunicorn is told to hang up
        finally:
            self.in_flight -= 1
        if client.successor is not None:
            raise StopIteration
