"""What goes over one socket: updates and acks to the client, acts and pings from it."""

import socket
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

import msgspec
from gevent.event import Event
from prometheus_client import Gauge
from websockets.frames import CloseCode
from websockets.protocol import Protocol

from meadhall.errors import LimitReached, invalid_parameter
from meadhall.moments import now_ms, rfc3339
from meadhall.pacing import yield_to_others
from meadhall.players.tokens import Caller
from meadhall.runtime import Runtime
from meadhall.streams.notifier import MATCH_FINISHED, Updates
from meadhall.text.phrases import either, say
from meadhall.web import conventions, problems
from meadhall.web.bodies import json_object
from meadhall.web.faults import UNKNOWN_FIELD
from meadhall.web.language import request_language
from meadhall.web.outage_log import Asked
from meadhall.web.waiting.presence import connection_of
from meadhall.web.waiting.sockets.connection import Closing, SocketConnection
from meadhall.web.waiting.sockets.frames import AckFrame

AFTER_THE_END_S = 2.0
"""The socket of a finished match stays open this long, so that a repeat of the last move still gets its ack."""
BYTES_A_REQUEST = 1024
"""A long frame counts as several requests before it is parsed: deflated, it costs its sender next to nothing."""

OPEN_SOCKETS = Gauge("meadhall_open_sockets", "WebSockets open in this process")
_encode = msgspec.json.Encoder().encode


@dataclass(frozen=True, slots=True)
class Channel:
    """What a route gives a socket. All of it is called outside the request's context."""

    subject: str
    """Of the notifier, at which there is something to `pull`."""
    caller: Caller | None
    pull: Callable[[], Updates]
    act: Callable[[dict[str, Any]], object] | None = None
    """Takes the fields of an `act` frame, other than `type` and `id`. Returns once the move is on disk."""
    while_open: AbstractContextManager[object] = field(default_factory=nullcontext)


