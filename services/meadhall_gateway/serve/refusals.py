"""Answers 503 in place of a web process that cannot be started until the disk has room."""

import json
import select
import socket
import threading
from contextlib import suppress

_PROBLEM = json.dumps(
    {
        "type": "about:blank",
        "title": "Service Unavailable",
        "status": 503,
        "code": "store_away",
        "detail": "The server's disk is full. The request is safe to repeat.",
    }
)
_REPLY = (
    "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/problem+json\r\nRetry-After: 1\r\n"
    f"Content-Language: en\r\nContent-Length: {len(_PROBLEM)}\r\nConnection: close\r\n\r\n{_PROBLEM}"
).encode()
_PATIENCE_S = 5
_MOST_CALLERS = 100


def refuse_next(listener: socket.socket, wait_s: float) -> None:
    listener.setblocking(False)
    waiting = [listener] if threading.active_count() < _MOST_CALLERS else []
    if select.select(waiting, [], [], wait_s)[0]:
        with suppress(OSError):
            threading.Thread(target=_refuse, args=(listener.accept()[0],), daemon=True).start()


def _refuse(caller: socket.socket) -> None:
    with caller, suppress(OSError):
        caller.settimeout(_PATIENCE_S)
        caller.recv(65536)
        caller.sendall(_REPLY)
        caller.shutdown(socket.SHUT_WR)
        while caller.recv(65536):  # closing with a request unread would reset the connection, and lose the reply
            pass
