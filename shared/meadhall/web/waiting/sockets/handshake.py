"""Turns a request into a socket. Its route has checked the caller, as for any other request."""

import logging
import socket

from flask import Response, request
from websockets.datastructures import Headers
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from meadhall.errors import Forbidden, Problem
from meadhall.origins import is_allowed
from meadhall.runtime import Runtime
from meadhall.text.phrases import say
from meadhall.web.bodies import MAX_BODY_BYTES
from meadhall.web.limits import request_counter, take_stream_slot
from meadhall.web.outage_log import Asked
from meadhall.web.services import current
from meadhall.web.waiting.sockets.compression import DeflateFactory
from meadhall.web.waiting.sockets.session import Channel, Session

_ASKED_HEADERS = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version", "Sec-WebSocket-Extensions")
_EXTENSIONS = [DeflateFactory()]
# The library would log each connection, and at `debug` every frame with its secrets.
_library_log = logging.getLogger("websockets.server")
_library_log.setLevel(logging.WARNING)


def open_socket(channel: Channel) -> Response:
    """The socket is served once the request has ended, so that it holds none of the request's memory."""
    runtime, connection = current(Runtime), request.environ.get("gunicorn.socket")
    if connection is None or not hasattr(connection, "hand_over"):
        raise Problem(501, "no_sockets", say("Sockets need meadhall's own web server. Use the event stream."))
    _check_origin(runtime)
    protocol, headers = _negotiate()
    session = Session(runtime, Asked.now(), channel, request_counter(channel.caller))
    release = take_stream_slot(channel.caller)

    def serve(peer: socket.socket) -> None:
        try:
            session.run(peer, protocol)
        finally:
            release()

    connection.hand_over(serve)
    return Response(status=101, headers=headers)


def _check_origin(runtime: Runtime) -> None:
    """Browsers apply no CORS to a socket, so the server must."""
    if (origin := request.headers.get("Origin")) is None or is_allowed(origin, runtime.settings.cors_origins):
        return
    hosts = (request.headers.get("Host", ""), request.headers.get("X-Forwarded-Host", ""))
    if _place_of(origin.partition("://")[2]) not in [_place_of(host) for host in hosts if host]:
        raise Forbidden("origin_not_allowed", say("A page of another origin needs its place in MEADHALL_CORS_ORIGINS."))


def _place_of(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")


def _negotiate() -> tuple[ServerProtocol, list[tuple[str, str]]]:
    protocol = ServerProtocol(extensions=_EXTENSIONS, state=State.OPEN, max_size=MAX_BODY_BYTES, logger=_library_log)
    try:
        asked = Headers([(name, request.headers[name]) for name in _ASKED_HEADERS if name in request.headers])
        answer = protocol.accept(Request(request.path, asked, request.method, request.environ["SERVER_PROTOCOL"]))
        fault = protocol.handshake_exc
    except ValueError as error:
        fault = error
    if fault is not None:
        # Translators: {cause} comes from a library, and is always English.
        detail = say("That is no WebSocket handshake: {cause}.", cause=str(fault)[:200])
        raise Problem(400, "bad_handshake", detail, {"Sec-WebSocket-Version": "13"})
    return protocol, [(name, value) for name, value in answer.headers.raw_items() if name != "Date"]
