"""Peers that have vanished or stopped reading, in this process and with short times."""

import gevent
import pytest
from gevent import socket
from gevent.event import Event
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from meadhall.web.waiting.sockets import connection as module
from meadhall.web.waiting.sockets.connection import Closing, SocketConnection

PING = Frame(Opcode.PING, b"").serialize(mask=False)
PONG = Frame(Opcode.PONG, b"").serialize(mask=True)


@pytest.fixture
def ends():
    ours, theirs = socket.socketpair()
    wake_up = Event()
    connection = SocketConnection(ours, Protocol(Side.SERVER), wake_up.set, lambda: pytest.fail("a pong was counted"))
    yield connection, theirs
    theirs.close()
    connection.close(CloseCode.NORMAL_CLOSURE, "")


def pass_seconds(connection, seconds):
    """As the timer would."""
    for _ in range(int(seconds // module.TICK_S)):
        connection._tick()
        assert connection.receive() is None


def test_a_peer_that_answers_no_ping_is_given_up_within_a_minute(ends):
    connection, peer = ends
    with pytest.raises(Closing) as closing:
        pass_seconds(connection, 59)
    assert (peer.recv(100), closing.value.code, closing.value.reason) == (PING, 1011, "no_pong")


def test_one_that_answers_stays_and_is_never_silent_for_long_enough_for_a_proxy_to_hang_up(ends):
    connection, peer = ends
    for _ in range(10):
        pass_seconds(connection, 30)
        assert peer.recv(100) == PING
        peer.sendall(PONG)
        while not connection.has_more:
            gevent.sleep(0.001)
        assert connection.receive() is None


def test_the_timer_wakes_a_silent_socket(monkeypatch):
    monkeypatch.setattr(module, "TICK_S", 0.01)
    (ours, theirs), wake_up = socket.socketpair(), Event()
    connection = SocketConnection(ours, Protocol(Side.SERVER), wake_up.set, lambda: None)
    assert wake_up.wait(30)
    theirs.close()
    connection.close(CloseCode.NORMAL_CLOSURE, "")


def test_a_peer_that_does_not_read_is_dropped_and_holds_up_no_other_greenlet(ends, monkeypatch):
    monkeypatch.setattr(module, "SEND_TIMEOUT_S", 0.05)
    other = gevent.spawn(lambda: "ran")
    with pytest.raises(TimeoutError):
        ends[0].send([b"x" * 10_000] * 100)
    assert other.value == "ran"
