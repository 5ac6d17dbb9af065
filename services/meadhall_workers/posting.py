"""Posts to somebody else's server, which may be slow or ill-natured."""

import random
import socket
import threading
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from typing import Any

import requests
from requests.adapters import HTTPAdapter

from meadhall.moments import now_ms

_JITTER = 0.1


def retry_at(pause_s: int) -> int:
    return now_ms() + int(1000 * pause_s * random.uniform(1, 1 + _JITTER))


def post(url: str, headers: Mapping[str, str], body: bytes, timeout_s: float) -> int | str:
    """The reply's status, or the name of the error. No redirect is followed, and the reply's body is never read."""
    outcome: int | str
    with requests.Session() as session, closing(_Impatient(timeout_s)) as impatient:
        try:
            request = session.prepare_request(
                requests.Request("POST", url, {"User-Agent": "meadhall", **headers}, data=body)
            )
            environment: Any = session.merge_environment_settings(request.url, {}, stream=True, verify=None, cert=None)
            # Not `session.send`, which reads the body of a redirect even if it is not to follow it.
            with impatient.send(request, timeout=timeout_s, **environment) as reply:
                outcome = reply.status_code
        except requests.RequestException as error:
            outcome = type(error).__name__
    return requests.ReadTimeout.__name__ if impatient.has_hung_up else outcome


class _Impatient(HTTPAdapter):
    """Hangs up some time after connecting. The time-out of requests starts afresh with every byte that trickles in."""

    def __init__(self, patience_s: float) -> None:
        super().__init__()
        self._patience_s, self._at_close = patience_s, ExitStack()
        self.has_hung_up = False

    def get_connection_with_tls_context(self, *arguments: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **options)
        watch = self._watch

        class Watched(pool.ConnectionCls):  # type: ignore[misc]
            def _new_conn(self) -> socket.socket:
                return watch(super()._new_conn())

        pool.ConnectionCls = Watched
        return pool

    def close(self) -> None:
        self._at_close.close()
        super().close()

    def _watch(self, connected: socket.socket) -> socket.socket:
        # A copy, since TLS takes the original over.
        timer = threading.Timer(self._patience_s, self._hang_up, [self._at_close.enter_context(connected.dup())])
        self._at_close.callback(timer.cancel)
        timer.start()
        return connected

    def _hang_up(self, connection: socket.socket) -> None:
        self.has_hung_up = True
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
