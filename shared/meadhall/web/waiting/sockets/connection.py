"""The WebSocket protocol on one connection, for the one greenlet that serves it."""

import os
import socket
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

import gevent
from gevent.socket import wait_read, wait_write
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import SEND_EOF, Protocol, State

from meadhall.web.waiting.disconnects import READABLE, SEND_TIMEOUT_S, expect_reading

READ_BYTES = 4096
"""Small, since all the frames of one read are inflated together."""
TICK_S, TICKS_TO_PING, TICKS_TO_GIVE_UP = 12.0, 2, 4
CLOSING_S = 1.0


class Closing(Exception):
    """Ends a socket. The reason is a stable code."""

    def __init__(self, code: CloseCode, reason: str) -> None:
        self.code, self.reason = code, reason


class SocketConnection:
    """`wake_up` is called, on the event loop, when `receive` has something to do.

    `count_frame` is called for each frame that is no whole message, and that we did not ask for.
    """

    def __init__(
        self, peer: socket.socket, protocol: Protocol, wake_up: Callable[[], None], count_frame: Callable[[], None]
    ) -> None:
        expect_reading(peer)
        self._peer, self._fd, self._protocol = peer, peer.fileno(), protocol
        self._wake_up, self._count_frame = wake_up, count_frame
        self._unread: bytes | None = None
        self._frames: deque[Frame] | None = None
        self._fragments, self._is_paused = b"", False
        self._silent_ticks, self._awaits_pong = 0, False
        loop = gevent.get_hub().loop
        self._reader, self._timer = loop.io(self._fd, READABLE), loop.timer(TICK_S, TICK_S)
        self._reader.start(self._read)
        self._timer.start(self._tick)

    @property
    def has_more(self) -> bool:
        return self._frames is not None or self._unread is not None

    def receive(self) -> bytes | None:
        """The next whole message, if there is one. Never waits for it. Raises `EOFError` once the peer is done."""
        if self._frames is None and self._unread is not None:
            self._parse(self._unread)
        while self._frames is not None:
            frame = self._frames.popleft()
            self._frames = self._frames or None  # an empty deque is large
            if (message := self._message_ended_by(frame)) is not None:
                return message
        if self._silent_ticks >= TICKS_TO_PING:
            self._look_for_life()
        return None

    def send(self, messages: Iterable[bytes]) -> None:
        """Raises `OSError` if the peer is gone, or has stopped reading."""
        for message in messages:
            self._protocol.send_text(message)
        self._flush()

    def close(self, code: CloseCode, reason: str) -> None:
        self._reader.close()
        self._timer.close()
        with self._peer, suppress(OSError), gevent.Timeout(CLOSING_S, TimeoutError):
            if not self._protocol.eof_sent:
                self._protocol.fail(code, reason)
                self._flush()
            # Closing with data unread would reset the connection, and the peer might never see why.
            while True:
                wait_read(self._fd)
                if not os.read(self._fd, 16 * READ_BYTES):
                    return

    def _read(self) -> None:
        if self._unread is not None:
            self._is_paused = True
            self._reader.stop()
            return
        try:
            self._unread = os.read(self._fd, READ_BYTES)
        except BlockingIOError:
            return
        except OSError:
            self._unread = b""
        self._silent_ticks = 0
        self._wake_up()

    def _tick(self) -> None:
        self._silent_ticks += 1
        if self._silent_ticks >= TICKS_TO_PING:
            self._wake_up()

    def _parse(self, data: bytes) -> None:
        if not data:
            raise EOFError
        self._unread = None
        if self._is_paused:
            self._is_paused = False
            self._reader.start(self._read)
        self._protocol.receive_data(data)
        self._flush()  # pongs, or the close frame that answers theirs or names their fault
        if self._protocol.state is not State.OPEN:
            raise EOFError
        if frames := self._protocol.events_received():
            self._frames = deque(frames)  # type: ignore[arg-type]  # after the handshake, all events are frames

    def _message_ended_by(self, frame: Frame) -> bytes | None:
        opcode = frame.opcode
        if opcode is Opcode.BINARY:
            raise Closing(CloseCode.UNSUPPORTED_DATA, "binary_frame")
        if opcode is Opcode.TEXT or opcode is Opcode.CONT:
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                return message
        if opcode is Opcode.PONG and self._awaits_pong:
            self._awaits_pong = False
        else:
            self._count_frame()
        return None

    def _look_for_life(self) -> None:
        if self._silent_ticks >= TICKS_TO_GIVE_UP:
            raise Closing(CloseCode.INTERNAL_ERROR, "no_pong")
        if not self._awaits_pong:
            self._awaits_pong = True
            self._protocol.send_ping(b"")
            self._flush()

    def _flush(self) -> None:
        if not (writes := self._protocol.data_to_send()):
            return
        rest = b"".join(writes)
        while rest:
            try:
                rest = rest[os.write(self._fd, rest) :]
            except BlockingIOError:
                wait_write(self._fd, SEND_TIMEOUT_S)
        if writes[-1] == SEND_EOF:
            self._peer.shutdown(socket.SHUT_WR)
