"""gunicorn's gevent worker, draining at once: its own waits out every idle keep-alive connection."""

import os
import socket
import time
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import wsgi
from gunicorn.workers.ggevent import GeventWorker

from meadhall_gateway.plain_http import IdleConnections, PlainConnection, Rewound

POLL_S = 0.1


class DrainingWorker(GeventWorker):  # type: ignore[misc]
    in_flight = 0

    def init_process(self) -> None:
        # While it loads, a replica refuses connections, so that the proxy goes to another instead of waiting here.
        # On Linux this keeps the port. A socket that `serve` has handed over is the only one, and should queue them.
        if not self.cfg.bind[0].startswith("fd://"):
            for listener in self.sockets:
                with suppress(OSError):
                    listener.shutdown(socket.SHUT_RD)
        self.idle = IdleConnections()
        self.base_environ = wsgi.base_environ(self.cfg) | {"wsgi.multithread": True, "SCRIPT_NAME": ""}
        super().init_process()

    def run(self) -> None:
        servers = []
        for listener in self.sockets:
            listener.listen(self.cfg.backlog)
            listener.setblocking(True)
            servers.append(StreamServer(listener, partial(self.handle, listener), spawn=Pool(self.worker_connections)))
            servers[-1].start()
        while self.alive:
            self.notify()
            self.idle.hang_up_on(idle_for_s=self.cfg.keepalive)
            gevent.sleep(POLL_S)
        for server in servers:
            server.close()
        self.app.drain()
        until = time.monotonic() + self.cfg.graceful_timeout
        while self.in_flight and time.monotonic() < until:
            gevent.sleep(POLL_S / 10)

    def handle(self, listener: socket.socket, client: socket.socket, address: Any) -> None:
        if not isinstance(address, tuple) or os.environ.get("SCRIPT_NAME"):  # a Unix socket, or a path prefix
            super().handle(listener, client, address)
            return
        connection = PlainConnection(self, client, listener.getsockname(), address)
        try:
            connection.serve()
        except (ConnectionError, TimeoutError):
            return  # the caller has gone, or stopped reading
        except Exception as error:
            if connection.is_mid_reply:
                self.log.exception("Error handling request")
            else:
                self.handle_error(None, client, address, error)
            return
        if connection.unread:
            super().handle(listener, Rewound(client, connection.unread), address)

    def handle_request(self, *request: Any) -> None:
        self.in_flight += 1
        try:
            super().handle_request(*request)
        except TimeoutError:
            raise StopIteration from None  # a listener stopped reading; this is how gunicorn is told to hang up
        finally:
            self.in_flight -= 1
