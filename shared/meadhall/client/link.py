"""One WebSocket, which remembers how far it has come so that it can be opened again."""

import json
import logging
import os
import ssl
import sys
from contextlib import ExitStack
from urllib.parse import urlencode

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus
from websockets.protocol import State
from websockets.sync.client import ClientConnection, connect

from meadhall.client.transport import Json, Retries, Transport, error_of, seconds_in

ANSWER_S = 5.0
"""For a handshake or an ack. A clock may be running, so a server that hangs is soon given up."""
PING_S = 10.0
CLOSE_S = 1.0
MOST_UNREAD_FRAMES = 256

# Without a handler, the library would print a traceback for each dead socket, which we just replace.
_log = logging.getLogger("meadhall.client")
_log.addHandler(logging.NullHandler())


class Link:
    """`position` names the field of a frame from which the server resumes: `version` or `id`."""

    def __init__(self, transport: Transport, path: str, position: str, after: int | str) -> None:
        self._transport, self._path, self._position = transport, path, position
        self._connection: ClientConnection | None = None
        self._closing = ExitStack()
        self.after = after
        self.match: Json | None = None
        """As of `after`, if that frame had it."""

    @property
    def is_open(self) -> bool:
        return self._connection is not None and self._connection.state is State.OPEN

    def open(self, retries: Retries) -> None:
        """Unless it has been opened since the last `close`. Raises what a request would."""
        while self._connection is None:
            try:
                self._connection = self._connect()
            except InvalidStatus as refused:
                reply = refused.response
                refusal = error_of(reply.status_code, reply.reason_phrase, bytes(reply.body or b""))
                retries.wait_or_raise(refusal, seconds_in(reply.headers.get("Retry-After", "")))
            except (OSError, EOFError, InvalidHandshake, ConnectionClosed) as error:
                retries.wait_or_raise(self._transport.unreachable(error))

    def close(self) -> None:
        self._connection = None
        if not sys.is_finalizing():  # closing waits for the socket's thread, which is gone by then
            self._closing.close()

    def send(self, frame: Json) -> None:
        assert self._connection is not None
        self._connection.send(json.dumps(frame, separators=(",", ":")))

    def receive(self, timeout_s: float | None = None) -> Json:
        """Raises `ConnectionClosed` or `TimeoutError`."""
        assert self._connection is not None
        frame: Json = json.loads(self._connection.recv(timeout_s))
        if self._position in frame:
            self.after = frame[self._position]
            self.match = frame.get("match") if self._position == "version" else None  # an event's is only an id
        return frame

    def _connect(self) -> ClientConnection:
        scheme, _, rest = self._transport.base_url.partition("://")
        is_secure = scheme.lower() == "https"
        opening = connect(
            f"{'wss' if is_secure else 'ws'}://{rest}{self._path}?{urlencode({'after': self.after})}",
            ssl=_trusting(self._transport.authorities()) if is_secure else None,
            additional_headers=self._transport.own_headers(),
            open_timeout=ANSWER_S,
            ping_interval=PING_S,
            ping_timeout=PING_S,
            close_timeout=CLOSE_S,
            max_size=None,
            max_queue=MOST_UNREAD_FRAMES,
            logger=_log,
        )
        return self._closing.enter_context(opening)


def _trusting(authorities: str) -> ssl.SSLContext:
    if os.path.isdir(authorities):
        return ssl.create_default_context(capath=authorities)
    return ssl.create_default_context(cafile=authorities)
