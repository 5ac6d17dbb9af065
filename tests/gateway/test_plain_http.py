"""The quick loop for plain requests must read and answer as gunicorn does, or leave the request to it."""

import http.client
import io
import socket
import time
from types import SimpleNamespace

import gevent.socket
import pytest
from gunicorn.config import Config
from gunicorn.http import RequestParser, wsgi
from hypothesis import example, given, settings
from hypothesis import strategies as st

from meadhall_gateway.plain_http import IdleConnections, PlainConnection

CONFIG = Config()
SERVER, PEER = ("127.0.0.1", 8000), ("192.0.2.7", 4711)
ALIVE = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
REGISTER = b"POST /v1/players HTTP/1.1\r\nHost: x\r\n"
ADA = b'{"name": "Ada"}'


def worker_for(app):
    return SimpleNamespace(alive=True, in_flight=0, base_environ={}, idle=IdleConnections(), wsgi=app)


def served(sent, app):
    """What the loop replies to those bytes, and what it leaves unread."""
    worker = worker_for(app)
    ours, theirs = socket.socketpair()
    with theirs:
        theirs.sendall(sent)
        theirs.shutdown(socket.SHUT_WR)
        with ours:
            connection = PlainConnection(worker, ours, SERVER, PEER)
            try:
                connection.serve()
            except ValueError as error:
                connection.unread = error
        assert (worker.in_flight, worker.idle.since) == (0, {})
        return theirs.makefile("rb").read(), connection.unread


def as_an_app_sees(environ):
    hidden = ("wsgi.", "gunicorn.", "RAW_URI", "SCRIPT_NAME", "SERVER_SOFTWARE")
    return {name: value for name, value in environ.items() if not name.startswith(hidden)}, environ["wsgi.input"].read()


LINES = st.builds(
    b"%b %b %b\r\n".__mod__,
    st.tuples(
        st.sampled_from([b"GET", b"POST", b"POST", b"HEAD", b"CONNECT", b"get"]),
        st.lists(st.sampled_from([*(bytes([byte]) for byte in b"/a?#%;&\\ \xe9"), b"%2F", b"%e9", b"%00"]), max_size=5)
        .map(b"".join)
        .map(b"/".__add__),
        st.sampled_from([b"HTTP/1.1"] * 6 + [b"HTTP/1.0"]),
    ),
)
HEADERS = st.sampled_from(
    [
        *(b"Host: x", b"Host: y", b"Accept: a", b"accept:b ", b"X-Forwarded-For: 1", b"X_Forwarded_For: 2", b"A: \xe9"),
        *(b"Content-Length: " + length for length in (b"0", b"2", b"2", b"02", b"+2", b"-1", b"2, 2", b"2_0", b"")),
        *(b"Transfer-Encoding: chunked", b"Transfer-Encoding: identity", b"Content_Length: 2", b"Expect: no"),
        *(b"Content-Type: a/b", b"Connection: close", b"Connection: keep-alive", b" folded", b"A : b", b"A: \x00"),
    ]
)
REQUESTS = st.builds(
    lambda line, headers, end, body: line + b"".join(header + end for header in headers) + end + body,
    LINES,
    st.lists(HEADERS, max_size=3),
    st.sampled_from([b"\r\n"] * 6 + [b"\n"]),
    st.sampled_from([b"", b"", b"{}", b"0\r\n\r\n"]),
)


@settings(max_examples=500)
@given(st.lists(REQUESTS, min_size=1, max_size=3).map(b"".join))
@example(b"GET /" + b"a" * 4100 + b" HTTP/1.1\r\n\r\n")
@example(b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 101 + b"\r\n")
def test_whatever_the_loop_takes_gunicorn_would_read_the_same(sent):
    seen = []

    def app(environ, start_response):
        seen.append(as_an_app_sees(environ))
        start_response("204 NO CONTENT", [])
        return []

    _, unread = served(sent, app)
    parser = RequestParser(CONFIG, iter([sent]), PEER)
    for request in seen:
        assert request == as_an_app_sees(wsgi.create(next(parser), None, PEER, SERVER, CONFIG)[1])
    assert not unread or unread == parser.unreader.read()


def test_ordinary_requests_are_plain():
    def app(environ, start_response):
        start_response("200 OK", [])
        return [environ["PATH_INFO"].encode("latin-1"), b"", environ["wsgi.input"].read()]

    replies, unread = served(ALIVE + b"PUT /caf%C3%A9?a=b HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}", app)
    assert unread == b""
    assert replies.endswith("Transfer-Encoding: chunked\r\n\r\n6\r\n/café\r\n2\r\n{}\r\n0\r\n\r\n".encode())


@pytest.mark.parametrize("value", ["a\r\nSet-Cookie: b", "a\n", "a\x00", "€"])
def test_a_header_cannot_carry_more_than_its_value(value):
    def app(_, start_response):
        start_response("200 OK", [("Location", value)])
        return []

    reply, error = served(ALIVE, app)
    assert (reply, isinstance(error, ValueError)) == (b"", True)


