"""The same people over WebSockets, so that one test can run over both transports."""

import contextlib
import json
import socket
import time
import uuid
import weakref
from urllib.parse import urlencode

import pytest
import requests
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.people import Person, ok, url_of

PATIENCE_S = 60
_PASSED_ON = ("X-", "Accept-Language")


class SocketPerson(Person):
    """Acts, waits and listens over sockets, and gives what they say in the form of HTTP's replies.

    A match's socket stays open between moves. A move is sent again only if such a kept socket turns out to be closed,
    or the server is restarting.
    """

    _kept = None
    sockets_lost = 0

    def answer(self, match, action):
        act = {"type": "act", "id": uuid.uuid4().hex, "decision": match["decision"], "action": action}
        act = {name: value for name, value in act.items() if value is not None}

        def exchange(opened):
            opened.connection.send(json.dumps(act))
            while "ack" not in (frame := opened.receive()):
                pass
            assert frame["ack"] == act["id"], frame
            if refusal := frame.get("problem"):
                wait_s = refusal.get("retry_after_s")
                headers = {"Content-Type": "application/problem+json"} | (
                    {"Retry-After": str(wait_s)} if wait_s else {}
                )
                return _reply(refusal["status"], headers, json.dumps(refusal).encode())
            return _reply(200, {}, json.dumps(opened.match).encode())

        return self._over_the_socket_of(match, exchange)

    def newer(self, match):
        def wait(opened):
            while opened.match is None or opened.match["version"] <= match["version"]:
                opened.receive()
            return _reply(200, {}, json.dumps(opened.match).encode())

        return ok(self._over_the_socket_of(match, wait))

    def listen(self, path, headers=None, **query):
        """Takes the path of the event stream. `Last-Event-ID` becomes `after`, the only way that a socket has."""
        headers = {name: value for name, value in self.session.headers.items() if name.startswith(_PASSED_ON)} | (
            headers or {}
        )
        if "Last-Event-ID" in headers:
            query["after"] = headers.pop("Last-Event-ID")
        if self.token:
            headers.setdefault("Authorization", f"Bearer {self.token}")
        url = f"ws{self.url.removeprefix('http')}{path.removesuffix('/events')}/socket?{urlencode(query)}"
        try:
            opened = _Socket(url, headers)
        except InvalidStatus as refused:
            refusal = refused.response
            return _reply(refusal.status_code, refusal.headers.raw_items(), bytes(refusal.body))
        reply = _reply(200, opened.connection.response.headers.raw_items(), b"")
        reply.opened, reply.close = opened, opened.hang_up
        return reply

    def _messages_of(self, reply):
        try:
            while True:
                frame = reply.opened.receive()
                yield str(frame["id"] if "id" in frame else frame["version"]), frame
        except ConnectionClosed as closed:
            if closed.rcvd is None:  # as for an event stream that is cut
                raise
        finally:
            reply.close()

    def _over_the_socket_of(self, match, work):
        match_url, until = url_of(match), time.monotonic() + PATIENCE_S
        while True:
            is_new = self._kept is None or self._kept[0] != (match_url, self.token)
            if is_new:
                # From one version back, so that the socket has told of the match before it acknowledges a repeat.
                reply = self.listen(f"{match_url}/events", after=max(0, match.get("version", 0) - 1))
                if not reply.ok:
                    return reply
                self._kept = (match_url, self.token), reply.opened
            try:
                return work(self._kept[1])
            except ConnectionClosed as closed:
                self._kept, reason = None, closed.rcvd and closed.rcvd.reason
                self.sockets_lost += reason != "match_finished"
                if (is_new and reason != "restarting") or time.monotonic() > until:
                    raise


class _Socket:
    """It hangs up when nothing refers to it any more, as a reply of requests does."""

    def __init__(self, url, headers):
        options = {"proxy": None, "ping_interval": None, "max_size": None, "max_queue": None}
        opening = connect(url, additional_headers=headers, open_timeout=PATIENCE_S, **options)
        self.connection, self.match = opening.__enter__(), None
        self.hang_up = weakref.finalize(self, _hang_up, self.connection.socket)

    def receive(self):
        frame = json.loads(self.connection.recv(PATIENCE_S))
        if "version" in frame:
            self.match = frame.get("match")
        return frame


def _hang_up(peer):
    with contextlib.suppress(OSError):
        peer.shutdown(socket.SHUT_RDWR)


def _reply(status, headers, body):
    reply = requests.Response()
    reply.status_code, reply._content, reply._content_consumed = status, body, True
    reply.headers.update(headers)
    return reply


TRANSPORTS = {"http": Person, "socket": SocketPerson}
over_both = pytest.mark.parametrize("transport", TRANSPORTS.values(), ids=TRANSPORTS)
"""Gives a test, and the fixtures that make its people, each kind of person in turn as `transport`."""
