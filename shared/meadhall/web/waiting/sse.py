"""Server-sent events."""

import socket
from collections.abc import Callable, Generator
from contextlib import closing
from itertools import starmap
from typing import NamedTuple

import gevent
import msgspec
from flask import Response, request
from gevent.event import Event
from prometheus_client import Gauge

from meadhall.players.tokens import Caller
from meadhall.runtime import Runtime
from meadhall.streams.notifier import Updates
from meadhall.streams.store import is_unavailable
from meadhall.web.compression import accepts_gzip
from meadhall.web.limits import take_stream_slot
from meadhall.web.outage_log import Asked, log_ended_stream
from meadhall.web.services import current
from meadhall.web.waiting import disconnects
from meadhall.web.waiting.deflate import GzipStream
from meadhall.web.waiting.disconnects import SEND_TIMEOUT_S
from meadhall.web.waiting.presence import connection_of

MEDIA_TYPE = "text/event-stream"
HEARTBEAT_S = 15.0

OPEN_STREAMS = Gauge("meadhall_open_streams", "Event streams open in this process")
_encode = msgspec.json.Encoder().encode


class News(NamedTuple):
    """Whole messages, or nothing. `is_last` closes the stream; `has_more` asks to be called again at once."""

    data: bytes = b""
    is_last: bool = False
    has_more: bool = False


def wants_stream() -> bool:
    return MEDIA_TYPE in request.headers.get("Accept", "")


def message(message_id: int | str, data: object) -> bytes:
    return _message(message_id, _encode(data))


def news_of(updates: Updates) -> News:
    return News(b"".join(starmap(_message, updates.messages)), bool(updates.end), updates.has_more)


def _message(message_id: int | str, data: bytes) -> bytes:
    return b"id: %s\ndata: %s\n\n" % (str(message_id).encode(), data)


def event_stream(subject: str, caller: Caller | None, pull: Callable[[], News]) -> Response:
    """Calls `pull`, outside the request's context, at the start, whenever the subject is notified, and at heartbeats.

    The stream ends when the caller's token is revoked, a store is away, or the process drains: clients resume.
    """
    if (connection := request.environ.get("gunicorn.socket")) is not None:
        disconnects.expect_reading(connection)
        connection.settimeout(SEND_TIMEOUT_S)  # the server sets its own again for the next request
    release = take_stream_slot(caller)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no", "Vary": "Accept-Encoding"}
    messages = _messages(current(Runtime), Asked.now(), subject, caller, pull, connection)
    if accepts_gzip(request.headers.get("Accept-Encoding", "")):
        messages, headers["Content-Encoding"] = _gzipped(messages), "gzip"
    response = Response(messages, headers=headers, content_type=MEDIA_TYPE)
    response.call_on_close(release)
    return response


def _gzipped(pieces: Generator[bytes, None, None]) -> Generator[bytes, None, None]:
    stream = GzipStream()
    with closing(pieces):
        yield from map(stream.compress, pieces)
    yield stream.end()


def _messages(
    runtime: Runtime,
    asked: Asked,
    subject: str,
    caller: Caller | None,
    pull: Callable[[], News],
    connection: socket.socket | None,
) -> Generator[bytes, None, None]:
    subjects = {subject, caller.player} if caller else {subject}
    with (
        OPEN_STREAMS.track_inprogress(),
        connection_of(runtime, caller, subject),
        runtime.notifier.listening(*subjects) as wake_up,
        disconnects.watching(connection, wake_up) as has_hung_up,
        closing(_KeepAlive(wake_up)) as keep_alive,
    ):
        yield b"retry: 1000\n\n"
        while not (runtime.background.stopping.is_set() or has_hung_up()):
            wake_up.clear()
            try:
                if caller is not None and not caller.is_still_valid(runtime.directory):
                    return
                data, is_last, has_more = pull()
            except Exception as error:
                if is_unavailable(error):
                    log_ended_stream(asked, error)
                    return
                raise
            if data or keep_alive.is_due:
                keep_alive.restart()
                yield data or b": still here\n\n"
                del data  # an idle listener holds nothing
            if is_last:
                return
            if not has_more:
                wake_up.wait()


class _KeepAlive:
    """Wakes the stream after a silence. One timer for the whole stream is much cheaper than one for each wait."""

    __slots__ = ("_timer", "_wake_up", "is_due")

    def __init__(self, wake_up: Event) -> None:
        self._wake_up, self._timer = wake_up, gevent.get_hub().loop.timer(HEARTBEAT_S, HEARTBEAT_S)
        self.restart()

    def restart(self) -> None:
        self.is_due = False
        self._timer.again(self._wake, update=False)

    def close(self) -> None:
        self._timer.stop()
        self._timer.close()

    def _wake(self) -> None:
        self.is_due = True
        self._wake_up.set()