def test_a_stream_that_fails_does_not_look_complete():
    def parts():
        yield b"first"
        raise ValueError

    reply, _ = served(ALIVE, lambda _, start_response: start_response("200 OK", []) or parts())
    assert reply.endswith(b"5\r\nfirst\r\n")


def test_only_a_connection_that_has_idled_too_long_is_hung_up_on_and_quietly():
    worker = worker_for(None)
    (old, old_caller), (new, new_caller) = gevent.socket.socketpair(), gevent.socket.socketpair()
    with old, old_caller, new, new_caller:
        loops = [gevent.spawn(PlainConnection(worker, ours, SERVER, PEER).serve) for ours in (old, new)]
        gevent.idle()
        worker.idle.since[old] -= 76
        worker.idle.hang_up_on(idle_for_s=75)
        assert (loops[0].get(timeout=30), old_caller.recv(1), loops[1].dead) == (None, b"", False)
        loops[1].kill()


def test_a_request_whose_body_is_on_its_way_holds_up_a_drain():
    worker, (ours, caller) = worker_for(None), gevent.socket.socketpair()
    with ours, caller:
        caller.sendall(REGISTER + b"Content-Length: 15\r\n\r\n")
        loop = gevent.spawn(PlainConnection(worker, ours, SERVER, PEER).serve)
        gevent.idle()
        assert worker.in_flight == 1
        loop.kill()


class _KeptOpen(io.BytesIO):
    def close(self):
        pass


def talk(stack, *pieces, methods="GET GET GET GET"):
    """Sends the pieces one by one, and gives the replies that come before the server closes."""
    with socket.create_connection(("127.0.0.1", stack.port), 30) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for piece in pieces:
            connection.sendall(piece)
            time.sleep(0.05)
        connection.shutdown(socket.SHUT_WR)
        received = _KeptOpen(connection.makefile("rb").read())
    replies = []
    for method in methods.split():
        if received.tell() < len(received.getvalue()):
            replies.append(http.client.HTTPResponse(SimpleNamespace(makefile=lambda _: received), method=method))
            replies[-1].begin()
            replies[-1].body = replies[-1].read()
    return replies


WITH_LENGTH = REGISTER + b"Content-Length: 15\r\n\r\n"
CONVERSATIONS = {
    "requests in one piece": ([ALIVE + WITH_LENGTH + ADA + ALIVE], [200, 201, 200]),
    "a body in pieces": ([WITH_LENGTH, ADA[:4], ADA[4:] + ALIVE], [201, 200]),
    "a head in pieces": ([ALIVE + WITH_LENGTH[:30], WITH_LENGTH[30:] + ADA], [200, 201]),
    "chunks between plain ones": (
        [ALIVE + REGISTER + b"Transfer-Encoding: chunked\r\n\r\nf\r\n" + ADA + b"\r\n0\r\n\r\n" + ALIVE],
        [200, 201, 200],
    ),
    "a body that nobody reads": ([ALIVE[:-2] + b"Content-Length: %d\r\n\r\n" % len(ALIVE) + ALIVE], [200]),
    "a long head": ([ALIVE[:-2] + b"Cookie: %b\r\nX: %b\r\n\r\n" % (b"a" * 8000, b"b" * 8000) + ALIVE], [200, 200]),
    "expect": ([REGISTER + b"Expect: 100-continue\r\nContent-Length: 15\r\n\r\n", ADA], [201]),
    "close": ([ALIVE[:-2] + b"Connection: Close\r\n\r\n" + ALIVE], [200]),
    "HTTP/1.0": ([ALIVE.replace(b"1.1", b"1.0") + ALIVE], [200]),
    "a body cut short": ([WITH_LENGTH + ADA[:4]], [400]),
    "two lengths": ([ALIVE + REGISTER + b"Content-Length: 0\r\nContent-Length: 15\r\n\r\n" + ADA], [200, 400]),
    "no HTTP": ([b"hello\r\n\r\n"], [400]),
}


@pytest.mark.parametrize("case", CONVERSATIONS)
def test_each_request_of_a_connection_gets_its_reply(stack, case):
    pieces, statuses = CONVERSATIONS[case]
    assert [reply.status for reply in talk(stack, *pieces)] == statuses


def test_a_head_reply_has_the_length_and_no_body(stack):
    head, whole = talk(stack, ALIVE.replace(b"GET", b"HEAD") + ALIVE, methods="HEAD GET")
    assert (head.getheader("Content-Length"), whole.body) == ("18", b'{"status":"alive"}')


@pytest.mark.parametrize("path", [b"/healthz", b"/", b"/docs"])
def test_a_reply_has_one_date(stack, path):
    (reply,) = talk(stack, ALIVE.replace(b"/healthz", path))
    assert len(reply.headers.get_all("Date")) == 1