class Session:
    """Each socket has its own greenlet, which alone writes to it. So one that is not read holds up nobody else."""

    def __init__(self, runtime: Runtime, asked: Asked, channel: Channel, count_request: Callable[[], None]) -> None:
        self._runtime, self._asked, self._channel, self._count_request = runtime, asked, channel, count_request
        self._wake_up, self._has_news = Event(), True
        self._closes_at: float | None = None
        self._checked_at, self._language = -1, request_language.get()
        self._presence = connection_of(runtime, channel.caller, channel.subject)

    def run(self, peer: socket.socket, protocol: Protocol) -> None:
        channel, caller = self._channel, self._channel.caller
        subjects = {channel.subject, caller.player} if caller else {channel.subject}
        listening = self._runtime.notifier.calling(self._note_news, *subjects)
        connection = SocketConnection(peer, protocol, self._wake_up.set, self._count_frame)
        code, reason = CloseCode.ABNORMAL_CLOSURE, ""
        try:
            with OPEN_SOCKETS.track_inprogress(), channel.while_open, self._presence, listening:
                while True:
                    self._take_turn(connection)
        except Closing as closing:
            code, reason = closing.code, closing.reason
        except (EOFError, OSError):
            pass
        finally:
            connection.close(code, reason)

    def _note_news(self) -> None:
        self._has_news = True
        self._wake_up.set()

    def _take_turn(self, connection: SocketConnection) -> None:
        if self._runtime.background.stopping.is_set():
            raise Closing(CloseCode.SERVICE_RESTART, "restarting")
        if (message := connection.receive()) is not None:
            self._answer(connection, message)
        if self._has_news:
            connection.send(self._pull())
        if self._has_news or connection.has_more:
            yield_to_others()
            return
        self._wake_up.clear()
        if not self._wake_up.wait(None if self._closes_at is None else max(0, self._closes_at - time.monotonic())):
            raise Closing(CloseCode.NORMAL_CLOSURE, MATCH_FINISHED)

    def _answer(self, connection: SocketConnection, message: bytes) -> None:
        began, frame_id = time.perf_counter(), None
        self._check_token()
        for _ in range(len(message) // BYTES_A_REQUEST):
            self._count_frame()
        try:
            frame = self._read(message)
            frame_id, kind = _id_of(frame), frame.pop("type", None)
            self._count_request()
            if frame_id is None:
                raise invalid_parameter("id", say("Must be text."))
            if kind == "act" and self._channel.act is not None:
                self._channel.act(frame)
            elif kind != "ping":
                kinds = ["act", "ping"] if self._channel.act else ["ping"]
                raise invalid_parameter("type", say("Must be {values}.", values=either(kinds)))
            else:
                self._presence.set_looking(not _is_in_background(frame))
        except Closing:
            raise
        except Exception as error:
            problem = problems.problem_for(error, self._asked)
            conventions.count_frame(self._asked.route, problem.status, time.perf_counter() - began)
            connection.send([_encode(AckFrame(ack=frame_id, problem=problems.body_of(problem, self._language)))])
            return
        if kind == "ping":
            connection.send([_encode(AckFrame(ack=frame_id, server_time=rfc3339(now_ms())))])
        else:
            conventions.count_frame(self._asked.route, 200, time.perf_counter() - began)
            self._acknowledge(connection, frame_id)

    def _read(self, message: bytes) -> dict[str, Any]:
        try:
            return json_object(message, "frame")
        except Exception:
            self._count_request()
            try:
                message.decode()
            except UnicodeError:
                raise Closing(CloseCode.INVALID_DATA, "invalid_utf8") from None
            raise

    def _acknowledge(self, connection: SocketConnection, frame_id: str) -> None:
        """After every version so far, the move's own among them."""
        messages, ack = self._pull(), _encode(AckFrame(ack=frame_id))
        while self._has_news:
            connection.send(messages)
            messages = self._pull()
        connection.send([*messages[:-1], b"%b,%b" % (messages[-1][:-1], ack[1:])] if messages else [ack])

    def _pull(self) -> list[bytes]:
        self._has_news = False
        self._check_token()
        try:
            updates = self._channel.pull()
        except Exception as error:
            raise self._closing_for(error) from None
        self._has_news |= updates.has_more
        if updates.end == MATCH_FINISHED:
            self._closes_at = self._closes_at or time.monotonic() + AFTER_THE_END_S
        elif updates.end:
            raise Closing(CloseCode.TRY_AGAIN_LATER, updates.end)
        return [data for _, data in updates.messages]

    def _check_token(self) -> None:
        caller, directory = self._channel.caller, self._runtime.directory
        if caller is None or self._checked_at == directory.changes:
            return
        self._checked_at = directory.changes
        try:
            refusal = caller.refusal(directory)
        except Exception as error:
            raise self._closing_for(error) from None
        if refusal is not None:
            raise Closing(CloseCode.POLICY_VIOLATION, refusal.code)

    def _count_frame(self) -> None:
        try:
            self._count_request()
        except LimitReached:
            raise Closing(CloseCode.POLICY_VIOLATION, "too_many_frames") from None

    def _closing_for(self, error: Exception) -> Closing:
        problem = problems.problem_for(error, self._asked)
        return Closing(CloseCode.TRY_AGAIN_LATER if problem.status == 503 else CloseCode.INTERNAL_ERROR, problem.code)


def _id_of(frame: dict[str, Any]) -> str | None:
    frame_id = frame.pop("id", None)
    return frame_id if isinstance(frame_id, str) else None


def _is_in_background(ping: dict[str, Any]) -> bool:
    if unknown := ping.keys() - {"background"}:
        raise invalid_parameter(min(unknown)[:60], UNKNOWN_FIELD)
    if not isinstance(said := ping.get("background", False), bool):
        raise invalid_parameter("background", say("Must be {values}.", values=either(["true", "false"])))
    return said
